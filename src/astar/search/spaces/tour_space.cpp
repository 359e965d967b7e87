#include <algorithm>
#include <bit>

#include "astar/model/error.hpp"
#include "astar/model/limits.hpp"
#include "astar/search/spaces/spaces.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// The variant of a state has one bit for each goal that is still to be visited.
class TourSpace final : public ProductSpace {
public:
    TourSpace(std::unique_ptr<Space> places, std::vector<Vertex> goals)
        : ProductSpace(std::move(places), State{1} << goals.size()), goals_(std::move(goals)) {}

    std::vector<State> starts() const override {
        return {arrive(inner().starts().front(), (State{1} << goals_.size()) - 1)};
    }

    void successors(State from, std::vector<Move>& moves) const override {
        inner().successors(base(from), moves);
        for (Move& move : moves) move.to = arrive(move.to, variant(from));
    }

    bool is_goal(State state) const override { return variant(state) == 0; }

    /// The furthest goal that is left must still be reached.
    Ticks estimate(State state) const override {
        Ticks furthest = 0;
        for (State left = variant(state); left != 0; left &= left - 1) {
            furthest = std::max(furthest, estimate_to(state, goals_[static_cast<std::size_t>(std::countr_zero(left))]));
        }
        return furthest;
    }

private:
    State arrive(State at, State left) const {
        const auto goal = std::find(goals_.begin(), goals_.end(), inner().place(at));
        return combine(at, goal == goals_.end() ? left : left & ~(State{1} << (goal - goals_.begin())));
    }

    std::vector<Vertex> goals_;
};

}  // namespace

std::unique_ptr<Space> with_every_goal(std::unique_ptr<Space> inner, const Problem& problem) {
    std::size_t most_goals = limits::goals_to_visit;
    while (most_goals > 0 && inner->state_count() << most_goals > limits::tour_states) --most_goals;
    if (problem.goals.size() > most_goals) {
        throw Error(formatted("--visit-all takes at most {} goals on a map of this size, and there are {}", most_goals,
                              problem.goals.size()),
                    "name fewer goals with --goal");
    }
    return std::make_unique<TourSpace>(std::move(inner), problem.goals);
}

}  // namespace astar
