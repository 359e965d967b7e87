#include "astar/solve/states.hpp"

#include "astar/map/steps.hpp"
#include "astar/search/attempt.hpp"
#include "astar/search/spaces/spaces.hpp"
#include "astar/solve/check.hpp"

namespace astar {
namespace {

class CallersSpace final : public Space {
public:
    CallersSpace(const detail::NumberedStates& states, const Rules& rules)
        : states_(states), weight_(rules.heuristic == Heuristic::zero ? Ratio{0, 1} : as_ratio(rules.weight)) {
        checked_product(checked_product(INT64_MAX, INT32_MAX), weight_.denominator);
    }

    std::vector<State> starts() const override { return {0}; }

    void successors(State from, std::vector<Move>& moves) const override {
        given_.clear();
        states_.successors(from, given_);
        moves.clear();
        for (const auto& [to, cost] : given_) {
            if (cost < 0) throw Error("a move must cost 0 or more");
            moves.push_back({to, cost * weight_.denominator});
        }
    }

    bool is_goal(State state) const override { return states_.is_goal(state); }

    Ticks estimate(State state) const override {
        const std::int64_t h = states_.estimate(state);
        if (h < 0) throw Error("an estimate must be 0 or more");
        return checked_product(h, weight_.numerator);
    }

    std::uint64_t state_count() const override { return UINT32_MAX; }
    Unit unit() const override { return {weight_.denominator}; }

private:
    const detail::NumberedStates& states_;
    Ratio weight_;
    mutable detail::NumberedStates::Successors given_;
};

}  // namespace

Outcome detail::solve_numbered(const NumberedStates& states, const Rules& rules, const Control& control) {
    check_ranges(rules);
    if (rules.backward || facts_of(rules.algorithm).has_two_sides()) {
        throw Error("a search of the caller's states can't run backwards");
    }
    if (rules.cheapest() != Rules().cheapest() || rules.nearest) {
        throw Error("a search of the caller's states has no rules of movement but its successors");
    }
    std::unique_ptr<Space> space = std::make_unique<CallersSpace>(states, rules);
    if (rules.sort_by != SortBy::none) space = with_sorted_moves(std::move(space), rules.sort_by);
    Attempt attempt(std::move(space), rules, control);
    Witness nobody;
    attempt.begin(nobody);
    while (attempt.step()) continue;
    if (attempt.gave_up()) throw giving_up(rules);
    return attempt.outcome();
}

}  // namespace astar
