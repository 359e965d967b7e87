#include "astar/solve/distances.hpp"

#include "astar/fast/flood/flood_engine.hpp"
#include "astar/fast/graph/graph_engine.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {

Distances distances(const Problem& problem, const Reach& reach, const Control& control) {
    const Problem endless = checked_for_distances(problem, reach);
    const fast::Request request{.control = control};
    if (fast::flood::can_find_distances(endless)) return fast::flood::distances(endless, reach, request);
    if (fast::graph::can_solve(endless)) {
        if (std::optional<Distances> found = fast::graph::distances(endless, reach, request)) return std::move(*found);
    }
    return plain::distances(endless, reach, control);
}

Distances remaining_costs(Problem problem, const Control& control) {
    problem.rules.backward = !problem.rules.backward;
    problem.rules.turn_cost = {};
    const Grid* grid = problem.grid();
    std::erase_if(problem.goals, [&](Vertex goal) { return grid && !grid->is_open(grid->square(goal)); });
    return distances(problem, {}, control);
}

}  // namespace astar
