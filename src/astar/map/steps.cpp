#include "astar/map/steps.hpp"

#include <algorithm>

namespace astar {
namespace {

constexpr int straight_ways = 4;

/// The two straight ways that a diagonal passes between.
std::pair<Direction, Direction> flanks_of(Direction diagonal) {
    const Square step = step_of(diagonal);
    return {step.row < 0 ? Direction::up : Direction::down, step.col < 0 ? Direction::left : Direction::right};
}

bool clears_corner(Corners corners, int open_flanks) {
    return open_flanks >= (corners == Corners::strict ? 2 : corners == Corners::cut ? 1 : 0);
}

Ratio root_two_with_room_for(Ticks dearest_route) {
    // From about as close as a `double` comes, to close enough for any maze of whole costs.
    constexpr Ticks coarsest = 100'000'000;
    constexpr Ticks finest = Ticks{1} << 61;
    constexpr Ticks room_for_weights_and_turns = 1 << 12;
    const Ticks most = most_ticks / room_for_weights_and_turns / std::max<Ticks>(dearest_route, 1);
    return root_two_within(std::clamp(most, coarsest, finest));
}

}  // namespace

Ratio as_ratio(Decimal value) { return Ratio::in_lowest_terms(value.digits(), power_of_ten(value.decimals())); }

Steps::Steps(Grid grid, const Rules& rules)
    : grid_(std::move(grid)),
      direction_count_(rules.diagonals ? 8 : straight_ways),
      corners_(rules.corners),
      is_plain_(!grid_.has_thin_walls() && !grid_.has_barred_exits()),
      is_mean_(rules.step_cost == StepCost::mean) {
    for (std::size_t code = 0; code < is_open_.size(); ++code) is_open_[code] = grid_.legend()[code].is_open();
    for (int way = 0; way < direction_count_; ++way) {
        const Square step = step_of(static_cast<Direction>(way));
        code_offsets_[way] = step.row * static_cast<std::ptrdiff_t>(grid_.stride()) + step.col;
    }
    for (unsigned open = 0; open < exits_among_.size(); ++open) {
        exits_among_[open] = static_cast<Directions>(open % (1U << straight_ways));
        for (int way = straight_ways; way < direction_count_; ++way) {
            const auto [vertical, horizontal] = flanks_of(static_cast<Direction>(way));
            const int open_flanks = int{(open & side_bit(vertical)) != 0} + int{(open & side_bit(horizontal)) != 0};
            if (clears_corner(corners_, open_flanks)) exits_among_[open] |= open & 1U << way;
        }
    }
    count_grains();
    root_two_ = root_two_with_room_for(std::max(Ticks{most_grains_} * grid_.size(), unit_.ticks));
    diagonal_ = rules.diagonal_cost ? as_ratio(*rules.diagonal_cost) : root_two_;
}

void Steps::count_grains() {
    int decimals = grid_.has_cost_plane() ? grid_.cost_plane().decimals : 0;
    Ticks per_unit = power_of_ten(decimals);
    for (const Terrain& terrain : grid_.legend()) {
        if (!terrain.is_open() || grid_.has_cost_plane()) continue;
        per_unit = least_common_multiple(per_unit, as_ratio(*terrain.cost).denominator);
        decimals = std::max(decimals, terrain.cost->decimals());
    }
    const auto grains_in = [&](Decimal cost) {
        const Ratio ratio = as_ratio(cost);
        const Ticks grains = checked_product(ratio.numerator, per_unit / ratio.denominator);
        if (grains > INT64_MAX / 2) throw_overflow();
        return static_cast<std::int64_t>(grains);
    };
    for (std::size_t code = 0; code < is_open_.size(); ++code) {
        if (is_open_[code] && !grid_.has_cost_plane()) grains_of_code_[code] = grains_in(*grid_.legend()[code].cost);
    }
    const int shares = is_mean_ ? 2 : 1;
    least_grains_ = shares * grains_in(grid_.cheapest());
    most_grains_ = shares * grains_in(grid_.dearest());
    unit_ = {checked_product(per_unit, shares), decimals > 6};
}

Cost Steps::cost(Ticks straight_grains, Ticks diagonal_grains) const {
    if (diagonal_grains == 0) return {straight_grains, unit_};
    return {
        checked_product(straight_grains, diagonal_.denominator) + checked_product(diagonal_grains, diagonal_.numerator),
        Unit{checked_product(unit_.ticks, diagonal_.denominator), unit_.is_fine}};
}

bool Steps::can_step_straight(Square from, Direction way) const {
    return grid_.is_open(from + step_of(way)) && !grid_.has_thin_wall(from, way);
}

bool Steps::can_step_diagonally(Square from, Direction way) const {
    if (!grid_.is_open(from + step_of(way))) return false;
    const auto way_round = [&](Direction first, Direction second) {
        return int{can_step_straight(from, first) && !grid_.has_thin_wall(from + step_of(first), second)};
    };
    const auto [vertical, horizontal] = flanks_of(way);
    // A gap between two wall squares can be squeezed through, but a drawn wall has none.
    const bool is_shut = corners_ == Corners::squeeze && grid_.has_thin_walls();
    return clears_corner(is_shut ? Corners::cut : corners_,
                         way_round(vertical, horizontal) + way_round(horizontal, vertical));
}

Directions Steps::exits_one_by_one(Square from) const {
    unsigned exits = 0;
    for (int index = 0; index < direction_count_; ++index) {
        const auto way = static_cast<Direction>(index);
        exits |= unsigned{index < straight_ways ? can_step_straight(from, way) : can_step_diagonally(from, way)}
                 << index;
    }
    return static_cast<Directions>(exits & ~unsigned{grid_.barred_exits(from)});
}

Directions Steps::entries_one_by_one(Square to) const {
    unsigned entries = 0;
    // But for barred exits, a step is legal both ways or neither.
    for (int index = 0; index < direction_count_; ++index) {
        const auto way = static_cast<Direction>(index);
        const bool is_linked = index < straight_ways ? can_step_straight(to, way) : can_step_diagonally(to, way);
        entries |= unsigned{is_linked && (grid_.barred_exits(to + step_of(way)) & side_bit(opposite(way))) == 0}
                   << index;
    }
    return static_cast<Directions>(entries);
}

}  // namespace astar
