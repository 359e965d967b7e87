#pragma once

#include <optional>

#include "astar/model/claim.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// Judges a claim under the problem's moves and costs. `optimal_cost` is empty if there is no route.
/// Throws `Error` for a drawing of a route through every goal whose order matters and can't be told.
Judgement verify(const Problem& problem, const Claim& claim, const std::optional<Cost>& optimal_cost);

}  // namespace astar
