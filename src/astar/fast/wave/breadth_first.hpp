#pragma once

#include "astar/fast/wave/tuning.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar::fast {

/// BFS on a chart of its own. Its count and its route depend on the order of the queue, so it keeps one.
Outcome breadth_first(const Problem& problem, const Tuning& tuning);

}  // namespace astar::fast
