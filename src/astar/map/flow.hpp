#pragma once

#include <vector>

#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// For every place, the next one on a cheapest route to the nearest goal; of such routes, one with the fewest moves.
/// A goal leads to itself, and a place out of reach to `no_vertex`. `to_goals` are the problem's backward distances.
std::vector<Vertex> flow_field(const Problem& problem, const Distances& to_goals);

}  // namespace astar
