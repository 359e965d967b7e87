#include "astar/search/spaces/spaces.hpp"
#include "astar/search/tour_order.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// The variant of a state is the number of goals that are left, of an order that was chosen beforehand.
class TourSpace final : public ProductSpace {
public:
    TourSpace(std::unique_ptr<Space> places, const std::vector<Vertex>& goals, const std::vector<std::size_t>& order)
        : ProductSpace(std::move(places), static_cast<State>(goals.size() + 1)), stages_(1) {
        for (auto index = order.rbegin(); index != order.rend(); ++index) {
            const Stage later = stages_.back();
            const Vertex goal = goals[*index];
            stages_.push_back({goal, estimate_at(inner().start_at(goal), later), later.goals_left | 1U << *index});
        }
    }

    std::vector<State> starts() const override {
        return {arrive(inner().starts().front(), static_cast<State>(stages_.size() - 1))};
    }

    void successors(State from, std::vector<Move>& moves) const override {
        inner().successors(base(from), moves);
        for (Move& move : moves) move.to = arrive(move.to, variant(from));
    }

    bool is_goal(State state) const override { return variant(state) == 0; }
    Ticks estimate(State state) const override { return estimate_at(base(state), stages_[variant(state)]); }
    Circumstance circumstance(State state) const override {
        return {inner().circumstance(base(state)).heading, stages_[variant(state)].goals_left};
    }

private:
    struct Stage {
        Vertex next_goal = no_vertex;
        /// h at that goal.
        Ticks beyond = 0;
        std::uint32_t goals_left = 0;
    };

    Ticks estimate_at(State at, const Stage& stage) const {
        return stage.next_goal == no_vertex ? 0 : inner().estimate_to(at, stage.next_goal) + stage.beyond;
    }

    State arrive(State at, State left) const {
        return combine(at, inner().place(at) == stages_[left].next_goal ? left - 1 : left);
    }

    /// By the number of goals left.
    std::vector<Stage> stages_;
};

}  // namespace

std::unique_ptr<Space> with_every_goal(std::unique_ptr<Space> inner, const Problem& problem, const Control& control) {
    const std::uint64_t most_goals = UINT32_MAX / inner->state_count() - 1;
    if (problem.goals.size() > most_goals) {
        throw Error::limit(formatted("--visit-all takes at most {} goals on a map of this size", most_goals),
                           "name fewer goals with --goal");
    }
    Problem measured = problem;
    measured.rules = problem.rules.cheapest();
    measured.rules.visit_all = false;
    std::unique_ptr<Space> legs = make_space(measured, control);
    if (facts_of(problem.rules.algorithm).promise == Promise::fewest_moves) legs = with_unit_costs(std::move(legs));
    const std::vector<std::size_t> order = cheapest_tour_order(*legs, problem.goals, control);
    return std::make_unique<TourSpace>(std::move(inner), problem.goals, order);
}

}  // namespace astar
