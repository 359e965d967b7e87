#include "astar/model/rules.hpp"

namespace astar {
namespace {

bool can_step_straight(const Grid& grid, Square from, Direction direction) {
    return grid.is_open(from + step_of(direction)) && !grid.has_thin_wall(from, direction);
}

}  // namespace

std::string_view name_of(Algorithm algorithm) {
    constexpr std::array<std::string_view, 5> names{"astar", "dijkstra", "bfs", "dfs", "greedy"};
    return names[static_cast<std::size_t>(algorithm)];
}

std::string_view name_of(Heuristic heuristic) {
    constexpr std::array<std::string_view, 5> names{"manhattan", "octile", "euclidean", "chebyshev", "zero"};
    return names[static_cast<std::size_t>(heuristic)];
}

std::string_view label_of(Algorithm algorithm) {
    constexpr std::array<std::string_view, 5> labels{"A*", "Dijkstra", "BFS", "DFS", "Greedy"};
    return labels[static_cast<std::size_t>(algorithm)];
}

Heuristic Rules::chosen_heuristic() const {
    return heuristic.value_or(diagonals ? Heuristic::octile : Heuristic::manhattan);
}

NeighbourOrder Rules::chosen_order() const {
    using enum Direction;
    if (order) return *order;
    if (algorithm == Algorithm::dfs) {
        return berkeley ? NeighbourOrder{left, right, down, up} : NeighbourOrder{right, left, down, up};
    }
    return berkeley ? NeighbourOrder{up, down, right, left} : NeighbourOrder{up, down, left, right};
}

Mark Rules::chosen_mark() const {
    return mark.value_or(berkeley && algorithm == Algorithm::dfs ? Mark::expanded : Mark::discovered);
}

bool can_step(const Grid& grid, const Rules& rules, Square from, Direction direction) {
    const Square step = step_of(direction);
    if (step.row == 0 || step.col == 0) return can_step_straight(grid, from, direction);
    if (!rules.diagonals || !grid.is_open(from + step)) return false;
    // A gap between two wall squares can be squeezed through, but a drawn wall has none.
    if (rules.corners == Corners::squeeze && !grid.has_thin_walls()) return true;

    const Direction vertical = step.row < 0 ? Direction::up : Direction::down;
    const Direction horizontal = step.col < 0 ? Direction::left : Direction::right;
    const auto way_round = [&](Direction first, Direction second) {
        return can_step_straight(grid, from, first) && !grid.has_thin_wall(from + step_of(first), second);
    };
    return rules.corners == Corners::strict ? way_round(vertical, horizontal) && way_round(horizontal, vertical)
                                            : way_round(vertical, horizontal) || way_round(horizontal, vertical);
}

}  // namespace astar
