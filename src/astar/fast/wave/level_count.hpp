#pragma once

#include <vector>

#include "astar/fast/wave/estimate.hpp"
#include "astar/fast/wave/wave.hpp"

namespace astar::fast::wave {

/// The expanded squares of a wave, split by whether g + h is below the route's cost or equal to it.
struct LevelCount {
    std::uint64_t below = 0;
    std::vector<Patch> level;
    /// By tile: whether it has a square below. Tiles far from the level may be left out.
    std::vector<bool> has_below;
};

/// An estimate without goals stands for h = 0.
LevelCount count_levels(const Wave& wave, const Estimate& estimate, Time cost, Vectors vectors);

}  // namespace astar::fast::wave
