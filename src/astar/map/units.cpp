#include "astar/map/units.hpp"

#include <algorithm>
#include <numeric>

#include "astar/model/error.hpp"

namespace astar {
namespace {

std::int64_t denominator(Decimal value) { return Decimal::one / std::gcd(value.millionths, Decimal::one); }

std::int64_t numerator(Decimal value) { return value.millionths / std::gcd(value.millionths, Decimal::one); }

Ticks grid_unit(const Grid& grid, const Rules& rules) {
    std::int64_t entry = 1;
    for (const Terrain& terrain : grid.legend()) {
        if (terrain.is_open()) entry = std::lcm(entry, denominator(terrain.cost));
    }
    const Heuristic heuristic = rules.chosen_heuristic();
    const bool uses_diagonal = rules.diagonals || heuristic == Heuristic::octile;
    const std::int64_t diagonal = uses_diagonal && rules.diagonal_cost ? denominator(*rules.diagonal_cost) : 1;
    const std::int64_t step = entry * diagonal;
    const std::int64_t estimate = entry * denominator(rules.weight) * (heuristic == Heuristic::octile ? diagonal : 1);
    const std::int64_t eighth_turn = rules.turn_cost == Decimal{} ? 1 : 2 * denominator(rules.turn_cost);
    const bool irrational = heuristic == Heuristic::euclidean || (uses_diagonal && !rules.diagonal_cost);
    return Ticks{std::lcm(std::lcm(step, estimate), eighth_turn)} * (irrational ? root_two_denominator : 1);
}

}  // namespace

Units::Units(const Problem& problem)
    : per_unit_(problem.grid() ? grid_unit(*problem.grid(), problem.rules)
                               : Decimal::one * denominator(problem.rules.weight)) {}

Ticks Units::ticks(std::initializer_list<Decimal> factors) const {
    Ticks product = per_unit_;
    for (const Decimal factor : factors) product /= denominator(factor);
    for (const Decimal factor : factors) product = checked_product(product, numerator(factor));
    return product;
}

Ticks Units::times_root_two(Ticks ticks) { return checked_product(ticks / root_two_denominator, root_two_numerator); }

Ticks checked_product(Ticks left, Ticks right) {
    // Below this, a sum of a few such values still has fewer multiples of √2 than its stand-in can order.
    constexpr Ticks largest = Ticks{1} << 119;
    if (right != 0 && left > largest / right) {
        throw Error("the costs could overflow on a map of this size",
                    "use smaller costs and weights, or fewer decimals");
    }
    return left * right;
}

Decimal estimate_scale(const Grid& grid) { return std::min(grid.cheapest(), Decimal::whole(1)); }

bool is_estimate_scaled(const Problem& problem) {
    const bool has_estimate = problem.rules.heuristic != Heuristic::zero && problem.rules.weight != Decimal{};
    return has_estimate && problem.grid() && estimate_scale(*problem.grid()) < Decimal::whole(1);
}

}  // namespace astar
