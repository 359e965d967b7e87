#include <algorithm>
#include <bit>

#include "astar/map/grid_estimate.hpp"
#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

class GridSpace final : public Space {
public:
    explicit GridSpace(const Problem& problem)
        : steps_(*problem.grid(), problem.rules),
          grid_(steps_.grid()),
          is_backward_(problem.rules.backward),
          units_(steps_, problem.rules),
          ends_(problem),
          estimate_(grid_, problem.rules, units_, ends_.targets) {
        const NeighbourOrder order = problem.rules.chosen_order();
        for (std::size_t turn = 0; turn < ways_.size(); ++turn) {
            const bool is_straight = turn < order.size();
            const Direction direction = is_straight ? order[turn] : static_cast<Direction>(turn);
            ways_[turn] = {step_of(direction), is_straight ? units_.straight_grain() : units_.diagonal_grain()};
            for (unsigned exits = 0; exits < turns_of_.size(); ++exits) {
                turns_of_[exits] |= unsigned{(exits & side_bit(direction)) != 0} << turn;
            }
        }
    }

    std::vector<State> starts() const override { return ends_.sources; }

    [[gnu::flatten]] void successors(State from, std::vector<Move>& moves) const override {
        const Square at = grid_.square(from);
        moves.clear();
        const Directions ways = is_backward_ ? steps_.entries(at) : steps_.exits(at);
        for (unsigned turns = turns_of_[ways]; turns != 0; turns &= turns - 1) {
            const Way& way = ways_[std::countr_zero(turns)];
            const Square to = at + way.step;
            Move& move = moves.emplace_back();
            move.to = grid_.vertex(to);
            // Searching backward, the step is really from `to`.
            move.cost = way.per_grain *
                        static_cast<std::uint64_t>(is_backward_ ? steps_.grains(to, at) : steps_.grains(at, to));
        }
    }

    void prefetch(State state) const override {
        const Square at = grid_.square(state);
        for (const int row : {std::max(at.row - 1, 0), at.row, std::min(at.row + 1, grid_.rows() - 1)}) {
            __builtin_prefetch(&grid_.row(row)[at.col]);
        }
    }
    State stride() const override { return grid_.cols(); }

    bool is_goal(State state) const override { return ends_.is_target(state); }
    Ticks estimate(State state) const override { return estimate_.to_nearest(grid_.square(state)); }
    Ticks estimate_to(State state, Vertex to) const override {
        return estimate_.between(grid_.square(state), grid_.square(to));
    }
    bool exists(State state) const override { return grid_.is_open(grid_.square(state)); }
    std::uint64_t state_count() const override { return grid_.size(); }
    Unit unit() const override { return units_.unit(); }

private:
    struct Way {
        Square step;
        Ticks per_grain = 0;
    };

    Steps steps_;
    const Grid& grid_;
    bool is_backward_;
    Units units_;
    Endpoints ends_;
    GridEstimate estimate_;
    /// In the order in which they are tried.
    std::array<Way, 8> ways_{};
    /// For each set of directions, a bit for each one's index in `ways_`.
    std::array<std::uint8_t, 256> turns_of_{};
};

}  // namespace

std::unique_ptr<Space> make_grid_space(const Problem& problem) { return std::make_unique<GridSpace>(problem); }

}  // namespace astar
