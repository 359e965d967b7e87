#include "astar/search/tour_order.hpp"

#include <algorithm>
#include <numeric>

#include "astar/model/limits.hpp"
#include "astar/model/ticks.hpp"
#include "astar/search/spread.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// Two of these can be added.
constexpr Ticks no_tour = 2 * most_ticks;

/// A call is a state at a goal. With turn costs a goal has one for each heading.
class TourTable {
public:
    TourTable(const Space& space, std::span<const Vertex> goals, const Control& control)
        : space_(space), control_(control), sets_(std::size_t{1} << (goals.size() - 1)) {
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            for (const State state : space.states_at(goals[goal])) calls_.push_back({state, goal});
        }
        for (const Call& call : calls_) legs_.push_back(legs_from({call.state}));
        first_legs_ = legs_from(space.starts());
        fill();
    }

    std::vector<std::size_t> order() const {
        std::vector<std::size_t> goals;
        const std::vector<Ticks>* legs = &first_legs_;
        for (std::size_t left = 2 * sets_ - 1; left != 0; left ^= std::size_t{1} << goals.back()) {
            const auto [cost, call] = best_call(*legs, left);
            if (cost >= no_tour) return {};
            goals.push_back(calls_[call].goal);
            legs = &legs_[call];
        }
        return goals;
    }

private:
    struct Call {
        State state = 0;
        std::size_t goal = 0;
    };

    std::vector<Ticks> legs_from(std::vector<State> starts) const {
        std::vector legs(calls_.size(), no_tour);
        std::size_t missing = calls_.size();
        spread(space_, std::move(starts), control_, [&](State state, Ticks g) {
            const auto call = std::ranges::lower_bound(calls_, state, {}, &Call::state);
            if (call == calls_.end() || call->state != state) return true;
            legs[call - calls_.begin()] = g;
            return --missing > 0;
        });
        return legs;
    }

    /// A set is numbered without the bit of the call's own goal, which halves the table.
    std::size_t cell(std::size_t call, std::size_t set) const {
        const std::size_t below = (std::size_t{1} << calls_[call].goal) - 1;
        return call * sets_ + ((set & below) | (set >> 1 & ~below));
    }

    bool is_in(std::size_t set, std::size_t call) const { return (set >> calls_[call].goal & 1) != 0; }

    std::pair<Ticks, std::size_t> best_call(const std::vector<Ticks>& legs, std::size_t left) const {
        std::pair<Ticks, std::size_t> best{no_tour, 0};
        for (std::size_t call = 0; call < calls_.size(); ++call) {
            if (is_in(left, call)) best = std::min(best, {legs[call] + rest_[cell(call, left)], call});
        }
        return best;
    }

    void fill() {
        rest_.resize(calls_.size() * sets_);
        std::vector<std::pair<std::size_t, Ticks>> onward;
        for (std::size_t left = 1; left < 2 * sets_ - 1; ++left) {
            if (left % 1024 == 0) control_.report(0);
            onward.clear();
            for (std::size_t call = 0; call < calls_.size(); ++call) {
                if (is_in(left, call)) onward.emplace_back(call, rest_[cell(call, left)]);
            }
            for (std::size_t from = 0; from < calls_.size(); ++from) {
                if (is_in(left, from)) continue;
                Ticks least = no_tour;
                for (const auto& [call, rest] : onward) least = std::min(least, legs_[from][call] + rest);
                rest_[cell(from, left)] = least;
            }
        }
    }

    const Space& space_;
    const Control& control_;
    std::size_t sets_;
    std::vector<Call> calls_;
    /// The cheapest cost to each call, from each call and from the start.
    std::vector<std::vector<Ticks>> legs_;
    std::vector<Ticks> first_legs_;
    /// By `cell`: the cheapest way from a call through a set of other goals.
    std::vector<Ticks> rest_;
};

}  // namespace

std::vector<std::size_t> cheapest_tour_order(const Space& space, std::span<const Vertex> goals,
                                             const Control& control) {
    const std::size_t calls_a_goal = space.states_at(0).size();
    std::size_t most_goals = limits::goals_to_visit;
    while (most_goals * calls_a_goal << (most_goals - 1) > limits::tour_table) --most_goals;
    if (goals.size() > most_goals) {
        throw Error::limit(formatted("--visit-all takes at most {} goals{}, and there are {}", most_goals,
                                     calls_a_goal > 1 ? " with --turn-cost" : "", goals.size()),
                           "name fewer goals with --goal");
    }
    std::vector<std::size_t> order;
    if (goals.size() > 1) order = TourTable(space, goals, control).order();
    if (order.empty()) {
        order.resize(goals.size());
        std::iota(order.begin(), order.end(), 0);
    }
    return order;
}

}  // namespace astar
