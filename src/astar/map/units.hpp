#pragma once

#include <initializer_list>

#include "astar/map/steps.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// The size of a tick for one search: small enough that every step and every estimate is a whole number of them.
class Units {
public:
    explicit Units(const Problem& problem);
    Units(const Steps& steps, const Rules& rules);

    Unit unit() const { return unit_; }
    /// The product of `factors`, which must be one of the problem's steps or estimates. Throws if it overflows.
    Ticks ticks(std::initializer_list<Decimal> factors) const;

    /// On a grid: the ticks for each grain of a straight step, and of a diagonal one.
    Ticks straight_grain() const { return straight_grain_; }
    Ticks diagonal_grain() const { return diagonal_grain_; }
    Ticks times_root_two(Ticks ticks) const;

    /// On a graph: the decimals of its weights and estimates that count. Those past the twentieth are rounded where
    /// there is no room for them.
    int decimals() const { return decimals_; }

private:
    Unit unit_;
    Ticks straight_grain_ = 0;
    Ticks diagonal_grain_ = 0;
    Ratio root_two_;
    int decimals_ = 0;
};

/// What a grid's distances are multiplied by so that h stays admissible: its cheapest cost, if that is under 1.
Decimal estimate_scale(const Grid& grid);
/// Whether that changes the problem's h.
bool is_estimate_scaled(const Problem& problem);

}  // namespace astar
