#pragma once

#include <optional>
#include <vector>

#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"

namespace astar::fast {

/// Where a search begins and ends: the start and the goals, or the other way round.
struct SearchEnds {
    explicit SearchEnds(const Problem& problem, const Reach& reach = {});

    /// Both ascending, without repeats.
    std::vector<Vertex> sources;
    std::vector<Vertex> targets;
};

/// The most ticks that are within `Reach::max_cost`. Empty if no route could have as many.
std::optional<Ticks> ticks_within(const Reach& reach, Unit unit);

}  // namespace astar::fast
