#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "astar/model/algorithm.hpp"
#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"

namespace astar {

enum class Heuristic { manhattan, octile, euclidean, chebyshev, zero };
enum class Corners { strict, cut, squeeze };
enum class StepCost { entered, mean };
enum class Ties { h, fifo, lifo, name };
enum class Mark { discovered, expanded };
enum class GoalTest { expanded, generated };
/// How neighbours are sorted before they are tried. `none` keeps the compass order of a grid, or a graph's file order.
enum class SortBy { none, name, h };

/// As a flag takes it: `manhattan`.
std::string_view name_of(Heuristic heuristic);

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
    StepCost step_cost = StepCost::entered;

    Ties ties = Ties::h;
    /// Empty: the default of the algorithm and the preset.
    std::optional<NeighbourOrder> order;
    SortBy sort_by = SortBy::none;
    std::optional<Mark> mark;
    GoalTest goal_test = GoalTest::expanded;
    /// Berkeley's Pacman conventions: the goal is not counted, and `order` and `mark` have other defaults.
    bool berkeley = false;

    bool reopen = false;
    bool backward = false;
    bool tree = false;
    bool avoid_loops = false;
    /// Empty: no limit, except on a search without a closed list, which has a default.
    std::optional<std::uint64_t> max_expanded;

    /// Of a depth-limited search, which needs it.
    std::optional<std::uint32_t> depth;
    /// Of a beam.
    std::uint32_t width = 2;

    Decimal turn_cost;
    std::optional<Direction> facing;
    bool visit_all = false;
    bool nearest = false;

    /// The rules of the Berkeley Pacman projects, ties included.
    static Rules berkeley_preset(Algorithm algorithm = Algorithm::astar) {
        return {.algorithm = algorithm, .ties = Ties::fifo, .berkeley = true};
    }
    /// Dijkstra's search under the same rules of movement, for when only the cheapest cost matters.
    Rules cheapest() const;

    bool operator==(const Rules&) const = default;
    Heuristic chosen_heuristic() const;
    NeighbourOrder chosen_order() const;
    Mark chosen_mark() const;
    /// `tree` has a say only in the algorithms that have both forms.
    bool has_closed_list() const;
    /// Whether h has a say: in the algorithm or, where costs have none, in the order of neighbours.
    bool is_informed() const;
    /// `max_expanded`, or its default.
    std::uint64_t most_expanded() const;
};

}  // namespace astar
