#pragma once

#include <bit>
#include <cstdlib>
#include <tuple>

#include "astar/fast/flood/flood.hpp"

namespace astar::fast::flood {

/// A flooded maze as one textbook search sees it. A level is the squares with one value of f = g + h.
template <typename Word>
class LevelView {
public:
    /// For Dijkstra's search `estimate` is zero.
    LevelView(const FloodTask& task, const CostField<Word>& field, StepPair per_grain, StepPair estimate)
        : task_(task),
          field_(field),
          straight_(static_cast<Word>(per_grain.straight)),
          diagonal_(static_cast<Word>(per_grain.diagonal)),
          h_along_(static_cast<Word>(estimate.straight)),
          h_across_(static_cast<Word>(estimate.diagonal - estimate.straight)) {
        if (h_along_ == 0) return;
        for (const Vertex target : task.ends.targets) aims_.push_back(grid().square(target));
    }

    const FloodTask& task() const { return task_; }
    const Grid& grid() const { return task_.steps.grid(); }
    const CostField<Word>& field() const { return field_; }

    Word g(Square at) const { return field_.at(at); }
    Word h(Square at) const {
        return least_over_aims([&](Square aim) { return estimate(aim - at); });
    }
    Word least_h_in(Block block) const {
        const Square corner = field_.layout().corner(block);
        return least_over_aims([&](Square aim) {
            return estimate(aim - Square{std::clamp(aim.row, corner.row + 1, corner.row + block_side),
                                         std::clamp(aim.col, corner.col + 1, corner.col + block_side)});
        });
    }

    Word rise_in_a_block() const { return estimate(block_side, block_side); }

    /// The ways in which the search may come to a square, as seen from it, and those in which it may go on.
    Directions ways_in(Square at) const { return task_.is_backward ? task_.steps.exits(at) : task_.steps.entries(at); }
    Directions ways_on(Square at) const { return task_.is_backward ? task_.steps.entries(at) : task_.steps.exits(at); }

    /// Whether a step of the search reaches `to` at its least cost.
    bool is_tight(Square from, Square to) const {
        const auto grains =
            static_cast<Word>(task_.is_backward ? task_.steps.grains(to, from) : task_.steps.grains(from, to));
        return g(to) - grains * (from.row != to.row && from.col != to.col ? diagonal_ : straight_) == g(from);
    }

    static void for_each_neighbour(Square at, unsigned ways, auto visit) {
        for (; ways != 0; ways &= ways - 1) visit(at + square_steps[std::countr_zero(ways)]);
    }
    /// The neighbours from which a square is reached at its least cost.
    void for_each_parent(Square at, auto visit) const {
        for_each_neighbour(at, ways_in(at), [&](Square from) {
            if (is_tight(from, at)) visit(from);
        });
    }

    /// Whether the square is in the open list, with its final g, before any of its level is expanded.
    bool is_seed(Square at) const {
        const Word f = g(at) + h(at);
        bool has_earlier_parent = false;
        for_each_parent(at, [&](Square parent) { has_earlier_parent |= g(parent) + h(parent) < f; });
        return has_earlier_parent || g(at) == 0;
    }

    using RowOfWords = std::array<Word, block_width>;

    /// Calls `visit(row, g, h)` for each of a block's own rows, with their values by column.
    [[gnu::always_inline]] void for_each_row(Block block, auto visit) const {
        const Square corner = field_.layout().corner(block);
        RowOfWords h{};
        for (int row = 1; row <= block_side; ++row) {
            if (!aims_.empty()) h.fill(unreached<Word>);
            for (const Square aim : aims_) {
                const Word rows = std::abs(corner.row + row - aim.row);
                for (int col = 0; col < block_width; ++col) {
                    h[col] = std::min(h[col], estimate(rows, std::abs(corner.col + col - aim.col)));
                }
            }
            visit(row, field_.block(block) + spot_at(row, 0), h);
        }
    }

private:
    [[gnu::always_inline]] Word estimate(Word rows, Word cols) const {
        return std::max(rows, cols) * h_along_ + std::min(rows, cols) * h_across_;
    }
    Word estimate(Square offset) const { return estimate(std::abs(offset.row), std::abs(offset.col)); }

    Word least_over_aims(auto h_for) const {
        Word least = aims_.empty() ? 0 : unreached<Word>;
        for (const Square aim : aims_) least = std::min(least, h_for(aim));
        return least;
    }

    const FloodTask& task_;
    const CostField<Word>& field_;
    Word straight_;
    Word diagonal_;
    /// h is this much for each step along the longer side, and that much more for each along the shorter.
    Word h_along_;
    Word h_across_;
    /// The targets, unless h is zero.
    std::vector<Square> aims_;
};

/// A square, in the order in which a level's open squares are taken.
template <typename Word>
struct RankedSquare {
    Word h = 0;
    Square at;

    friend bool operator>(const RankedSquare& left, const RankedSquare& right) {
        return std::tie(left.h, left.at.row, left.at.col) > std::tie(right.h, right.at.row, right.at.col);
    }
};

template <typename Value>
using LeastOnTop = std::priority_queue<Value, std::vector<Value>, std::greater<>>;

/// A bit for each square.
class SquareSet {
public:
    explicit SquareSet(const Grid& grid) : grid_(grid), words_(zeroed_array<std::uint64_t>(grid.size() / 64 + 1)) {}

    bool contains(Square at) const { return (words_[grid_.vertex(at) / 64] >> grid_.vertex(at) % 64 & 1) != 0; }
    /// False if it was there already.
    bool add(Square at) {
        const bool is_new = !contains(at);
        words_[grid_.vertex(at) / 64] |= std::uint64_t{1} << grid_.vertex(at) % 64;
        return is_new;
    }

private:
    const Grid& grid_;
    std::shared_ptr<std::uint64_t[]> words_;
};

}  // namespace astar::fast::flood
