#pragma once

#include <optional>

#include "astar/fast/request.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

/// The tuned engine for Dijkstra's search on a graph. docs/speed.md says why it is exact.
namespace astar::fast::graph {

/// Whether the problem is one for Dijkstra, or for A* without estimates, on a graph whose routes fit in 64 bits.
bool can_solve(const Problem& problem);

/// What the plain search gives, route included. Needs `can_solve` of the problem, and of its rival if that is wanted.
/// Empty if the graph turns out not to suit: an edge that costs nothing could decide the order, or too much is redone.
std::optional<Solution> solve(const Problem& problem, const Request& request);

/// For a problem that has no end to stop at, and that `can_solve`. Empty if too much is redone.
std::optional<Distances> distances(const Problem& problem, const Reach& reach, const Request& request);

}  // namespace astar::fast::graph
