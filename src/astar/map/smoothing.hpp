#pragma once

#include <span>
#include <vector>

#include "astar/model/problem.hpp"

namespace astar {

/// A few squares of a route on a grid, both ends included, to be joined centre to centre by straight lines.
///
/// A line is either a straight run of the route itself, or a short cut. A short cut touches no closed square even at a
/// corner, crosses no drawn wall or barred exit, and costs (its length in each square times that square's cost) no more
/// than the stretch that it replaces. With `Rules::visit_all` every goal stays a waypoint.
std::vector<Vertex> waypoints_of(const Problem& problem, std::span<const Vertex> route);

}  // namespace astar
