#pragma once

#include "astar/model/grid.hpp"

namespace astar {

/// Makes the squares near closed ones dearer, so that routes keep to the middle. With the radius R and the distance d
/// to the nearest closed square both in squares, a square with d ≤ R costs (R + 1) / d times as much, that factor being
/// rounded up to hundredths. A free square costs the factor less 1. `radius` is in the unit of `square_side`.
Grid with_inflation(const Grid& grid, Decimal radius, Decimal square_side = Decimal::whole(1));

}  // namespace astar
