#include "astar/map/flow.hpp"

#include <bit>

#include "astar/map/steps.hpp"

namespace astar {
namespace {

/// Spreads from the goals over the steps that cost just what they save. Following the distances downhill would not do,
/// since it could go round in circles on a free road. `for_each_entry(place, offer)` calls `offer(from, ticks)`.
template <typename Entries>
std::vector<Vertex> spread_flow(const Problem& problem, const Distances& to_goals, Entries for_each_entry) {
    std::vector<Vertex> next(problem.size(), no_vertex);
    std::vector<Vertex> reached = problem.goals;
    for (const Vertex goal : reached) next[goal] = goal;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Vertex place = reached[index];
        for_each_entry(place, [&](Vertex from, Ticks step) {
            if (next[from] != no_vertex || to_goals.ticks[from] != to_goals.ticks[place] + step) return;
            next[from] = place;
            reached.push_back(from);
        });
    }
    return next;
}

std::vector<Vertex> grid_flow(const Problem& problem, const Distances& to_goals) {
    const Grid& grid = *problem.grid();
    const Steps steps(grid, problem.rules);
    const Ticks straight = to_goals.unit.ticks / steps.unit().ticks;
    const Ticks diagonal = straight / steps.diagonal().denominator * steps.diagonal().numerator;
    return spread_flow(problem, to_goals, [&](Vertex place, auto offer) {
        const Square at = grid.square(place);
        for (unsigned ways = steps.entries(at); ways != 0; ways &= ways - 1) {
            const auto way = static_cast<Direction>(std::countr_zero(ways));
            const Square from = at + step_of(way);
            offer(grid.vertex(from), steps.grains(from, at) * (way <= Direction::right ? straight : diagonal));
        }
    });
}

std::vector<Vertex> graph_flow(const Problem& problem, const Distances& to_goals) {
    const Graph reversed = problem.graph()->reversed();
    int decimals = 0;
    while (power_of_ten(decimals) < to_goals.unit.ticks) ++decimals;
    return spread_flow(problem, to_goals, [&](Vertex place, auto offer) {
        for (const Arc& arc : reversed.arcs(place)) offer(arc.to, arc.weight.scaled(decimals));
    });
}

}  // namespace

std::vector<Vertex> flow_field(const Problem& problem, const Distances& to_goals) {
    return problem.grid() ? grid_flow(problem, to_goals) : graph_flow(problem, to_goals);
}

}  // namespace astar
