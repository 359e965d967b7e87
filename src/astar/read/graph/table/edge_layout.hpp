#pragma once

#include "astar/read/graph/table/edge_sample.hpp"

namespace astar::graph {

/// How the lines of an edge list are laid out, as its opening shows. Making it never throws.
struct EdgeLayout {
    EdgeLayout(std::string_view opening, const ReadOptions& options);

    RowReader reader;
    /// The rows of the opening that are not comments or statements, nor the header or above it.
    std::vector<TableRow> body;
    /// Those of them that have the usual shape.
    EdgeSample sample;
    /// The line that names the columns; empty if there is none.
    std::string_view header;
    /// Each line ends in a dictionary, as networkx writes it.
    bool has_attributes = false;
    /// Its lines are such as `A to B: 4`.
    bool has_typed_edges = false;
};

bool ends_in_attributes(const TableRow& row);

}  // namespace astar::graph
