#pragma once

#include <cstdint>
#include <vector>

#include "astar/model/grid.hpp"

namespace astar {

/// By vertex, the square of the distance from its centre to that of the nearest closed square; `UINT32_MAX` if there
/// is none so near. The edge of the grid is no wall. Takes time in line with the squares.
std::vector<std::uint32_t> squared_wall_distances(const Grid& grid);

/// The greatest squared distance that is within `radius`, which is in the unit of `square_side`.
std::uint32_t squared_reach(const Grid& grid, Decimal radius, Decimal square_side);

}  // namespace astar
