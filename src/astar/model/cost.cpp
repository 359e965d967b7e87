#include "astar/model/cost.hpp"

#include <utility>

#include "astar/model/ticks.hpp"

namespace astar {
namespace {

constexpr int printed_digits = 6;

std::string digits_of(Ticks number) {
    constexpr std::int64_t chunk = 1'000'000'000'000'000'000;
    if (number < chunk) return std::to_string(static_cast<std::int64_t>(number));
    return digits_of(number / chunk) + std::to_string(static_cast<std::int64_t>(number % chunk) + chunk).substr(1);
}

/// `rest` / `unit`, which is under 1, in millionths with halves rounded up.
Ticks rounded_millionths(Ticks rest, Ticks unit) {
    Ticks millionths = 0;
    // Where a million times the unit could overflow, this is long division.
    const int digits_at_once = unit >> 100 == 0 ? printed_digits : 1;
    for (int digits = 0; digits < printed_digits; digits += digits_at_once) {
        rest *= power_of_ten(digits_at_once);
        millionths = millionths * power_of_ten(digits_at_once) + rest / unit;
        rest %= unit;
    }
    return millionths + (2 * rest >= unit ? 1 : 0);
}

}  // namespace

double Cost::approximate() const { return static_cast<double>(ticks_) / static_cast<double>(unit_.ticks); }

std::string Cost::spell() const {
    if (unit_.ticks == 1) return digits_of(ticks_);
    Ticks rest = ticks_ % unit_.ticks;
    std::size_t decimals = printed_digits;
    if (unit_.is_fine && ticks_ > 0 && ticks_ < unit_.ticks / 1000) {
        for (; rest * 10 < unit_.ticks; ++decimals) rest *= 10;
    }
    const Ticks million = power_of_ten(printed_digits);
    const Ticks millionths = rounded_millionths(rest, unit_.ticks);
    const bool carries = decimals == printed_digits && millionths == million;
    std::string text = digits_of(ticks_ / unit_.ticks + (carries ? 1 : 0));
    if (carries || millionths == 0) return text;
    const std::string fraction = digits_of(millionths);
    text.append(".").append(decimals - fraction.size(), '0').append(fraction);
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

std::strong_ordering operator<=>(const Cost& left, const Cost& right) {
    if (left.unit_.ticks == right.unit_.ticks) return left.ticks_ <=> right.ticks_;
    // Compares continued fractions term by term, because cross-multiplying could overflow.
    Ratio first{left.ticks_, left.unit_.ticks};
    Ratio second{right.ticks_, right.unit_.ticks};
    while (first.numerator / first.denominator == second.numerator / second.denominator) {
        const Ticks first_rest = first.numerator % first.denominator;
        const Ticks second_rest = second.numerator % second.denominator;
        if (first_rest == 0 || second_rest == 0) return first_rest <=> second_rest;
        first = {std::exchange(second, Ratio{first.denominator, first_rest}).denominator, second_rest};
    }
    return first.numerator / first.denominator <=> second.numerator / second.denominator;
}

}  // namespace astar
