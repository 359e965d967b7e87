#include "astar/model/ticks.hpp"

#include <utility>

#include "astar/model/error.hpp"

namespace astar {

void throw_overflow() {
    throw Error::limit("the costs could overflow on a map of this size",
                       "use smaller costs and weights, or fewer decimals");
}

Ticks checked_product(Ticks left, Ticks right) {
    const bool is_small = (left | right) >> 59 == 0;
    if (!is_small && right != 0 && left > most_ticks / right) throw_overflow();
    return left * right;
}

Ticks greatest_common_divisor(Ticks left, Ticks right) {
    while (right != 0) left = std::exchange(right, left % right);
    return left;
}

Ticks least_common_multiple(Ticks left, Ticks right) {
    return checked_product(left / greatest_common_divisor(left, right), right);
}

Ratio Ratio::in_lowest_terms(Ticks numerator, Ticks denominator) {
    const Ticks common = greatest_common_divisor(numerator, denominator);
    return {numerator / common, denominator / common};
}

}  // namespace astar
