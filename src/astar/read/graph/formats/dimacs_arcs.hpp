#pragma once

#include <optional>
#include <string_view>

#include "astar/model/graph.hpp"

namespace astar::graph {

/// The quick way through the arcs of a DIMACS file, on several threads. `text` must be `count` lines `a FROM TO WEIGHT`
/// of whole numbers, with ends from 1 to `vertices`, and perhaps comments among them; else the result is empty.
std::optional<Graph> read_clean_arcs(std::string_view text, Vertex vertices, std::size_t count);

}  // namespace astar::graph
