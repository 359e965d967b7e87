#include "astar/map/units.hpp"

#include <algorithm>

namespace astar {
namespace {

Ticks denominator(Decimal value) { return as_ratio(value).denominator; }

int decimals_that_count(const Graph& graph) {
    constexpr int always_kept = 20;
    constexpr Ticks room_for_weights = 1 << 12;
    if (graph.decimals() <= always_kept) return graph.decimals();
    const Ticks dearest = std::max(graph.dearest().scaled(0) * graph.size(), graph.highest_estimate().scaled(0));
    const Ticks most = most_ticks / room_for_weights / (dearest + graph.size());
    int decimals = always_kept;
    while (decimals < graph.decimals() && power_of_ten(decimals + 1) <= most) ++decimals;
    // Rounding may trim noise from beside weights that dwarf it, but not decide between weights that are all tiny.
    if (decimals < graph.decimals() && graph.dearest().scaled(decimals) < Decimal::largest_whole) throw_overflow();
    return decimals;
}

}  // namespace

Units::Units(const Problem& problem) {
    if (problem.grid()) {
        *this = Units(Steps(*problem.grid(), problem.rules), problem.rules);
        return;
    }
    decimals_ = decimals_that_count(*problem.graph());
    unit_ = {checked_product(power_of_ten(decimals_), denominator(problem.rules.weight)), decimals_ > 6};
}

Units::Units(const Steps& steps, const Rules& rules) : unit_(steps.unit()), root_two_(steps.root_two()) {
    const Heuristic heuristic = rules.chosen_heuristic();
    const bool uses_diagonal = rules.diagonals || heuristic == Heuristic::octile;
    const Ticks diagonal = uses_diagonal && rules.diagonal_cost ? denominator(*rules.diagonal_cost) : 1;
    const Ticks estimate = checked_product(denominator(rules.weight), heuristic == Heuristic::octile ? diagonal : 1);
    const Ticks eighth_turn = rules.turn_cost == Decimal{} ? 1 : 2 * denominator(rules.turn_cost);
    const bool is_irrational = heuristic == Heuristic::euclidean || (uses_diagonal && !rules.diagonal_cost);

    const Ticks grains = unit_.ticks;
    unit_.ticks =
        least_common_multiple(checked_product(grains, least_common_multiple(diagonal, estimate)), eighth_turn);
    if (is_irrational) unit_.ticks = checked_product(unit_.ticks, root_two_.denominator);
    straight_grain_ = unit_.ticks / grains;
    if (!rules.diagonals) return;
    diagonal_grain_ = checked_product(straight_grain_ / steps.diagonal().denominator, steps.diagonal().numerator);
}

Ticks Units::ticks(std::initializer_list<Decimal> factors) const {
    Ticks product = unit_.ticks;
    for (const Decimal factor : factors) product /= denominator(factor);
    for (const Decimal factor : factors) product = checked_product(product, as_ratio(factor).numerator);
    return product;
}

Ticks Units::times_root_two(Ticks ticks) const {
    return checked_product(ticks / root_two_.denominator, root_two_.numerator);
}

Decimal estimate_scale(const Grid& grid) { return std::min(grid.cheapest(), Decimal::whole(1)); }

bool is_estimate_scaled(const Problem& problem) {
    const bool has_estimate = problem.rules.heuristic != Heuristic::zero && problem.rules.weight != Decimal{};
    return has_estimate && problem.grid() && estimate_scale(*problem.grid()) < Decimal::whole(1);
}

}  // namespace astar
