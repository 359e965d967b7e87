#pragma once

#include <vector>

#include "astar/fast/wave/level_count.hpp"

namespace astar::fast::wave {

/// What A* does among the squares whose f is the route's cost.
struct LastLevel {
    std::uint64_t expanded = 0;
    /// The end of the route, from a goal back to a seed.
    std::vector<Place> ending;
};

/// The squares that are expanded get marked on the chart.
LastLevel replay_last_level(Chart& chart, const Estimate& estimate, Time cost, const LevelCount& counted);

}  // namespace astar::fast::wave
