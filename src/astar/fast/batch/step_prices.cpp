#include "astar/fast/batch/step_prices.hpp"

#include <numeric>

namespace astar::batch {
namespace {

// A convergent of √2, small enough for 64 bits. It orders a + b√2 exactly while b is below the denominator.
constexpr Length root_numerator = 768'398'401;
constexpr Length root_denominator = 543'339'720;
static_assert(root_numerator * root_numerator == 2 * root_denominator * root_denominator + 1);

}  // namespace

std::optional<StepPrices> StepPrices::of(const Grid& grid, const Rules& rules) {
    std::int64_t unit = Decimal::one;
    for (const Terrain& terrain : grid.legend()) unit = std::gcd(unit, terrain.cost.millionths);

    StepPrices prices;
    prices.per_unit_ = Decimal::one / unit;
    for (std::size_t code = 0; code < prices.entry_.size(); ++code) {
        prices.entry_[code] = grid.legend()[code].cost.millionths / unit;
    }
    if (rules.diagonals && rules.diagonal_cost) {
        const std::int64_t common = std::gcd(Decimal::one, rules.diagonal_cost->millionths);
        prices.straight_ = Decimal::one / common;
        prices.diagonal_ = rules.diagonal_cost->millionths / common;
    } else if (rules.diagonals) {
        prices.straight_ = root_denominator;
        prices.diagonal_ = root_numerator;
    }

    // For √2 this also keeps the diagonals of a route below the denominator.
    const Ticks most_entries = Ticks{grid.size()} * (grid.dearest().millionths / unit);
    if (most_entries >= too_long / (prices.straight_ + prices.diagonal_)) return std::nullopt;

    const Length cheapest = grid.cheapest().millionths / unit;
    prices.least_straight_ = cheapest * prices.straight_;
    prices.least_extra_ = cheapest * std::min(prices.diagonal_ - prices.straight_, prices.straight_);
    return prices;
}

Cost StepPrices::cost(Length length) const {
    if (straight_ != root_denominator) return Cost(length, Ticks{per_unit_} * straight_);
    // length = plain × denominator + roots × numerator, and the numerator is its own inverse modulo the denominator.
    const Length roots = length % root_denominator * root_numerator % root_denominator;
    return Cost::with_root_two((length - roots * root_numerator) / root_denominator, roots, per_unit_);
}

}  // namespace astar::batch
