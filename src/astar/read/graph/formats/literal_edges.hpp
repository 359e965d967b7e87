#pragma once

#include "astar/read/graph/builder.hpp"

namespace astar::graph {

enum class GraphLiteral {
    none,
    /// `{'A': {'B': 4}, 'B': [('C', 1)], 'C': ['A']}`
    neighbours,
    /// `[('A', 'B', 4)]`, `{('A', 'B'): 4}` or `[{"source": "A", "target": "B"}]`
    edges
};

/// What the first items of `list` show it to be. `is_meant` says that its name or a flag speaks of a graph.
GraphLiteral graph_literal_kind(const Literal& list, bool is_meant);

/// Adds the edges of such a list, and returns what the announcement says of their attributes.
std::string add_literal_edges(const Literal& list, GraphLiteral kind, Builder& builder);

}  // namespace astar::graph
