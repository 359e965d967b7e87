#pragma once

#include <cstdint>

namespace astar {

/// A square (row × columns + column) or a graph's vertex. The numbering is the last tie-break of a search.
using Vertex = std::uint32_t;

constexpr Vertex no_vertex = UINT32_MAX;

}  // namespace astar
