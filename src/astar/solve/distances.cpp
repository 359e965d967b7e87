#include "astar/solve/distances.hpp"

#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {

Distances distances(const Problem& problem, const Reach& reach, const Control& control) {
    Problem unbounded = problem;
    unbounded.rules = problem.rules.cheapest();
    unbounded.rules.visit_all = false;
    unbounded.rules.backward = problem.rules.backward;
    unbounded.rules.backward ? void(unbounded.start = no_vertex) : unbounded.goals.clear();
    for (const Vertex start : reach.further_starts) checked({unbounded.map, start});
    return plain::distances(checked(unbounded), reach, control);
}

Distances remaining_costs(Problem problem, const Control& control) {
    problem.rules.backward = !problem.rules.backward;
    problem.rules.turn_cost = {};
    const Grid* grid = problem.grid();
    std::erase_if(problem.goals, [&](Vertex goal) { return grid && !grid->is_open(grid->square(goal)); });
    return distances(problem, {}, control);
}

}  // namespace astar
