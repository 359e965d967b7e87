#include "astar/model/cost.hpp"

#include <utility>

#include "astar/model/decimal.hpp"

namespace astar {
namespace {

std::string digits_of(Ticks number) {
    constexpr std::int64_t chunk = 1'000'000'000'000'000'000;
    if (number < chunk) return std::to_string(static_cast<std::int64_t>(number));
    return digits_of(number / chunk) + std::to_string(static_cast<std::int64_t>(number % chunk) + chunk).substr(1);
}

}  // namespace

double Cost::approximate() const { return static_cast<double>(ticks_) / static_cast<double>(per_unit_); }

std::string Cost::spell() const {
    if (per_unit_ == 1) return digits_of(ticks_);
    const Ticks millionths = (ticks_ % per_unit_ * 2 * Decimal::one + per_unit_) / (2 * per_unit_);
    std::string text = digits_of(ticks_ / per_unit_ + millionths / Decimal::one);
    if (millionths % Decimal::one == 0) return text;
    text += '.';
    text.append(digits_of(millionths + Decimal::one), 1);
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

std::strong_ordering operator<=>(const Cost& left, const Cost& right) {
    if (left.per_unit_ == right.per_unit_) return left.ticks_ <=> right.ticks_;
    // Compares continued fractions term by term, because cross-multiplying could overflow.
    Cost first = left;
    Cost second = right;
    while (first.ticks_ / first.per_unit_ == second.ticks_ / second.per_unit_) {
        const Ticks first_rest = first.ticks_ % first.per_unit_;
        const Ticks second_rest = second.ticks_ % second.per_unit_;
        if (first_rest == 0 || second_rest == 0) return first_rest <=> second_rest;
        first = Cost(std::exchange(second, Cost(first.per_unit_, first_rest)).per_unit_, second_rest);
    }
    return first.ticks_ / first.per_unit_ <=> second.ticks_ / second.per_unit_;
}

}  // namespace astar
