#pragma once

#include <functional>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/search/spaces/space.hpp"

/// Dijkstra's search with no goal to stop it.
namespace astar {

/// Gives each state that can be reached from `starts`, with its cost, cheapest first, until `settle` returns false.
void spread(const Space& space, std::vector<State> starts, const Control& control,
            const std::function<bool(State, Ticks)>& settle);

/// For each state of `make_space(problem)`, the cheapest cost on to a goal, or `Distances::unreachable`. The problem
/// must not have `Rules::backward` or `Rules::visit_all`.
std::vector<Ticks> costs_to_go(Problem problem, const Control& control);

}  // namespace astar
