#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"

namespace astar {

enum class Algorithm { astar, dijkstra, bfs, dfs, greedy };
enum class Heuristic { manhattan, octile, euclidean, chebyshev, zero };
enum class Corners { strict, cut, squeeze };
enum class Ties { h, fifo, lifo };
enum class Mark { discovered, expanded };

inline constexpr std::array all_algorithms{Algorithm::astar, Algorithm::dijkstra, Algorithm::bfs, Algorithm::dfs,
                                           Algorithm::greedy};

/// As a flag takes it: `astar`, `bfs`.
std::string_view name_of(Algorithm algorithm);
std::string_view name_of(Heuristic heuristic);
/// As a result shows it: `A*`, `BFS`.
std::string_view label_of(Algorithm algorithm);

using NeighbourOrder = std::array<Direction, 4>;

/// How to move and how to search. docs/solving.md gives the meaning of each rule.
struct Rules {
    Algorithm algorithm = Algorithm::astar;
    /// Empty: Manhattan with four moves, octile with eight.
    std::optional<Heuristic> heuristic;
    Decimal weight = Decimal::whole(1);

    bool diagonals = false;
    /// Empty: √2.
    std::optional<Decimal> diagonal_cost;
    Corners corners = Corners::strict;

    Ties ties = Ties::h;
    /// Empty: the default of the algorithm and the preset.
    std::optional<NeighbourOrder> order;
    std::optional<Mark> mark;
    /// Berkeley's Pacman conventions: the goal is not counted, and `order` and `mark` have other defaults.
    bool berkeley = false;

    bool reopen = false;
    bool backward = false;
    bool tree = false;
    bool avoid_loops = false;
    /// Empty: no limit, except on a tree search, which has a default.
    std::optional<std::uint64_t> max_expanded;

    Decimal turn_cost;
    std::optional<Direction> facing;
    bool visit_all = false;
    bool nearest = false;

    Heuristic chosen_heuristic() const;
    NeighbourOrder chosen_order() const;
    Mark chosen_mark() const;
};

/// Whether one step from the open square `from` is legal: walls, thin walls, diagonals and corners considered.
bool can_step(const Grid& grid, const Rules& rules, Square from, Direction direction);

}  // namespace astar
