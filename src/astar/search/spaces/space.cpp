#include "astar/search/spaces/space.hpp"

#include <algorithm>

#include "astar/map/units.hpp"
#include "astar/model/error.hpp"
#include "astar/search/spaces/spaces.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

void check_combinations(const Problem& problem) {
    const Rules& rules = problem.rules;
    const bool turns = rules.turn_cost != Decimal{};
    const auto refuse = [](bool both, std::string_view first, std::string_view second) {
        if (both)
            throw Error(formatted("{} can't be combined with {}", first, second), formatted("leave out {}", first));
    };
    refuse(turns && problem.graph(), "--turn-cost", "a graph");
    refuse(rules.nearest && problem.graph(), "--nearest", "a graph");
    refuse(rules.backward && turns, "--backward", "--turn-cost");
    refuse(rules.backward && rules.visit_all, "--backward", "--visit-all");
    refuse(rules.backward && rules.nearest, "--backward", "--nearest");
    refuse(rules.nearest && rules.visit_all, "--nearest", "--visit-all");
}

/// Throws if the dearest route that a search could build might overflow.
void check_room_for_costs(const Problem& problem, const Space& space) {
    const Rules& rules = problem.rules;
    const auto rounded_up = [](Decimal value) { return Ticks{value.millionths / Decimal::one + 1}; };
    Ticks step = rounded_up(problem.grid() ? problem.grid()->dearest() : problem.graph()->dearest());
    if (rules.diagonals && problem.grid()) step *= rounded_up(rules.diagonal_cost.value_or(Decimal::whole(1)));
    step += 2 * rounded_up(rules.turn_cost);
    const Ticks steps = rules.tree ? INT32_MAX : space.state_count();
    checked_product(checked_product(step, space.ticks_per_unit()), steps);
}

}  // namespace

Endpoints::Endpoints(const Problem& problem) : targets(problem.goals) {
    if (problem.start != no_vertex) sources.push_back(problem.start);
    if (problem.rules.backward) sources.swap(targets);
}

bool Endpoints::is_target(Vertex place) const { return std::binary_search(targets.begin(), targets.end(), place); }

std::unique_ptr<Space> make_space(const Problem& problem) {
    check_combinations(problem);
    std::unique_ptr<Space> space = problem.grid() ? make_grid_space(problem) : make_graph_space(problem);
    if (problem.rules.turn_cost != Decimal{}) space = with_turn_costs(std::move(space), problem);
    if (problem.rules.visit_all) space = with_every_goal(std::move(space), problem);
    check_room_for_costs(problem, *space);
    return space;
}

}  // namespace astar
