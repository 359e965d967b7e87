#include "astar/fast/batch/compass.hpp"

namespace astar::batch {
namespace {

int turn_between(Square from, Square to) { return from.row * to.col - from.col * to.row; }

/// Whether one of the `blocked` diagonals lies inside the bend of a route that comes `in` and goes `out`.
bool bends_round_a_wall(Square in, Square out, unsigned blocked) {
    const int turn = turn_between(in, out);
    for (unsigned diagonal = 0; diagonal < 4; ++diagonal) {
        const Square wall = step_of(static_cast<Direction>(4 + diagonal));
        const bool is_inside = turn * turn_between(in, wall) > 0 && turn * turn_between(out, wall) > 0;
        if (is_inside && (blocked >> diagonal & 1U) != 0) return true;
    }
    return false;
}

}  // namespace

// A bend with no wall inside it could be cut short, unless it adds nothing to the length.
Compass::Compass(const StepPrices& prices) {
    std::array<Square, headings> samples;
    for (int row = -2; row <= 2; ++row) {
        for (int col = -2; col <= 2; ++col) {
            if (row != 0 || col != 0) samples[heading_of({row, col})] = {row, col};
        }
    }
    for (unsigned blocked = 0; blocked < onward_.size(); ++blocked) {
        for (const Square in : samples) {
            for (const Square out : samples) {
                const bool is_free = prices.open_ground(in + out) == prices.open_ground(in) + prices.open_ground(out);
                if (is_free || bends_round_a_wall(in, out, blocked))
                    onward_[blocked][heading_of(in)] |= 1U << heading_of(out);
            }
        }
    }
}

}  // namespace astar::batch
