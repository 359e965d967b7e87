#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace astar {

/// Searches add and compare whole numbers of ticks. Each problem picks how many ticks make a cost of 1.
__extension__ using Ticks = __int128;

/// A continued-fraction convergent of √2. No fraction with a smaller denominator lies between the two, so
/// a + b√2 keeps its exact order, and its exact ties, when this stands in for √2 and b is below the denominator.
constexpr std::int64_t root_two_numerator = 2'850'877'693'509'864'481;
constexpr std::int64_t root_two_denominator = 2'015'874'949'414'289'041;

/// An exact cost, never negative. It is rounded only when it is spelt.
class Cost {
public:
    constexpr Cost() = default;
    constexpr explicit Cost(Ticks ticks, Ticks ticks_per_unit = 1) : ticks_(ticks), per_unit_(ticks_per_unit) {}
    /// (plain + roots × √2) / unit.
    static constexpr Cost with_root_two(std::int64_t plain, std::int64_t roots, std::int64_t unit = 1) {
        return Cost(Ticks{plain} * root_two_denominator + Ticks{roots} * root_two_numerator,
                    Ticks{unit} * root_two_denominator);
    }

    constexpr Ticks ticks() const { return ticks_; }
    constexpr Ticks ticks_per_unit() const { return per_unit_; }
    double approximate() const;
    /// At most six decimals, halves rounded up, trailing zeros cut.
    std::string spell() const;

    friend std::strong_ordering operator<=>(const Cost& left, const Cost& right);
    friend bool operator==(const Cost& left, const Cost& right) { return std::is_eq(left <=> right); }

private:
    Ticks ticks_ = 0;
    Ticks per_unit_ = 1;
};

}  // namespace astar
