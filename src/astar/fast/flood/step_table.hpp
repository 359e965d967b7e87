#pragma once

#include "astar/fast/flood/cost_field.hpp"
#include "astar/fast/flood/tariff.hpp"

namespace astar::fast::flood {

/// The order of a square's neighbours in a vector: the row above and the left one, the row below and the right one.
constexpr std::array<Direction, way_count> lane_ways{Direction::up_left,    Direction::up,        Direction::up_right,
                                                     Direction::left,       Direction::down_left, Direction::down,
                                                     Direction::down_right, Direction::right};

/// For a value of `Ground::sides`.
inline Directions exits_of(const Steps& steps, Directions sides) {
    return steps.is_plain() ? steps.exits_among(sides) : sides;
}

/// `Steps` as the inner loops read them, in the direction of the search.
template <typename Word>
struct StepTable {
    StepTable(const Steps& steps, const Tariff& tariff, bool is_backward)
        : own_part(steps.is_mean() || is_backward ? -1 : 0),
          next_part(steps.is_mean() || !is_backward ? -1 : 0),
          least_step(static_cast<float>(tariff.per_grain().straight * steps.least_grains())) {
        for (int way = 0; way < way_count; ++way) {
            const StepPair ticks = tariff.per_grain();
            per_grain[way] = static_cast<Factor<Word>>(way < way_count / 2 ? ticks.straight : ticks.diagonal);
        }
        for (unsigned sides = 0; sides < exits.size(); ++sides) {
            exits[sides] = exits_of(steps, static_cast<Directions>(sides));
            for (int lane = 0; lane < way_count; ++lane) {
                shut_lanes[sides][lane] = (exits[sides] & side_bit(lane_ways[lane])) != 0 ? 0 : -1;
            }
        }
    }

    Word price(Factor<Word> own_grains, Factor<Word> next_grains, int way) const {
        return Word{(own_grains & own_part) + (next_grains & next_part)} * per_grain[way];
    }

    /// Masks: whether a step is charged the grains of the square that the search leaves, and of the one it comes to.
    Factor<Word> own_part;
    Factor<Word> next_part;
    float least_step;
    std::array<Factor<Word>, way_count> per_grain{};
    /// By `Ground::sides`: the legal ways on, and for each lane all ones unless its way is among them.
    std::array<Directions, 256> exits{};
    std::array<std::array<std::int8_t, way_count>, 256> shut_lanes{};
};

/// What a search needs to know of one block, by spot.
template <typename Grains>
struct Ground {
    const Grains* grains = nullptr;
    /// The open neighbours where those decide the exits, and else the exits themselves. Empty on the rim.
    const Directions* sides = nullptr;
};

}  // namespace astar::fast::flood
