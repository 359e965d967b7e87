#pragma once

#include "astar/fast/request.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

/// The tuned engine for grids with four moves and small whole costs. docs/speed.md says why it is exact.
namespace astar::fast::wave {

/// Whether the problem is one for A*, Dijkstra or BFS under the default rules, on a grid that the engine can hold.
bool can_solve(const Problem& problem);

/// What the plain search gives, route included. Needs `can_solve(problem)`. BFS has no rival here.
Solution solve(const Problem& problem, const Request& request);

}  // namespace astar::fast::wave
