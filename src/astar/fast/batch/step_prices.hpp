#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "astar/fast/batch/network.hpp"
#include "astar/map/steps.hpp"

namespace astar::batch {

/// What the steps on a grid cost, exactly, in lengths of 64 bits.
class StepPrices {
public:
    /// Empty if a route on this grid could be too long for that.
    static std::optional<StepPrices> of(const Grid& grid, const Rules& rules);

    /// Zero for a wall.
    Length straight(std::uint8_t code) const { return steps_.grains_of_code(code) * straight_; }
    Length diagonal(std::uint8_t code) const { return steps_.grains_of_code(code) * diagonal_; }
    /// Whether a diagonal step is ever cheaper than two straight ones into the same terrain.
    bool diagonals_pay() const { return diagonal_ < 2 * straight_; }

    /// The length of the cheapest way to move this far over the cheapest terrain, with no wall in the way.
    Length open_ground(Square offset) const {
        const int rows = std::abs(offset.row);
        const int cols = std::abs(offset.col);
        return std::max(rows, cols) * least_straight_ + std::min(rows, cols) * least_extra_;
    }

    Cost cost(Length length) const;

private:
    explicit StepPrices(Steps steps) : steps_(std::move(steps)) {}

    Steps steps_;
    Length straight_ = 1;
    Length diagonal_ = 2;
    Length least_straight_ = 0;
    Length least_extra_ = 0;
};

}  // namespace astar::batch
