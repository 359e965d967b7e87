#pragma once

#include "astar/fast/request.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

/// The tuned engine for grids with any moves and any costs. docs/speed.md says why it is exact.
namespace astar::fast::flood {

/// Whether the problem is one for Dijkstra, or for A* with a consistent h, under the default ties and with no free
/// step.
bool can_solve(const Problem& problem);

/// What the plain search gives, route included. Needs `can_solve` of the problem, and of its rival if that is wanted.
Solution solve(const Problem& problem, const Request& request);

/// Whether it can find the distances of a problem that has no end to stop at.
bool can_find_distances(const Problem& problem);

Distances distances(const Problem& problem, const Reach& reach, const Request& request);

}  // namespace astar::fast::flood
