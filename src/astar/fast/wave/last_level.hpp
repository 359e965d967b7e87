#pragma once

#include <vector>

#include "astar/fast/wave/census.hpp"

namespace astar::fast {

/// What A* does among the squares whose f is the route's cost.
struct LastLevel {
    std::uint64_t expanded = 0;
    /// The end of the route, from a goal back to a seed.
    std::vector<Place> ending;
};

/// The squares that are expanded get marked on the chart.
LastLevel replay_last_level(Chart& chart, const Estimate& estimate, Time cost, const Census& census);

}  // namespace astar::fast
