#include "astar/solve/distances.hpp"

#include "astar/fast/flood/flood_engine.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {

Distances distances(const Problem& problem, const Reach& reach, const Control& control) {
    const Problem endless = checked_for_distances(problem, reach);
    return fast::flood::can_find_distances(endless) ? fast::flood::distances(endless, reach, {.control = control})
                                                    : plain::distances(endless, reach, control);
}

Distances remaining_costs(Problem problem, const Control& control) {
    problem.rules.backward = !problem.rules.backward;
    problem.rules.turn_cost = {};
    const Grid* grid = problem.grid();
    std::erase_if(problem.goals, [&](Vertex goal) { return grid && !grid->is_open(grid->square(goal)); });
    return distances(problem, {}, control);
}

}  // namespace astar
