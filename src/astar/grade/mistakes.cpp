#include "astar/grade/mistakes.hpp"

#include <algorithm>
#include <array>

namespace astar {
namespace {

using Conducts = std::vector<Conduct>;

Conducts only_if(bool applies, const Conduct& conduct) { return applies ? Conducts{conduct} : Conducts{}; }

bool goes_by_h(const Conduct& conduct) {
    const Problem& problem = conduct.problem;
    return conduct.is_one_loop() && conduct.facts().uses_h && problem.rules.heuristic != Heuristic::zero &&
           problem.rules.weight != Decimal{} && (problem.grid() || problem.graph()->highest_estimate() != Decimal{});
}

bool has_closed_list(const Conduct& conduct) { return conduct.is_one_loop() && !conduct.problem.rules.tree; }
bool tracks_g(const Conduct& conduct) { return has_closed_list(conduct) && conduct.facts().uses_g; }

Conducts stop_early(Conduct conduct) {
    const bool applies = conduct.problem.rules.goal_test == GoalTest::expanded;
    conduct.problem.rules.goal_test = GoalTest::generated;
    return only_if(applies, conduct);
}

Conducts rank_by_h(Conduct conduct) {
    const bool applies = goes_by_h(conduct) && conduct.facts().uses_g;
    conduct.problem.rules.algorithm = Algorithm::greedy;
    return only_if(applies, conduct);
}

Conducts rank_by_g(Conduct conduct) {
    const bool applies = goes_by_h(conduct);
    conduct.problem.rules.algorithm = Algorithm::dijkstra;
    return only_if(applies, conduct);
}

Conducts never_lower_g(Conduct conduct) {
    conduct.lowers_g = false;
    return only_if(tracks_g(conduct), conduct);
}

/// With or without a look at the open list for the same place.
Conducts keep_no_closed_list(Conduct conduct) {
    if (!has_closed_list(conduct)) return {};
    Conduct forgetful = conduct;
    forgetful.remembers_closed = false;
    conduct.problem.rules.tree = true;
    conduct.problem.rules.avoid_loops = false;
    return {conduct, forgetful};
}

Conducts expand_replaced_entries(Conduct conduct) {
    conduct.skips_replaced = false;
    return only_if(tracks_g(conduct), conduct);
}

Conducts reopen_unasked(Conduct conduct) {
    const bool applies = has_closed_list(conduct) && goes_by_h(conduct) && !conduct.problem.rules.reopen;
    conduct.problem.rules.reopen = true;
    return only_if(applies, conduct);
}

Conducts ignore_terrain(Conduct conduct) {
    const Grid* grid = conduct.problem.grid();
    constexpr Decimal one = Decimal::whole(1);
    if (!grid || !conduct.facts().uses_g || (grid->cheapest() == one && grid->dearest() == one)) return {};
    Legend legend = grid->legend();
    for (Terrain& terrain : legend) {
        if (terrain.is_open()) terrain.cost = one;
    }
    conduct.problem.map = grid->with_cost_plane({}).with_legend(legend);
    return {conduct};
}

Conducts ignore_weights(Conduct conduct) {
    const Graph* graph = conduct.problem.graph();
    if (!graph || !conduct.facts().uses_g) return {};
    std::vector<Edge> edges(graph->edges().begin(), graph->edges().end());
    for (Edge& edge : edges) edge.weight = Decimal::whole(1);
    std::vector<Decimal> estimates(graph->size());
    for (Vertex vertex = 0; vertex < graph->size(); ++vertex) estimates[vertex] = graph->estimate(vertex);
    conduct.problem.map = Graph(graph->names(), std::move(edges)).with_estimates(std::move(estimates));
    return {conduct};
}

Conducts swap_axes(Conduct conduct) {
    conduct.swaps_axes = true;
    return only_if(conduct.problem.grid() != nullptr, conduct);
}

constexpr std::array mistake_table{
    Mistake{"early-goal", "stops when the goal is generated", stop_early,
            "use --kind graph or --algo dijkstra: in a maze, A* can take a goal as soon as it is generated"},
    Mistake{"h-alone", "ranks by h alone", rank_by_h, "use --algo astar, with --rough 0.2 or --kind graph"},
    Mistake{"g-alone", "ranks by g alone", rank_by_g, "use --algo astar or greedy, and an h that is not zero"},
    Mistake{"never-lowers", "never lowers a waiting node's g", never_lower_g,
            "use --kind graph, with --algo astar or dijkstra"},
    Mistake{"no-closed-list", "has no closed list", keep_no_closed_list, "use a larger problem, and no --tree"},
    Mistake{"stale-entries", "also expands the old entry of a node that it has queued again", expand_replaced_entries,
            "use --kind graph, with --algo astar or dijkstra"},
    Mistake{"reopens", "reopens a closed node, as --reopen allows", reopen_unasked, "use --kind graph --h admissible"},
    Mistake{"ignores-terrain", "ignores terrain costs", ignore_terrain, "use a maze with --rough 0.2"},
    Mistake{"ignores-weights", "counts each edge as 1", ignore_weights,
            "use --kind graph, with --algo astar or dijkstra"},
    Mistake{"swaps-axes", "swaps rows and columns", swap_axes, "use a maze"},
};

}  // namespace

std::span<const Mistake> all_mistakes() { return mistake_table; }

}  // namespace astar
