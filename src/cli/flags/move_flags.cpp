#include "cli/flags/move_flags.hpp"

#include "astar/map/clearance.hpp"

namespace astar::cli {
namespace {

SymbolCost parse_symbol_cost(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    if (equals != std::string::npos && equals > 0) {
        const auto cost = Decimal::parse(std::string_view(text).substr(equals + 1));
        if (cost && *cost > Decimal{}) return {text.substr(0, equals), *cost};
    }
    throw Error(formatted("--cost can't be '{}'", text), "give a symbol and a number above 0: --cost '~=2.5'");
}

void apply_clearance(Reading& reading, const std::string& text) {
    Problem& problem = reading.problem;
    if (problem.graph()) throw Error("--clearance can't be combined with a graph", "leave out --clearance");
    const bool in_metres = text.ends_with('m');
    const auto amount = Decimal::parse(std::string_view(text).substr(0, text.size() - (in_metres ? 1 : 0)));
    if (!amount || *amount < Decimal{}) {
        throw Error(formatted("--clearance can't be '{}'", text), "give squares (2) or, on a ROS map, metres (0.3m)");
    }
    if (in_metres && !reading.layout.metres_per_square) {
        throw Error("--clearance is in metres, but this map has no scale", "give it in squares, without the m");
    }
    const Decimal square_side = in_metres ? *reading.layout.metres_per_square : Decimal::whole(1);
    const Grid narrowed = with_clearance(*problem.grid(), *amount, square_side);

    const auto is_closed = [&](Vertex end) { return !narrowed.is_open(narrowed.square(end)); };
    const auto too_close = [&](std::string_view role, Vertex end) {
        return Error(formatted("the {} {} is within --clearance {} of a wall", role, problem.name(end), text),
                     formatted("move it with --{}, or use a smaller --clearance", role));
    };
    if (problem.start != no_vertex && is_closed(problem.start)) throw too_close("start", problem.start);
    for (const Vertex goal : problem.goals) {
        if (is_closed(goal)) throw too_close("goal", goal);
    }
    problem.map = narrowed;
}

}  // namespace

FlagGroup move_flags() {
    return {"Moves and costs",
            {&flag::cost, &flag::unit_costs, &flag::moves, &flag::diagonal_cost, &flag::corners, &flag::step_cost,
             &flag::turn_cost, &flag::facing, &flag::clearance, &flag::visit_all}};
}

void add_move_options(ReadOptions& options, const Arguments& arguments) {
    for (const std::string& text : arguments.all(flag::cost)) options.costs.push_back(parse_symbol_cost(text));
    options.unit_costs = arguments.has(flag::unit_costs);
}

void apply_move_flags(Reading& reading, const Arguments& arguments) {
    Rules& rules = reading.problem.rules;
    if (const auto moves = arguments.get(flag::moves)) rules.diagonals = *moves == 8;
    rules.diagonal_cost = arguments.get(flag::diagonal_cost);
    rules.corners = arguments.get(flag::corners).value_or(rules.corners);
    rules.step_cost = arguments.get(flag::step_cost).value_or(rules.step_cost);
    rules.turn_cost = arguments.get(flag::turn_cost).value_or(Decimal{});
    rules.facing = arguments.get(flag::facing);
    rules.visit_all = arguments.has(flag::visit_all);
    if (const auto clearance = arguments.get(flag::clearance)) apply_clearance(reading, *clearance);
}

}  // namespace astar::cli
