#include "astar/search/grid_estimate.hpp"
#include "astar/search/spaces.hpp"

namespace astar {
namespace {

class GridSpace final : public Space {
public:
    explicit GridSpace(const Problem& problem)
        : grid_(*problem.grid()),
          rules_(problem.rules),
          units_(problem),
          ends_(problem),
          order_(rules_.chosen_order()),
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
        using enum Direction;
        const Square at = grid_.square(from);
        const auto add = [&](Square to, const PriceList& prices) {
            // Searching backward, the step is really from `to`, so it is `at` that is entered.
            Move& move = moves.emplace_back();
            move.to = grid_.vertex(to);
            move.cost = prices[grid_.code(rules_.backward ? at : to)];
        };
        moves.clear();
        for (const Direction direction : order_) {
            const Square to = at + step_of(direction);
            if (grid_.is_open(to) && !grid_.has_thin_wall(at, direction)) add(to, straight_);
        }
        if (!rules_.diagonals) return;
        for (const Direction direction : {up_left, up_right, down_left, down_right}) {
            if (can_step(grid_, rules_, at, direction)) add(at + step_of(direction), diagonal_);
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

    Ticks diagonal_ticks(Decimal cost) const {
        return rules_.diagonal_cost ? units_.ticks({cost, *rules_.diagonal_cost})
                                    : Units::times_root_two(units_.ticks({cost}));
    }

    Grid grid_;
    Rules rules_;
    Units units_;
    Endpoints ends_;
    NeighbourOrder order_;
    GridEstimate estimate_;
    PriceList straight_{};
    PriceList diagonal_{};
};

}  // namespace

std::unique_ptr<Space> make_grid_space(const Problem& problem) { return std::make_unique<GridSpace>(problem); }

}  // namespace astar
