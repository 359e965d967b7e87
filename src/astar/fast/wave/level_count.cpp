#include "astar/fast/wave/level_count.hpp"

namespace astar::fast::wave {
namespace {

using Numbers [[gnu::vector_size(32)]] = std::int16_t;

/// No two squares of a tile are more steps apart.
constexpr Time tile_span = 2 * (tile_side - 1);

struct Split {
    Board below{};
    Board not_above{};
};

/// Adds the squares of the patch's tile for which g - `patch.first` + `rise` × (steps from `from`) is below `bound`,
/// and those for which it is not above.
[[gnu::always_inline]] inline void split_tile(const Chart& chart, const Patch& patch, Square from, std::int16_t rise,
                                              std::int16_t bound, Split& split) {
    const Numbers offsets = Numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} - std::int16_t(from.col);
    const Numbers signs = offsets >> 15;
    const Numbers column_excess = ((offsets ^ signs) - signs) * rise - bound;
    const auto first = static_cast<std::uint16_t>(patch.first);
    Board below{};
    Board not_above{};
    for (int row = 0; row < tile_side; ++row) {
        const Board ages = (load_lanes(&chart[place_in(patch.tile, {row, 0})]) - first) & (clock_turn - 1);
        const Numbers excess = Numbers(ages) + column_excess + std::int16_t(rise * std::abs(row - from.row));
        below = below >> 1 | (Board(excess) & 0x8000);
        not_above = not_above >> 1 | (Board(excess - 1) & 0x8000);
    }
    split.below |= below;
    split.not_above |= not_above;
}

[[gnu::always_inline]] inline void count_patch(const Chart& chart, const Patch& patch, const Estimate& estimate,
                                               Time cost, LevelCount& counted) {
    const Square corner = chart.corner(patch.tile);
    const bool is_blind = estimate.goals.empty();
    if (patch.last + (is_blind ? 0 : estimate.least_in_tile(corner) + tile_span) < cost) {
        counted.has_below[patch.tile] = true;
        return;
    }

    Split split;
    if (is_blind && patch.first <= cost) split_tile(chart, patch, {}, 0, std::int16_t(cost - patch.first), split);
    for (const Square goal : estimate.goals) {
        const Square nearest = nearest_in_tile(corner, goal);
        const Time least = patch.first + steps_between(nearest, goal);
        if (least <= cost) split_tile(chart, patch, nearest - corner, 1, std::int16_t(cost - least), split);
    }
    const auto squares = __builtin_bit_cast(Board, patch.squares);
    if (any(squares & split.below)) counted.has_below[patch.tile] = true;
    const Board not_below = squares & ~split.below;
    counted.below -= count(squares_of(not_below));
    const Board level = not_below & split.not_above;
    if (any(level)) counted.level.push_back({squares_of(level), patch.tile});
}

void count_visit(const Chart& chart, Visit visit, const Estimate& estimate, Time cost, LevelCount& counted) {
    const Time f = visit.time + (estimate.goals.empty() ? 0 : estimate.at(chart.square(visit.at)));
    if (f < cost) {
        counted.has_below[tile_of(visit.at)] = true;
        return;
    }
    --counted.below;
    if (f > cost) return;
    const Square offset = offset_of(visit.at);
    Squares alone{};
    alone[offset.col] = 1U << offset.row;
    counted.level.push_back({alone, tile_of(visit.at)});
}

}  // namespace

LevelCount count_levels(const Wave& wave, const Estimate& estimate, Time cost, Vectors vectors) {
    // What the wave has forgotten is below the cost, so count all and take away those that are not.
    LevelCount counted{wave.expanded, {}, std::vector<bool>(wave.chart.tile_count())};
    for (const Visit visit : wave.visits) count_visit(wave.chart, visit, estimate, cost, counted);
    run_with(vectors, [&] {
        for (const std::vector<Patch>& half : wave.patches) {
            for (const Patch& patch : half) count_patch(wave.chart, patch, estimate, cost, counted);
        }
    });
    return counted;
}

}  // namespace astar::fast::wave
