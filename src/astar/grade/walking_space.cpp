#include "astar/grade/walking_space.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "astar/model/limits.hpp"

namespace astar {
namespace {

/// Adds the goals visited so far to the states of another space. A walk meets few of all those, so they are numbered
/// as they are met.
class AnyOrderSpace final : public Space {
public:
    AnyOrderSpace(std::unique_ptr<Space> inner, std::vector<Vertex> goals)
        : inner_(std::move(inner)), goals_(std::move(goals)) {}

    std::vector<State> starts() const override { return {arrive(inner_->starts().front(), 0)}; }
    void successors(State from, std::vector<Move>& moves) const override {
        const auto [state, visited] = met_[from];
        inner_->successors(state, moves);
        for (Move& move : moves) move.to = arrive(move.to, visited);
    }
    bool is_goal(State state) const override { return met_[state].second + 1 == GoalSet{1} << goals_.size(); }
    Ticks estimate(State /*state*/) const override { return 0; }
    Vertex place(State state) const override { return inner_->place(met_[state].first); }
    std::uint64_t state_count() const override { return inner_->state_count() << goals_.size(); }
    Unit unit() const override { return inner_->unit(); }

private:
    using GoalSet = std::uint32_t;
    static_assert(limits::goals_to_visit < 32);

    State arrive(State state, GoalSet visited) const {
        const auto goal = std::find(goals_.begin(), goals_.end(), inner_->place(state));
        if (goal != goals_.end()) visited |= GoalSet{1} << (goal - goals_.begin());
        const auto [numbered, is_new] = numbers_.try_emplace({state, visited}, static_cast<State>(met_.size()));
        if (is_new) met_.emplace_back(state, visited);
        return numbered->second;
    }

    std::unique_ptr<Space> inner_;
    std::vector<Vertex> goals_;
    mutable std::vector<std::pair<State, GoalSet>> met_;
    mutable std::map<std::pair<State, GoalSet>, State> numbers_;
};

}  // namespace

std::unique_ptr<Space> make_walking_space(const Problem& problem) {
    if (!problem.rules.visit_all) return make_space(problem);
    Problem to_any_goal = problem;
    to_any_goal.rules.visit_all = false;
    return std::make_unique<AnyOrderSpace>(make_space(to_any_goal), problem.goals);
}

}  // namespace astar
