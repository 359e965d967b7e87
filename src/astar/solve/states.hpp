#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/rules.hpp"

namespace astar {

template <typename State>
struct StateOutcome {
    /// Empty if no goal was found.
    std::optional<Cost> cost;
    std::uint64_t expanded = 0;
    /// From the start to a goal, both included.
    std::vector<State> route;
};

namespace detail {

/// The caller's states, by the order in which they were first generated. The start is 0.
struct NumberedStates {
    using Successors = std::vector<std::pair<Vertex, std::int64_t>>;

    std::function<void(Vertex, Successors&)> successors;
    std::function<std::int64_t(Vertex)> estimate;
    std::function<bool(Vertex)> is_goal;
};

Outcome solve_numbered(const NumberedStates& states, const Rules& rules, const Control& control);

template <typename State>
concept Hashable = requires(const State& state) {
    std::hash<State>()(state);
};

}  // namespace detail

/// Searches states of the caller's own, which need `std::hash` and `==`, or else `<`. Every state that is generated is
/// kept until the end.
///
/// `successors(state, add)` calls `add(next, cost)` for each move, `estimate(state)` is h, and `is_goal(state)` ends
/// the search. Costs and h are whole numbers from 0, so that ties are exact. Where `Rules` goes by name, the state that
/// was generated first comes first. Throws `Error` for a rule that needs a map, or moves that run backwards.
template <typename State, typename Successors, typename Estimate, typename IsGoal>
StateOutcome<State> solve_states(const State& start, Successors successors, Estimate estimate, IsGoal is_goal,
                                 const Rules& rules = {}, const Control& control = {}) {
    static_assert(std::integral<std::invoke_result_t<Estimate&, const State&>>, "h must be a whole number");
    std::conditional_t<detail::Hashable<State>, std::unordered_map<State, Vertex>, std::map<State, Vertex>> numbers;
    std::vector<const State*> states;
    const auto number_of = [&](const State& state) {
        const auto [entry, is_new] = numbers.try_emplace(state, static_cast<Vertex>(states.size()));
        if (is_new) states.push_back(&entry->first);
        return entry->second;
    };
    number_of(start);
    const detail::NumberedStates numbered{
        [&](Vertex from, detail::NumberedStates::Successors& moves) {
            successors(*states[from],
                       [&](const State& next, std::integral auto cost) { moves.emplace_back(number_of(next), cost); });
        },
        [&](Vertex state) { return estimate(*states[state]); }, [&](Vertex state) { return is_goal(*states[state]); }};

    const Outcome found = detail::solve_numbered(numbered, rules, control);
    StateOutcome<State> outcome{found.cost, found.expanded, {}};
    for (const Vertex state : found.route) outcome.route.push_back(*states[state]);
    return outcome;
}

}  // namespace astar
