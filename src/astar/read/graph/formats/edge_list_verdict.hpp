#pragma once

#include "astar/read/format.hpp"

namespace astar::graph {

Verdict recognise_edge_list(const Source& source);

}  // namespace astar::graph
