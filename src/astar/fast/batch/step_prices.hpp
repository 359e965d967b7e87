#pragma once

#include <algorithm>
#include <cstdlib>

#include "astar/fast/batch/network.hpp"
#include "astar/map/steps.hpp"

namespace astar::batch {

/// What the steps on a grid cost, exactly, in lengths of 64 bits.
class StepPrices {
public:
    /// Empty if even a step or an estimate could be too long for that.
    static std::optional<StepPrices> of(const Grid& grid, const Rules& rules);

    const Steps& steps() const { return steps_; }
    Length of_step(std::int64_t grains, bool is_diagonal) const {
        return grains * (is_diagonal ? diagonal_ : straight_);
    }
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
