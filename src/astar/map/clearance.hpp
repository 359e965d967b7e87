#pragma once

#include <span>

#include "astar/model/grid.hpp"

namespace astar {

/// Closes every square whose centre is within `clearance` of the centre of a wall square, in a straight line. The
/// clearance is in the unit of `square_side`. A closed square keeps its symbol, and the edge of the maze is no wall.
///
/// Each of `starts` that is within the clearance keeps its shortest ways out, among those that come no whole square
/// nearer to a wall than it is. Throws `Error` if one has none.
Grid with_clearance(const Grid& grid, Decimal clearance, Decimal square_side = Decimal::whole(1),
                    std::span<const Vertex> starts = {});

}  // namespace astar
