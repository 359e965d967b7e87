#include "cli/flags/map_flags.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "astar/map/clearance.hpp"
#include "astar/map/inflation.hpp"
#include "astar/read/ends.hpp"
#include "astar/text/words.hpp"
#include "cli/flags/input_flags.hpp"
#include "cli/flags/move_flags.hpp"
#include "cli/flags/search_flags.hpp"

namespace astar::cli {
namespace {

OneWay parse_one_way(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    try {
        if (equals != std::string::npos && equals > 0)
            return {text.substr(0, equals), flag::facing.parse(text.substr(equals + 1))};
    } catch (const Error&) {
        // The message below names the right flag.
    }
    throw Error(formatted("--one-way can't be '{}'", text), "give a symbol and one of u, d, l and r: --one-way '>=r'");
}

GreyCosts parse_grey_costs(const std::string& text, bool are_heights) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto black = parts.size() == 2 ? Decimal::parse(trimmed(parts[0])) : std::nullopt;
    const auto white = parts.size() == 2 ? Decimal::parse(trimmed(parts[1])) : std::nullopt;
    if (black && white && (are_heights || std::min(*black, *white) >= Decimal{})) return {*black, *white};
    throw Error(formatted("--grey-costs can't be '{}'", text),
                "give what black costs and what white costs, each from 0: --grey-costs 100,1");
}

/// A distance, and the side of a square in the same unit.
struct Radius {
    Decimal amount;
    Decimal square_side = Decimal::whole(1);
};

Radius parse_radius(const TextFlag& flag, const std::string& text, const std::optional<Georeference>& scale) {
    const std::string_view name = flag.long_name();
    const std::size_t unit_at = text.find_last_of("0123456789.") + 1;
    const std::string unit = lower_case(trimmed(std::string_view(text).substr(unit_at)));
    const std::optional<Decimal> amount = Decimal::parse(std::string_view(text).substr(0, unit_at));
    if (!amount || *amount < Decimal{} || (!unit.empty() && unit != "m" && unit != "px")) {
        throw Error(formatted("{} can't be '{}'", name, text),
                    "give squares (2 or 2.5px) or, on a map with a scale, metres (0.3m)");
    }
    if (unit.empty() && scale && !amount->is_whole()) {
        throw Error::question(formatted("{} {} could be in metres or in pixels", name, text),
                              formatted("write {0} {1}m for metres\nor {0} {1}px for pixels", name, text));
    }
    if (unit != "m") return {*amount};
    if (!scale)
        throw Error(formatted("{} is in metres, but this map has no scale", name), "give it in squares, without the m");
    const double width = scale->square_width.approximate();
    if (std::abs(scale->square_height.approximate() - width) > 1e-3 * width) {
        throw Error(formatted("{} is in metres, but this map's squares are oblong", name),
                    "give it in squares, as in 4px");
    }
    return {*amount, scale->square_width};
}

void apply_clearance(Reading& reading, const ReadOptions& options, const Arguments& arguments,
                     const std::string& text) {
    Problem& problem = reading.problem;
    const Radius radius = parse_radius(flag::clearance, text, reading.layout.georeference);
    const std::vector<Vertex> starts = options.needs_start() ? all_starts(reading, arguments) : std::vector<Vertex>();
    const Grid narrowed = with_clearance(*problem.grid(), radius.amount, radius.square_side, starts);

    const auto is_closed = [&](Vertex end) { return end != no_vertex && !narrowed.is_open(narrowed.square(end)); };
    if (options.ends_needed == EndsNeeded::goal) problem.start = no_vertex;
    if (options.ends_needed == EndsNeeded::start) std::erase_if(problem.goals, is_closed);
    if (is_closed(problem.start)) {
        throw Error(formatted("the start {} is within --clearance {} of a wall", problem.name(problem.start), text),
                    "move it with --start, or use a smaller --clearance");
    }
    if (const auto goal = std::ranges::find_if(problem.goals, is_closed);
        goal != problem.goals.end() && !options.map.nearest) {
        throw Error(
            formatted("the goal {} is within --clearance {} of a wall", problem.name(*goal), text),
            "move it with --goal, use a smaller --clearance, or solve with --nearest to go as close as possible");
    }
    problem.map = narrowed;
}

}  // namespace

MapOptions map_options(const Arguments& arguments, EndsNeeded ends_needed) {
    MapOptions options{.max_climb = arguments.get(flag::max_climb),
                       .unknown = arguments.get(flag::unknown),
                       .nearest = arguments.has(flag::nearest)};
    if (const auto text = arguments.get(flag::grey_costs))
        options.grey_costs = parse_grey_costs(*text, options.max_climb.has_value());
    for (const std::string& text : arguments.all(flag::one_way)) options.one_way.push_back(parse_one_way(text));
    if (ends_needed == EndsNeeded::start) options.starts = arguments.all(flag::start);
    return options;
}

std::vector<Vertex> all_starts(const Reading& reading, const Arguments& arguments) {
    const Problem& problem = reading.problem;
    std::vector<Vertex> starts;
    if (problem.start != no_vertex) starts.push_back(problem.start);
    std::vector<std::string> names = arguments.all(flag::start);
    // The reader has placed the last one, and knows more names for it. Only a symbol may stand for further squares.
    if (!names.empty() && (problem.graph() || reading.layout.picture)) names.pop_back();
    for (const std::string& name : names) {
        if (problem.grid()) {
            std::ranges::copy(squares_named(reading, {}, name, "start"), std::back_inserter(starts));
        } else if (const std::optional<Vertex> vertex = problem.graph()->find(name)) {
            starts.push_back(*vertex);
        } else {
            throw Error(formatted("the start '{}' is no vertex{}", name, did_you_mean(name, problem.graph()->names())));
        }
    }
    std::ranges::sort(starts);
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    return starts;
}

void keep_from_walls(Reading& reading, const ReadOptions& options, const Arguments& arguments) {
    if (!reading.problem.grid()) return;
    if (const auto text = arguments.get(flag::clearance)) apply_clearance(reading, options, arguments, *text);
    if (const auto text = arguments.get(flag::inflate)) {
        const Radius radius = parse_radius(flag::inflate, *text, reading.layout.georeference);
        reading.problem.map = with_inflation(*reading.problem.grid(), radius.amount, radius.square_side);
    }
}

}  // namespace astar::cli
