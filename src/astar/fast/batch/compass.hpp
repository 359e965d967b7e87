#pragma once

#include "astar/fast/batch/step_prices.hpp"

namespace astar::batch {

/// Which turns a cheapest route can make on a grid of one terrain.
class Compass {
public:
    static constexpr int headings = 16;

    explicit Compass(const StepPrices& prices);

    /// The eight directions of a step and the gaps between them are a heading each.
    static int heading_of(Square offset) {
        const int rows = std::abs(offset.row);
        const int cols = std::abs(offset.col);
        const int from_upright = (cols > 0) + (cols >= rows) + (cols > rows) + (rows == 0);
        const int from_down = offset.row < 0 ? 8 - from_upright : from_upright;
        return offset.col < 0 ? headings - from_down : from_down;
    }

    /// The headings on which a route may leave a square. `blocked` has a bit for each of the square's diagonal steps
    /// that is illegal, in the order of `Direction`.
    Headings onward(int heading, unsigned blocked) const { return onward_[blocked][heading]; }

private:
    std::array<std::array<Headings, headings>, 16> onward_{};
};

}  // namespace astar::batch
