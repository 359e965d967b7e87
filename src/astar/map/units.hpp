#pragma once

#include <initializer_list>

#include "astar/model/cost.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// The size of a tick for one problem: small enough that every step and every estimate is a whole number of them.
class Units {
public:
    explicit Units(const Problem& problem);

    Ticks per_unit() const { return per_unit_; }
    /// The product of `factors`, which must be one of the problem's steps or estimates. Throws if it overflows.
    Ticks ticks(std::initializer_list<Decimal> factors) const;
    static Ticks times_root_two(Ticks ticks);

private:
    Ticks per_unit_ = 1;
};

/// Throws `Error` if the product is too large to be added to and compared exactly.
Ticks checked_product(Ticks left, Ticks right);

/// What a grid's distances are multiplied by so that h stays admissible: its cheapest cost, if that is under 1.
Decimal estimate_scale(const Grid& grid);
/// Whether that changes the problem's h.
bool is_estimate_scaled(const Problem& problem);

}  // namespace astar
