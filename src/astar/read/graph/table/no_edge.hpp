#pragma once

#include "astar/read/graph/table/matrix.hpp"

namespace astar::graph {

/// Course code writes -1, 999 or the like for no edge. Empties the cells that hold such a number, and returns it; or
/// nothing, if there is none. Asks about one that could as well be a weight.
std::string empty_stand_ins(AdjacencyMatrix& matrix, const Source& source);

}  // namespace astar::graph
