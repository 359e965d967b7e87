#include "astar/fast/graph/graph_engine.hpp"

#include <algorithm>

#include "astar/fast/graph/graph_spread.hpp"
#include "astar/fast/search_ends.hpp"
#include "astar/map/units.hpp"

namespace astar::fast::graph {
namespace {

constexpr GraphSpread::Digits most_digits = GraphSpread::unreached / 2;

Graph graph_to_search(const Problem& problem) {
    return problem.rules.backward ? problem.graph()->reversed() : *problem.graph();
}

/// The cost of so many digits of the graph that is searched. One that is turned round has no estimates, whose decimals
/// the problem's unit may count.
Ticks ticks_in_a_digit(const Graph& searched, Unit unit) { return unit.ticks / power_of_ten(searched.decimals()); }

}  // namespace

bool can_solve(const Problem& problem) {
    const Graph* graph = problem.graph();
    const Rules& rules = problem.rules;
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    if (!graph || facts.takes != Takes::least_f || facts.drive != Drive::once) return false;
    // The rules that it follows, or that change nothing. Any other must have its default.
    const Rules followed{.algorithm = rules.algorithm,
                         .heuristic = rules.heuristic,
                         .ties = rules.ties == Ties::name ? Ties::name : Ties::h,
                         .sort_by = rules.sort_by,
                         .reopen = rules.reopen,
                         .backward = rules.backward};
    const bool has_h = facts.uses_h && graph->has_estimates() && !rules.backward && rules.heuristic != Heuristic::zero;
    return rules == followed && !has_h && graph->decimals() <= 18 &&
           graph->dearest().scaled(graph->decimals()) < most_digits / (graph->size() + 1);
}

std::optional<Solution> solve(const Problem& problem, const Request& request) {
    const SearchEnds ends(problem);
    const Graph graph = graph_to_search(problem);
    GraphSpread spread(graph, ends.sources, ends.targets, most_digits);
    if (!spread.run(request.control) || spread.has_met_free_arc()) return std::nullopt;

    // With no free arc, vertices are expanded in the order of (g, vertex).
    const auto& labels = spread.labels();
    std::pair last(most_digits, no_vertex);
    for (const Vertex target : ends.targets) last = std::min(last, std::pair(labels[target].g, target));
    Outcome outcome;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
        outcome.expanded += labels[vertex].g < last.first + (vertex <= last.second);
    if (last.second != no_vertex) {
        const Unit unit = Units(problem).unit();
        outcome.cost = Cost(last.first * ticks_in_a_digit(graph, unit), unit);
    }
    for (Vertex at = last.second; at != no_vertex; at = labels[at].parent) outcome.route.push_back(at);
    if (!problem.rules.backward) std::reverse(outcome.route.begin(), outcome.route.end());
    const Tally tally{outcome.cost, outcome.expanded};
    return Solution{std::move(outcome), request.with_rival ? std::optional(tally) : std::nullopt};
}

std::optional<Distances> distances(const Problem& problem, const Reach& reach, const Request& request) {
    const Graph graph = graph_to_search(problem);
    const Ticks within = ticks_within(reach, Unit{power_of_ten(graph.decimals())}).value_or(most_digits);
    const auto limit = static_cast<GraphSpread::Digits>(std::min<Ticks>(within, most_digits));
    GraphSpread spread(graph, SearchEnds(problem, reach).sources, {}, limit);
    if (!spread.run(request.control)) return std::nullopt;

    Distances found{TickTable(graph.size()), Units(problem).unit()};
    const Ticks scale = ticks_in_a_digit(graph, found.unit);
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        if (spread.labels()[vertex].g <= limit) found.ticks.set(vertex, spread.labels()[vertex].g * scale);
    }
    return found;
}

}  // namespace astar::fast::graph
