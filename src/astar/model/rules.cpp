#include "astar/model/rules.hpp"

#include "astar/model/limits.hpp"

namespace astar {

std::string_view name_of(Heuristic heuristic) {
    constexpr std::array<std::string_view, 5> names{"manhattan", "octile", "euclidean", "chebyshev", "zero"};
    return names[static_cast<std::size_t>(heuristic)];
}

Rules Rules::cheapest() const {
    return {.algorithm = Algorithm::dijkstra,
            .diagonals = diagonals,
            .diagonal_cost = diagonal_cost,
            .corners = corners,
            .step_cost = step_cost,
            .turn_cost = turn_cost,
            .facing = facing,
            .visit_all = visit_all};
}

Heuristic Rules::chosen_heuristic() const {
    return heuristic.value_or(diagonals ? Heuristic::octile : Heuristic::manhattan);
}

NeighbourOrder Rules::chosen_order() const {
    using enum Direction;
    if (order) return *order;
    if (facts_of(algorithm).takes == Takes::newest) {
        return berkeley ? NeighbourOrder{left, right, down, up} : NeighbourOrder{right, left, down, up};
    }
    return berkeley ? NeighbourOrder{up, down, right, left} : NeighbourOrder{up, down, left, right};
}

Mark Rules::chosen_mark() const {
    return mark.value_or(berkeley && facts_of(algorithm).takes == Takes::newest ? Mark::expanded : Mark::discovered);
}

bool Rules::has_closed_list() const {
    const AlgorithmFacts& facts = facts_of(algorithm);
    return facts.drive == Drive::once ? !tree : !facts.keeps_only_route();
}

bool Rules::is_informed() const {
    const AlgorithmFacts& facts = facts_of(algorithm);
    return facts.uses_h || (sort_by == SortBy::h && !facts.uses_g);
}

std::uint64_t Rules::most_expanded() const {
    if (max_expanded || has_closed_list()) return max_expanded.value_or(UINT64_MAX);
    return facts_of(algorithm).keeps_only_route() ? limits::deepening_expansions : limits::tree_expansions;
}

}  // namespace astar
