#include <algorithm>
#include <bit>

#include "astar/map/grid_estimate.hpp"
#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

/// A bit for each way out of a square, in the order in which they are tried.
using WaySet = unsigned;

struct Way {
    Direction direction;
    Square step;
    /// For a diagonal, the two straight ways that it passes between.
    WaySet flanks = 0;
};

std::vector<Way> ways_under(const Rules& rules) {
    using enum Direction;
    std::vector<Way> ways;
    for (const Direction direction : rules.chosen_order()) ways.push_back({direction, step_of(direction)});
    if (!rules.diagonals) return ways;
    for (const Direction direction : {up_left, up_right, down_left, down_right}) {
        Way way{direction, step_of(direction)};
        for (std::size_t i = 0; i < 4; ++i) {
            way.flanks |= WaySet{ways[i].step.row == way.step.row || ways[i].step.col == way.step.col} << i;
        }
        ways.push_back(way);
    }
    return ways;
}

class GridSpace final : public Space {
public:
    explicit GridSpace(const Problem& problem)
        : grid_(*problem.grid()),
          rules_(problem.rules),
          units_(problem),
          ends_(problem),
          ways_(ways_under(rules_)),
          estimate_(grid_, rules_, units_, ends_.targets) {
        for (std::size_t code = 0; code < grid_.legend().size(); ++code) {
            const Decimal cost = grid_.legend()[code].cost;
            if (cost == Decimal{}) continue;
            straight_[code] = units_.ticks({cost});
            if (rules_.diagonals) diagonal_[code] = diagonal_ticks(cost);
        }
    }

    std::vector<State> starts() const override { return ends_.sources; }

    void successors(State from, std::vector<Move>& moves) const override {
        const Square at = grid_.square(from);
        // Ties go in row order, so the next squares often lie just below this one.
        __builtin_prefetch(&grid_.row(std::min(at.row + 6, grid_.rows() - 1))[at.col]);
        moves.clear();
        for (WaySet open = ways_out(at); open != 0; open &= open - 1) {
            const Way& way = ways_[std::countr_zero(open)];
            const Square to = at + way.step;
            Move& move = moves.emplace_back();
            move.to = grid_.vertex(to);
            // Searching backward, the step is really from `to`, so it is `at` that is entered.
            move.cost = (way.flanks == 0 ? straight_ : diagonal_)[grid_.code(rules_.backward ? at : to)];
        }
    }

    bool is_goal(State state) const override { return ends_.is_target(state); }
    Ticks estimate(State state) const override { return estimate_.to_nearest(grid_.square(state)); }
    Ticks estimate_to(State state, Vertex to) const override {
        return estimate_.between(grid_.square(state), grid_.square(to));
    }
    bool exists(State state) const override { return grid_.is_open(grid_.square(state)); }
    std::uint64_t state_count() const override { return grid_.size(); }
    Ticks ticks_per_unit() const override { return units_.per_unit(); }

private:
    using PriceList = std::array<Ticks, 256>;

    WaySet ways_out(Square at) const {
        WaySet open = 0;
        if (grid_.has_thin_walls() || !grid_.contains(at - Square{1, 1}) || !grid_.contains(at + Square{1, 1})) {
            for (std::size_t i = 0; i < ways_.size(); ++i)
                open |= WaySet{can_step(grid_, rules_, at, ways_[i].direction)} << i;
            return open;
        }
        // The same for most squares, without a branch on the walls, which can't be predicted.
        for (std::size_t i = 0; i < ways_.size(); ++i) open |= WaySet{grid_.terrain(at + ways_[i].step).is_open()} << i;
        for (std::size_t i = 4; i < ways_.size() && rules_.corners != Corners::squeeze; ++i) {
            const WaySet open_flanks = open & ways_[i].flanks;
            const bool is_barred =
                rules_.corners == Corners::strict ? open_flanks != ways_[i].flanks : open_flanks == 0;
            open &= ~(WaySet{is_barred} << i);
        }
        return open;
    }

    Ticks diagonal_ticks(Decimal cost) const {
        return rules_.diagonal_cost ? units_.ticks({cost, *rules_.diagonal_cost})
                                    : Units::times_root_two(units_.ticks({cost}));
    }

    Grid grid_;
    Rules rules_;
    Units units_;
    Endpoints ends_;
    std::vector<Way> ways_;
    GridEstimate estimate_;
    PriceList straight_{};
    PriceList diagonal_{};
};

}  // namespace

std::unique_ptr<Space> make_grid_space(const Problem& problem) { return std::make_unique<GridSpace>(problem); }

}  // namespace astar
