#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace astar {

/// Searches add and compare whole numbers of ticks.
__extension__ using Ticks = __int128;

/// What a cost of 1 is in one problem.
struct Unit {
    Ticks ticks = 1;
    /// The problem has weights of more than six decimals.
    bool is_fine = false;
};

/// An exact cost, never negative. It is rounded only when it is spelt.
class Cost {
public:
    constexpr Cost() = default;
    constexpr explicit Cost(Ticks ticks, Ticks ticks_per_unit = 1) : ticks_(ticks), unit_{ticks_per_unit} {}
    constexpr Cost(Ticks ticks, Unit unit) : ticks_(ticks), unit_(unit) {}

    constexpr Ticks ticks() const { return ticks_; }
    constexpr Unit unit() const { return unit_; }
    double approximate() const;
    /// At most six decimals, halves rounded up, trailing zeros cut. Under 0.001 in a fine unit, six significant digits.
    std::string spell() const;

    friend std::strong_ordering operator<=>(const Cost& left, const Cost& right);
    friend bool operator==(const Cost& left, const Cost& right) { return std::is_eq(left <=> right); }

private:
    Ticks ticks_ = 0;
    Unit unit_;
};

}  // namespace astar
