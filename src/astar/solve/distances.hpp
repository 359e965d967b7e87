#pragma once

#include "astar/model/control.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// The cheapest cost from the start to every place; with `Rules::backward`, from every place to its nearest goal.
Distances distances(const Problem& problem, const Reach& reach = {}, const Control& control = {});

/// The cheapest cost from every place to where the search would end, turn costs aside: what h estimates.
Distances remaining_costs(Problem problem, const Control& control = {});

}  // namespace astar
