#include "astar/search/spaces/space.hpp"

#include <algorithm>

#include "astar/map/units.hpp"
#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

/// Throws if the dearest route that a search could build might overflow.
void check_room_for_costs(const Problem& problem, const Space& space) {
    const Rules& rules = problem.rules;
    double step = (problem.grid() ? problem.grid()->dearest() : problem.graph()->dearest()).approximate();
    if (rules.diagonals && problem.grid()) step *= rules.diagonal_cost.value_or(Decimal::whole(2)).approximate();
    step += 2 * rules.turn_cost.approximate();
    const auto steps = static_cast<double>(rules.has_closed_list() ? space.state_count() : INT32_MAX);
    if (step * static_cast<double>(space.unit().ticks) * steps > static_cast<double>(most_ticks)) throw_overflow();
}

}  // namespace

Endpoints::Endpoints(const Problem& problem) : targets(problem.goals) {
    if (problem.start != no_vertex) sources.push_back(problem.start);
    if (!problem.rules.backward) return;
    sources.swap(targets);
    // `Rules::nearest` allows a goal in a wall.
    if (const Grid* grid = problem.grid())
        std::erase_if(sources, [&](Vertex goal) { return !grid->is_open(grid->square(goal)); });
}

std::unique_ptr<Space> make_space(const Problem& problem, const Control& control) {
    std::unique_ptr<Space> space = problem.grid() ? make_grid_space(problem) : make_graph_space(problem);
    if (problem.rules.turn_cost != Decimal{}) space = with_turn_costs(std::move(space), problem);
    if (problem.rules.visit_all) space = with_every_goal(std::move(space), problem, control);
    if (problem.rules.sort_by != SortBy::none) space = with_sorted_moves(std::move(space), problem.rules.sort_by);
    check_room_for_costs(problem, *space);
    return space;
}

}  // namespace astar
