#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "astar/model/cost.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// What one search found.
struct Outcome {
    /// Empty if there is no route.
    std::optional<Cost> cost;
    std::uint64_t expanded = 0;
    /// From the start to a goal, both included. With `Rules::nearest` and no cost, to the closest square instead.
    std::vector<Vertex> route;

    bool operator==(const Outcome&) const = default;
};

/// A search made only for comparison.
struct Tally {
    std::optional<Cost> cost;
    std::uint64_t expanded = 0;

    bool operator==(const Tally&) const = default;
};

/// The main job: the chosen algorithm's outcome, and the search that ran beside it.
struct Solution {
    Outcome chosen;
    /// Dijkstra, or A* where Dijkstra is the chosen algorithm. Empty if it was not asked for.
    std::optional<Tally> rival;

    bool operator==(const Solution&) const = default;
};

}  // namespace astar
