#include "astar/analysis/route_count.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "astar/search/spread.hpp"
#include "astar/solve/check.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// A whole number of any size, in groups of eighteen digits, the lowest first.
class LongCount {
public:
    LongCount() = default;
    explicit LongCount(std::uint64_t small) : groups_{small} {}

    void operator+=(const LongCount& other) {
        groups_.resize(std::max(groups_.size(), other.groups_.size()));
        std::uint64_t carry = 0;
        for (std::size_t index = 0; index < groups_.size(); ++index) {
            const std::uint64_t sum =
                groups_[index] + carry + (index < other.groups_.size() ? other.groups_[index] : 0);
            carry = sum >= base ? 1 : 0;
            groups_[index] = sum - carry * base;
        }
        if (carry != 0) groups_.push_back(carry);
    }

    std::string spell() const {
        if (groups_.empty()) return "0";
        std::string digits = std::to_string(groups_.back());
        for (std::size_t index = groups_.size() - 1; index > 0; --index)
            digits += formatted("{:018}", groups_[index - 1]);
        return digits;
    }

private:
    static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

    std::vector<std::uint64_t> groups_;
};

/// The steps of the cheapest routes. A state hands its count on once all the steps into it have handed theirs.
class RouteCounter {
public:
    RouteCounter(const Problem& problem, const Control& control)
        : problem_(problem),
          control_(control),
          space_(make_space(problem)),
          start_(space_->starts().front()),
          to_go_(costs_to_go(problem, control)),
          steps_in_(to_go_.size()) {}

    std::string count() {
        if (to_go_[start_] == Distances::unreachable) return "0";
        count_steps_in();
        LongCount total;
        std::unordered_map<State, LongCount> waiting{{start_, LongCount(1)}};
        std::deque<State> ready(steps_in_[start_] == 0 ? 1 : 0, start_);
        for (; !ready.empty(); ready.pop_front()) {
            const LongCount ways = std::move(waiting.extract(ready.front()).mapped());
            if (space_->is_goal(ready.front())) total += ways;
            for (const Move& move : cheapest_moves(ready.front())) {
                waiting[move.to] += ways;
                if (--steps_in_[move.to] == 0) ready.push_back(move.to);
            }
        }
        if (!waiting.empty()) refuse_loop();
        return total.spell();
    }

private:
    const std::vector<Move>& cheapest_moves(State from) {
        if (++asked_ % 4096 == 0) control_.report(4096);
        moves_.clear();
        if (!space_->is_goal(from)) space_->successors(from, moves_);
        std::erase_if(moves_, [&](const Move& move) {
            return to_go_[move.to] == Distances::unreachable || move.cost + to_go_[move.to] != to_go_[from];
        });
        const auto same_end = [](const Move& left, const Move& right) { return left.to == right.to; };
        std::ranges::sort(moves_, {}, &Move::to);
        moves_.erase(std::unique(moves_.begin(), moves_.end(), same_end), moves_.end());
        return moves_;
    }

    void count_steps_in() {
        for (std::vector<State> stack{start_}; !stack.empty();) {
            const State from = stack.back();
            stack.pop_back();
            for (const Move& move : cheapest_moves(from)) {
                if (steps_in_[move.to]++ == 0 && move.to != start_) stack.push_back(move.to);
            }
        }
    }

    /// Of the states that still wait, those of the dearest rest include a loop's, since nothing else holds them up.
    [[noreturn]] void refuse_loop() const {
        State first = 0;
        for (State state = 0; state < steps_in_.size(); ++state) {
            if (steps_in_[state] > 0 && (steps_in_[first] == 0 || to_go_[state] > to_go_[first])) first = state;
        }
        throw Error(formatted("the cheapest routes can't be counted: a loop of cost 0 leads to {}",
                              problem_.name(space_->place(first))),
                    "give its steps a cost, or list the routes without --count");
    }

    const Problem& problem_;
    const Control& control_;
    std::unique_ptr<Space> space_;
    State start_;
    std::vector<Ticks> to_go_;
    std::vector<std::uint32_t> steps_in_;
    std::vector<Move> moves_;
    std::uint64_t asked_ = 0;
};

}  // namespace

std::string count_cheapest_routes(Problem problem, const Control& control) {
    if (problem.rules.visit_all) throw Error("--visit-all can't be combined with routes", "leave out --visit-all");
    problem.rules = problem.rules.cheapest();
    problem = checked(std::move(problem));
    return RouteCounter(problem, control).count();
}

}  // namespace astar
