#pragma once

#include <span>

#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// For a grid, aligned columns with `#` for a wall and `-` out of reach. For a graph, `name: cost` for each vertex.
void write_distances(Sink& out, const Problem& problem, const Distances& distances);
void write_json_distances(Sink& out, const Problem& problem, const Distances& distances);

/// The same two for a flow field: `U`, `DR` and so on, with `G` at a goal; or the next vertex, a goal naming itself.
void write_flow(Sink& out, const Problem& problem, std::span<const Vertex> next);
void write_json_flow(Sink& out, const Problem& problem, std::span<const Vertex> next);

/// A grid's rows with an empty cell out of reach, or a row for each vertex of a graph.
void write_csv_distances(Sink& out, const Problem& problem, const Distances& distances);
void write_csv_flow(Sink& out, const Problem& problem, std::span<const Vertex> next);

}  // namespace astar
