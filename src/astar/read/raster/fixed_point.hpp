#pragma once

#include <span>

#include "astar/model/grid.hpp"

namespace astar {

/// The sizes of the finite values of a raster, signs aside.
struct Magnitudes {
    double least_above_zero = 0;
    double greatest = 0;
};

struct FixedPoint {
    CostPlane plane;
    /// How many values were rounded to fewer than seven digits, because others dwarf them.
    std::size_t crushed = 0;
};

/// Values as exact decimals. If a few decimals give them all to within `precision`, those are what was meant. Otherwise
/// the greatest keeps 15 digits, or up to 17 where that helps the least. It must be under `Decimal::largest_whole`.
FixedPoint to_fixed_point(std::span<const double> values, Magnitudes sizes, double precision);

}  // namespace astar
