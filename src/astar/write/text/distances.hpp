#pragma once

#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// For a grid, aligned columns with `#` for a wall and `-` out of reach. For a graph, `name: cost` for each vertex.
void write_distances(Sink& out, const Problem& problem, const Distances& distances);
void write_json_distances(Sink& out, const Problem& problem, const Distances& distances);

}  // namespace astar
