#pragma once

#include <vector>

#include "astar/model/graph.hpp"

namespace astar {

/// The vertices by their depth from `first`, ordered so that few edges cross. Depth ignores the direction of edges, so
/// no edge skips a layer. What is not joined to `first` starts again from the first layer.
std::vector<std::vector<Vertex>> layers_of(const Graph& graph, Vertex first);

}  // namespace astar
