#include "astar/fast/batch/step_prices.hpp"

namespace astar::batch {
namespace {

// A convergent of √2, small enough for 64 bits. It orders a + b√2 exactly while b is below the denominator.
constexpr Length root_numerator = 768'398'401;
constexpr Length root_denominator = 543'339'720;
static_assert(root_numerator * root_numerator == 2 * root_denominator * root_denominator + 1 &&
              too_long < root_numerator * root_denominator);

}  // namespace

std::optional<StepPrices> StepPrices::of(const Grid& grid, const Rules& rules) {
    StepPrices prices(Steps(grid, rules));
    const Steps& steps = prices.steps_;
    Ratio diagonal{2, 1};
    if (rules.diagonals) diagonal = rules.diagonal_cost ? steps.diagonal() : Ratio{root_numerator, root_denominator};

    const Ticks most_grains = too_long / (diagonal.numerator + diagonal.denominator);
    const Ticks longest_side = std::max(grid.rows(), grid.cols());
    if (steps.most_grains() >= most_grains || longest_side * steps.least_grains() >= most_grains) return std::nullopt;
    prices.straight_ = static_cast<Length>(diagonal.denominator);
    prices.diagonal_ = static_cast<Length>(diagonal.numerator);
    prices.least_straight_ = steps.least_grains() * prices.straight_;
    prices.least_extra_ = steps.least_grains() * std::min(prices.diagonal_ - prices.straight_, prices.straight_);
    return prices;
}

Cost StepPrices::cost(Length length) const {
    if (straight_ != root_denominator) return {length, Unit{steps_.unit().ticks * straight_, steps_.unit().is_fine}};
    // length = plain × denominator + roots × numerator, and the numerator is its own inverse modulo the denominator.
    const Length roots = length % root_denominator * root_numerator % root_denominator;
    return steps_.cost((length - roots * root_numerator) / root_denominator, roots);
}

}  // namespace astar::batch
