#include "cli/flags/move_flags.hpp"

namespace astar::cli {
namespace {

SymbolCost parse_symbol_cost(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    if (equals != std::string::npos && equals > 0) {
        const auto cost = Decimal::parse(std::string_view(text).substr(equals + 1));
        if (cost && *cost >= Decimal{}) return {text.substr(0, equals), *cost};
    }
    throw Error(formatted("--cost can't be '{}'", text), "give a symbol and a number from 0: --cost '~=2.5'");
}

}  // namespace

FlagGroup move_flags() {
    return {"Moves and costs",
            {&flag::cost, &flag::unit_costs, &flag::moves, &flag::diagonal_cost, &flag::corners, &flag::step_cost,
             &flag::turn_cost, &flag::facing, &flag::visit_all, &flag::one_way, &flag::max_climb, &flag::grey_costs,
             &flag::unknown, &flag::clearance, &flag::inflate}};
}

void add_move_options(ReadOptions& options, const Arguments& arguments) {
    for (const std::string& text : arguments.all(flag::cost)) options.costs.push_back(parse_symbol_cost(text));
    options.unit_costs = arguments.has(flag::unit_costs);
    options.map = map_options(arguments, options.ends_needed);
}

void apply_move_flags(Reading& reading, const ReadOptions& options, const Arguments& arguments) {
    Rules& rules = reading.problem.rules;
    if (const auto moves = arguments.get(flag::moves)) rules.diagonals = *moves == 8;
    rules.diagonal_cost = arguments.get(flag::diagonal_cost);
    rules.corners = arguments.get(flag::corners).value_or(rules.corners);
    rules.step_cost = arguments.get(flag::step_cost).value_or(rules.step_cost);
    rules.turn_cost = arguments.get(flag::turn_cost).value_or(Decimal{});
    rules.facing = arguments.get(flag::facing);
    rules.visit_all = arguments.has(flag::visit_all);
    keep_from_walls(reading, options, arguments);
}

}  // namespace astar::cli
