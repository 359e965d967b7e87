#pragma once

#include <span>

#include "astar/read/graph/builder.hpp"

namespace astar::graph {

enum class GraphLiteral {
    none,
    /// `{'A': {'B': 4}, 'B': [('C', 1)], 'C': ['A']}`
    neighbours,
    /// `[('A', 'B', 4)]`, `{('A', 'B'): 4}`, `[{"source": "A", "target": "B"}]` or `{"from": ["A"], "to": ["B"]}`
    edges,
    /// `[[1, 2], [3], [3], []]` or `[[(1, 4)], []]`: the neighbours of 0, 1, 2 and so on
    numbered_neighbours
};

/// What the first items of `list` show it to be. `is_meant` says that its name or a flag speaks of a graph.
GraphLiteral graph_literal_kind(const Literal& list, bool is_meant);

/// Whether `list` has a list of neighbours for each number. If all are pairs they are rather edges, unless `is_named`.
bool lists_numbered_neighbours(const Literal& list, bool is_named);

/// Adds the edges of such a list, and returns what the announcement says of their attributes.
std::string add_literal_edges(const Literal& list, GraphLiteral kind, Builder& builder);

/// The same for edges that are each their two ends, and then a weight or attributes.
std::string add_edges_of_parts(std::span<const std::vector<Literal>> edges, Builder& builder);

}  // namespace astar::graph
