#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "astar/fast/wave/chart.hpp"

namespace astar::fast::wave {

/// The estimate h at a square, and the sides on which it is one less or one more.
struct Slope {
    Time h = 0;
    Sides closer = 0;
    Sides farther = 0;
};

inline Time steps_between(Square from, Square to) { return std::abs(to.row - from.row) + std::abs(to.col - from.col); }

/// The square nearest to `goal` of the tile at `corner`.
inline Square nearest_in_tile(Square corner, Square goal) {
    return {std::clamp(goal.row, corner.row, corner.row + tile_side - 1),
            std::clamp(goal.col, corner.col, corner.col + tile_side - 1)};
}

/// The Manhattan distance to the nearest goal.
struct Estimate {
    std::vector<Square> goals;

    Time at(Square square) const {
        Time least = UINT32_MAX;
        for (const Square goal : goals) least = std::min(least, steps_between(square, goal));
        return least;
    }

    Time least_in_tile(Square corner) const {
        Time least = UINT32_MAX;
        for (const Square goal : goals) least = std::min(least, steps_between(nearest_in_tile(corner, goal), goal));
        return least;
    }

    Slope slope(Square square) const {
        Slope slope{at(square), 0, 0b1111};
        for (const Square goal : goals) {
            const Sides towards = Sides{goal.row < square.row} << above | Sides{goal.col < square.col} << left |
                                  Sides{goal.col > square.col} << right | Sides{goal.row > square.row} << below;
            const Time steps = steps_between(square, goal);
            if (steps == slope.h) slope.closer |= towards;
            if (steps <= slope.h + 1) slope.farther &= ~towards;
        }
        return slope;
    }
};

}  // namespace astar::fast::wave
