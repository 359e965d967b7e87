#pragma once

#include "astar/read/graph/table/rows.hpp"

namespace astar::graph {

/// For edges that no one separator splits: `A, B: 4`, `A to B: 4`, `c(A, B) = 4` or `AB 4`. Null unless most of `rows`
/// are such.
LineSplitter splitter_of_typed_edges(std::span<const TableRow> rows);

/// For columns that are lined up with blanks, although their names hold blanks too. Null unless `rows`, which were
/// split at every blank, are such.
LineSplitter splitter_of_wide_gaps(std::span<const TableRow> rows);

}  // namespace astar::graph
