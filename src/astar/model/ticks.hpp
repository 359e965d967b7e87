#pragma once

#include <array>

#include "astar/model/cost.hpp"

/// Whole-number arithmetic for exact costs.
namespace astar {

/// No product passes this, which leaves room to add a few of them.
constexpr Ticks most_ticks = Ticks{1} << 119;

[[noreturn]] void throw_overflow();

/// Neither may be negative. Throws `Error` past `most_ticks`.
Ticks checked_product(Ticks left, Ticks right);

/// Throws `Error` past `most_ticks`.
inline Ticks power_of_ten(int exponent) {
    static constexpr auto powers = [] {
        std::array<Ticks, 36> table{1};
        for (std::size_t index = 1; index < table.size(); ++index) table[index] = 10 * table[index - 1];
        return table;
    }();
    if (exponent >= std::ssize(powers)) throw_overflow();
    return powers[exponent];
}

Ticks greatest_common_divisor(Ticks left, Ticks right);
Ticks least_common_multiple(Ticks left, Ticks right);

struct Ratio {
    Ticks numerator = 1;
    Ticks denominator = 1;

    static Ratio in_lowest_terms(Ticks numerator, Ticks denominator);
};

/// The closest continued-fraction convergent of √2 whose denominator is at most `most`. No fraction with a smaller
/// denominator lies between it and √2. So where it stands in for √2, sums a + b√2 keep their ties always, and their
/// order while b is below the denominator.
constexpr Ratio root_two_within(Ticks most) {
    Ratio root;
    while (root.numerator + root.denominator <= most) {
        root = {root.numerator + 2 * root.denominator, root.numerator + root.denominator};
    }
    return root;
}

}  // namespace astar
