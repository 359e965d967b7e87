#pragma once

#include <optional>

#include "astar/map/units.hpp"

namespace astar::fast::flood {

/// A value for a straight step and one for a diagonal step.
struct StepPair {
    Ticks straight = 0;
    Ticks diagonal = 0;
};

/// A problem's prices in the coarsest ticks that order costs as the plain search does, so that they fit a small word.
class Tariff {
public:
    /// For a word that holds up to `most_sum`, and whose factors hold up to `most_factor`. Empty if they are too small.
    /// The heuristic must not be Euclidean.
    static std::optional<Tariff> within(Ticks most_sum, Ticks most_factor, const Steps& steps, const Rules& rules);

    /// The ticks in a grain.
    StepPair per_grain() const { return per_grain_; }
    /// What h counts for a step towards its target.
    StepPair estimate() const { return estimate_; }
    /// Costs up to this are exact, and have room for a step more.
    Ticks ceiling() const { return ceiling_; }

    /// The plain search's unit, and the same cost in it.
    Unit plain_unit() const { return plain_unit_; }
    Ticks to_plain(Ticks ticks) const {
        if (root_.denominator == plain_root_.denominator) return ticks * common_factor_;
        return ceiling_ <= INT64_MAX ? with_plain_root<std::uint64_t>(ticks) : with_plain_root<Ticks>(ticks);
    }
    /// Ticks that are no less than a cost in the plain search's.
    Ticks at_least(Ticks plain) const {
        return (plain / common_factor_ / plain_root_.denominator + 2) * root_.denominator;
    }

private:
    Tariff() = default;
    void take_root_two(Ratio root, bool is_in_estimate);

    /// ticks = wholes × denominator + roots × numerator, with fewer roots than the denominator.
    template <typename Number>
    Ticks with_plain_root(Ticks ticks) const {
        const auto sum = static_cast<Number>(ticks);
        const auto denominator = static_cast<Number>(root_.denominator);
        const Number roots = sum % denominator * inverse_ % denominator;
        const Number wholes = (sum - roots * static_cast<Number>(root_.numerator)) / denominator;
        return (wholes * plain_root_.denominator + roots * plain_root_.numerator) * common_factor_;
    }

    StepPair per_grain_;
    StepPair estimate_;
    Ticks ceiling_ = 0;
    Unit plain_unit_;
    Ticks common_factor_ = 1;
    /// What stands in for √2 here and there; 1 if the problem has no use for it.
    Ratio root_;
    Ratio plain_root_;
    /// Of the numerator, modulo the denominator.
    std::uint64_t inverse_ = 0;
};

/// Whether h is never Euclidean and never falls by more than a step costs.
bool has_consistent_estimate(const Steps& steps, const Rules& rules);

}  // namespace astar::fast::flood
