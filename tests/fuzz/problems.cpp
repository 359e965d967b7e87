#include "astar/solve/solve.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/maze_text.hpp"
#include "astar/write/text/native_text.hpp"
#include "astar/write/text/solution.hpp"
#include "fuzz.hpp"

namespace astar {
namespace {

/// A short header may declare a map that takes seconds to search.
constexpr Vertex most_places_searched = 5000;

void check_printable(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view field : split(line, '\t')) {
            require(is_printable(field), "no control character reaches the terminal");
        }
    }
}

void check_native_copy(const Problem& problem, const Solution& solution) {
    if (!native_losses(problem).empty()) return;
    std::optional<Problem> copy;
    try {
        copy = read_problem(written_by([&](Sink& out) { write_native(out, problem); })).problem;
    } catch (const Error&) {
        require(false, "a converted map reads back");
    }
    copy->rules = problem.rules;
    require(solve(*copy) == solution, "a lossless conversion is searched as the original is");
}

void check_reading(const Reading& reading) {
    const Problem& problem = reading.problem;
    require(problem.start < problem.size() && !problem.goals.empty(), "a reading has both ends");
    if (problem.size() > most_places_searched) return;
    const Solution solution = solve(problem);
    require(solution == solve(problem, {.engine = Engine::plain}), "the engines agree");
    check_printable(written_by([&](Sink& out) {
        if (problem.grid() && reading.layout.is_text && !reading.layout.picture) {
            write_maze(out, problem, reading.layout, {}, solution.chosen.route);
        }
        write_places(out, problem, solution.chosen.route);
    }));
    check_native_copy(problem, solution);
}

/// The length of the input picks the flags, so that an ordinary file is a seed as it stands.
ReadOptions varied_options(std::size_t length, bool is_graph) {
    ReadOptions options;
    if (length % 3 == 0) options.start = is_graph ? "1" : "0,0";
    if (length % 3 == 0) options.goals = {is_graph ? "2" : "-1,-1"};
    if (is_graph) {
        if (length % 4 != 0) options.directed = length % 2 == 0;
        if (length % 11 == 0) options.weight_column = "3";
        if (length % 13 == 0) options.unit_costs = true;
        return options;
    }
    if (length % 7 == 0) options.wall = "#1";
    if (length % 11 == 0) options.map.max_climb = Decimal::whole(1);
    if (length % 13 == 0) options.map.grey_costs = {Decimal::whole(9), Decimal::whole(1)};
    if (length % 17 == 0) options.map.unknown = UnknownSpace::open;
    options.load_companion = [](const std::string&) { return Bytes("P2 3 2 255\n254 0 254\n254 254 254\n"); };
    return options;
}

/// A target for each of the formats that `names` lists.
std::vector<FuzzTarget> format_targets(std::string_view names, bool is_graph) {
    std::vector<FuzzTarget> targets;
    for (const std::string_view name : split(names, ' ')) {
        targets.emplace_back(name, [=](std::string_view input) {
            ReadOptions options = varied_options(input.size(), is_graph);
            // Now and then the format is left to be recognised.
            if (input.size() % 5 > 1) options.from = name;
            check_reading(read_problem(Bytes(nullptr, input), options));
        });
    }
    return targets;
}

void fuzz_estimates(std::string_view input) {
    check_reading(read_problem(sample_graph, {.estimates = Bytes(nullptr, input)}));
}

const auto grid_targets =
    format_targets("grid tiled micromouse drawing pyamaze hex movingai ros picture npy esri", false);
const auto graph_targets = format_targets("dimacs mermaid graph adjacency calls adjacency-matrix edges", true);
const FuzzTarget estimates_target("estimates", fuzz_estimates);

}  // namespace
}  // namespace astar
