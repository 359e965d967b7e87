#include "astar/fast/flood/tariff.hpp"

#include <algorithm>
#include <cmath>

#include "astar/map/grid_estimate.hpp"

namespace astar::fast::flood {
namespace {

StepPair plain_estimate(const Steps& steps, const Rules& rules, const Units& units) {
    const GridEstimate estimate(steps.grid(), rules, units, {});
    return {estimate.between({}, {0, 1}), estimate.between({}, {1, 1})};
}

}  // namespace

std::optional<Tariff> Tariff::within(Ticks most_sum, Ticks most_factor, const Steps& steps, const Rules& rules) {
    const Units units(steps, rules);
    const bool is_octile = rules.chosen_heuristic() == Heuristic::octile;
    const bool has_root = !rules.diagonal_cost && (rules.diagonals || is_octile);
    Tariff tariff;
    tariff.plain_unit_ = units.unit();
    tariff.per_grain_ = {units.straight_grain(), units.diagonal_grain()};
    tariff.estimate_ = plain_estimate(steps, rules, units);
    tariff.ceiling_ = std::min(most_sum, 4 * most_ticks);

    const auto values = {&tariff.per_grain_.straight, &tariff.per_grain_.diagonal, &tariff.estimate_.straight,
                         &tariff.estimate_.diagonal};
    if (has_root) {
        // Each value becomes a whole number, of ones or of roots.
        const Ratio root = tariff.plain_root_ = steps.root_two();
        tariff.per_grain_ = {units.straight_grain() / root.denominator, units.diagonal_grain() / root.numerator};
        tariff.estimate_.straight /= root.denominator;
        tariff.estimate_.diagonal /= is_octile ? root.numerator : root.denominator;
    }
    tariff.common_factor_ = 0;
    for (const Ticks* value : values) tariff.common_factor_ = greatest_common_divisor(tariff.common_factor_, *value);
    for (Ticks* value : values) *value /= tariff.common_factor_;

    if (has_root) {
        // Sums are exact up to the product of numerator and denominator, which is under 1.5 times the latter's square.
        const auto finest = static_cast<Ticks>(std::sqrt(static_cast<double>(most_sum) / 1.5));
        const Ticks roomy = std::min(finest, most_factor / tariff.per_grain_.straight * 2 / 3);
        const Ratio root = root_two_within(std::min(roomy, steps.root_two().denominator));
        tariff.take_root_two(root, is_octile);
    }

    const Ticks per_grain = std::max(tariff.per_grain_.straight, tariff.per_grain_.diagonal);
    if (per_grain > most_factor || steps.most_grains() > most_factor) return std::nullopt;
    const Ticks dearest_step = per_grain * steps.most_grains();
    const Ticks span = Ticks{steps.grid().rows()} + steps.grid().cols() + 256;
    if (dearest_step >= most_sum / 2 || tariff.estimate_.straight >= most_sum / span) return std::nullopt;
    tariff.ceiling_ = std::min(tariff.ceiling_, most_sum - dearest_step - 1);
    return tariff.ceiling_ > 0 ? std::optional(tariff) : std::nullopt;
}

void Tariff::take_root_two(Ratio root, bool is_in_estimate) {
    root_ = root;
    per_grain_ = {per_grain_.straight * root.denominator, per_grain_.diagonal * root.numerator};
    estimate_ = {estimate_.straight * root.denominator,
                 estimate_.diagonal * (is_in_estimate ? root.numerator : root.denominator)};
    if (root.denominator == plain_root_.denominator) return;
    ceiling_ = std::min(ceiling_, (root.numerator - 2) * root.denominator);
    // The numerator's square is one more or one less than twice the denominator's.
    const Ticks rest = root.numerator % root.denominator;
    inverse_ = static_cast<std::uint64_t>(rest * rest % root.denominator == 1 ? rest : root.denominator - rest);
}

bool has_consistent_estimate(const Steps& steps, const Rules& rules) {
    if (rules.chosen_heuristic() == Heuristic::euclidean) return false;
    const Units units(steps, rules);
    const StepPair estimate = plain_estimate(steps, rules, units);
    const auto is_within = [&](Ticks fall, Ticks per_grain) {
        return (fall + per_grain - 1) / per_grain <= steps.least_grains();
    };
    return is_within(estimate.straight, units.straight_grain()) &&
           (!rules.diagonals || is_within(estimate.diagonal, units.diagonal_grain()));
}

}  // namespace astar::fast::flood
