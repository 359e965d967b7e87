#pragma once

#include <span>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/literal_kind.hpp"

namespace astar::graph {

/// Adds the edges of a list of this kind, and returns what the announcement says of their attributes. Numbered ends may
/// be places among the `listed` vertices.
std::string add_literal_edges(const Literal& list, GraphLiteral kind, std::span<const Field> listed, Builder& builder);

/// The same for edges that are each their two ends, and then a weight or attributes. A single part is an
/// entry of a dictionary of neighbours.
std::string add_edges_of_parts(std::span<const std::vector<Literal>> edges, Builder& builder);

}  // namespace astar::graph
