#pragma once

#include "astar/fast/request.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar::fast::wave {

/// BFS on a chart of its own. Its count and its route depend on the order of the queue, so it keeps one.
Outcome breadth_first(const Problem& problem, const Request& request);

}  // namespace astar::fast::wave
