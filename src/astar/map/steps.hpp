#pragma once

#include <array>

#include "astar/model/rules.hpp"
#include "astar/model/ticks.hpp"

namespace astar {

/// The one description of a grid's steps: which are legal, and what they cost. Cheap to make, and safe to share.
///
/// Prices are whole numbers of grains, the largest amount in which every square's cost is whole. A diagonal step costs
/// its grains times `diagonal()`.
class Steps {
public:
    Steps(Grid grid, const Rules& rules);

    const Grid& grid() const { return grid_; }

    /// The ways out of the open square `from`.
    Directions exits(Square from) const {
        if (!is_plain_ || !grid_.contains(from - Square{1, 1}) || !grid_.contains(from + Square{1, 1})) {
            return exits_one_by_one(from);
        }
        // The same for most squares, without a branch on the walls, which can't be predicted.
        const auto* here = reinterpret_cast<const std::uint8_t*>(&grid_.row(from.row)[from.col]);
        unsigned open = 0;
        for (int way = 0; way < direction_count_; ++way) open |= unsigned{is_open_[here[code_offsets_[way]]]} << way;
        return exits_among_[open];
    }
    /// The directions, seen from the open square `to`, of the neighbours that may step onto it.
    Directions entries(Square to) const { return is_two_way() ? exits(to) : entries_one_by_one(to); }
    bool can_step(Square from, Direction way) const { return (exits(from) & side_bit(way)) != 0; }
    /// Whether every legal step is legal backwards too.
    bool is_two_way() const { return !grid_.has_barred_exits(); }
    /// Whether a square's exits depend only on which of its neighbours are open; and if so, what they are.
    bool is_plain() const { return is_plain_; }
    Directions exits_among(Directions open_neighbours) const { return exits_among_[open_neighbours]; }

    /// An open square's share of a step's price: all of it for the square entered, or with `is_mean` one of two parts.
    std::int64_t grains(Square at) const {
        return grid_.has_cost_plane() ? grid_.cost_plane().digits[grid_.vertex(at)] : grains_of_code_[grid_.code(at)];
    }
    /// The same by code, for a grid without a plane of costs.
    std::int64_t grains_of_code(std::uint8_t code) const { return grains_of_code_[code]; }
    bool is_mean() const { return is_mean_; }
    /// The price of a step between open neighbours, before `diagonal()`.
    std::int64_t grains(Square from, Square to) const { return grains(to) + (is_mean_ ? grains(from) : 0); }
    /// No step's price is outside these.
    std::int64_t least_grains() const { return least_grains_; }
    std::int64_t most_grains() const { return most_grains_; }
    /// A cost of 1, in grains.
    Unit unit() const { return unit_; }

    /// `Rules::diagonal_cost`, or `root_two()`.
    Ratio diagonal() const { return diagonal_; }
    /// What stands in for √2 on this map: the closest convergent that leaves room for its dearest route.
    Ratio root_two() const { return root_two_; }
    /// The cost of a route with so many grains of straight steps, and so many of diagonal ones.
    Cost cost(Ticks straight_grains, Ticks diagonal_grains = 0) const;

private:
    void count_grains();
    bool can_step_straight(Square from, Direction way) const;
    bool can_step_diagonally(Square from, Direction way) const;
    Directions exits_one_by_one(Square from) const;
    Directions entries_one_by_one(Square to) const;

    Grid grid_;
    int direction_count_;
    Corners corners_;
    bool is_plain_;
    bool is_mean_;
    std::array<bool, 256> is_open_{};
    std::array<std::ptrdiff_t, 8> code_offsets_{};
    std::array<Directions, 256> exits_among_{};

    std::array<std::int64_t, 256> grains_of_code_{};
    std::int64_t least_grains_ = 0;
    std::int64_t most_grains_ = 0;
    Unit unit_;
    Ratio root_two_;
    Ratio diagonal_;
};

Ratio as_ratio(Decimal value);

}  // namespace astar
