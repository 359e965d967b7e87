#pragma once

#include "astar/read/graph/table/columns.hpp"

/// The counts of vertices and edges that stand above a list of edges. Fewer edges than they promise are an error.
namespace astar::graph {

/// Whether `row` counts what is in `rest`: `5 7`, `5 7 1` with a source, or Matrix Market's `5 5 7`. Asks if it could
/// be an edge.
bool is_size_line(const TableRow& row, std::string_view rest, const RowReader& reader, const EdgeColumns& columns,
                  const Source& source);

/// Against a count on a line of its own below that of the vertices, or in a remark such as SNAP's `# Edges: 9`.
void check_edge_count(std::span<const TableRow> above, std::size_t edges, const Source& source);

/// The start and the goal, alone on a line.
bool is_query(const TableRow& row, const ReadOptions& options);

}  // namespace astar::graph
