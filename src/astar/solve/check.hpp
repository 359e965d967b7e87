#pragma once

#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// Throws `Error` for a rule that is out of range, whatever the map.
void check_ranges(const Rules& rules);

/// The problem with its goals in order, as every engine takes it. Throws `Error` if it makes no sense: an end that is
/// off the map or in a wall, a rule out of range, or rules that can't be combined. With `Rules::backward` the start may
/// be `no_vertex`, and without it there may be no goal; the search then goes everywhere that it can.
Problem checked(Problem problem);

/// The same for Dijkstra's search under the problem's rules of movement, with no end to stop at.
Problem checked_for_distances(Problem problem, const Reach& reach);

}  // namespace astar
