#pragma once

#include <vector>

#include "astar/fast/wave/estimate.hpp"
#include "astar/fast/wave/wave.hpp"

namespace astar::fast::wave {

/// A*'s count when there is one goal and `route` costs what the start's estimate promised. The level may be most of
/// the maze, so it is counted a tile at a time rather than replayed. Patches that play no part are dropped.
std::uint64_t count_first_level(Wave& wave, const Estimate& estimate, const std::vector<Vertex>& route,
                                Vectors vectors);

}  // namespace astar::fast::wave
