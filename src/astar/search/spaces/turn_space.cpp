#include <algorithm>

#include "astar/map/units.hpp"
#include "astar/model/error.hpp"
#include "astar/search/spaces/spaces.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// The variant of a state is the `Direction` by which its square was entered, or `any_heading_` at a free start.
class TurnSpace final : public ProductSpace {
public:
    TurnSpace(std::unique_ptr<Space> squares, const Problem& problem, State directions)
        : ProductSpace(std::move(squares), directions + 1),
          grid_(*problem.grid()),
          is_backward_(problem.rules.backward),
          any_heading_(directions),
          first_heading_(problem.rules.facing ? static_cast<State>(*problem.rules.facing) : any_heading_),
          eighth_turn_(Units(problem).ticks({problem.rules.turn_cost}) / 2) {}

    std::vector<State> starts() const override {
        if (!is_backward_) return {start_at(inner().starts().front())};
        std::vector<State> ends;
        for (const State goal : inner().starts()) {
            for (State heading = 0; heading <= any_heading_; ++heading) ends.push_back(combine(goal, heading));
        }
        return ends;
    }

    void successors(State from, std::vector<Move>& moves) const override {
        inner().successors(base(from), moves);
        if (is_backward_) return turn_round(from, moves);
        const Square at = grid_.square(base(from));
        for (Move& move : moves) {
            const State heading = heading_of(grid_.square(move.to) - at);
            move = {combine(move.to, heading), move.cost + eighths_between(variant(from), heading) * eighth_turn_};
        }
    }

    bool is_goal(State state) const override { return inner().is_goal(base(state)); }
    Ticks estimate(State state) const override { return inner().estimate(base(state)); }
    Circumstance circumstance(State state) const override {
        return {variant(state) == any_heading_ ? std::nullopt : std::optional(static_cast<Direction>(variant(state)))};
    }
    State start_at(Vertex place) const override { return combine(place, first_heading_); }
    std::vector<State> states_at(Vertex place) const override {
        std::vector<State> states;
        for (State heading = 0; heading <= any_heading_; ++heading) states.push_back(combine(place, heading));
        return states;
    }

private:
    /// Of the steps onto a square only one has the state's heading, and any heading may have gone before it.
    void turn_round(State to, std::vector<Move>& moves) const {
        const auto step = std::ranges::find_if(moves, [&](const Move& move) {
            return heading_of(grid_.square(base(to)) - grid_.square(move.to)) == variant(to);
        });
        if (step == moves.end()) return moves.clear();
        const Move back = *step;
        moves.clear();
        for (State before = 0; before <= any_heading_; ++before) {
            moves.push_back(
                {combine(back.to, before), back.cost + eighths_between(before, variant(to)) * eighth_turn_});
        }
    }

    static State heading_of(Square step) {
        State heading = 0;
        while (step_of(static_cast<Direction>(heading)) != step) ++heading;
        return heading;
    }

    int eighths_between(State from, State to) const {
        constexpr std::array clockwise_from_up{0, 4, 6, 2, 7, 1, 5, 3};
        if (from == any_heading_) return 0;
        const int one_way = std::abs(clockwise_from_up[from] - clockwise_from_up[to]);
        return std::min(one_way, 8 - one_way);
    }

    Grid grid_;
    bool is_backward_;
    State any_heading_;
    State first_heading_;
    Ticks eighth_turn_;
};

}  // namespace

std::unique_ptr<Space> with_turn_costs(std::unique_ptr<Space> squares, const Problem& problem) {
    const State directions = problem.rules.diagonals ? 8 : 4;
    const State most_squares = UINT32_MAX / (directions + 1);
    if (squares->state_count() > most_squares) {
        throw Error::limit(formatted("--turn-cost is limited to mazes of {} squares", most_squares),
                           "use a smaller maze");
    }
    return std::make_unique<TurnSpace>(std::move(squares), problem, directions);
}

}  // namespace astar
