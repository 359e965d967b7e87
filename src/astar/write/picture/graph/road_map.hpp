#pragma once

#include <span>
#include <utility>
#include <vector>

#include "astar/model/vertex.hpp"
#include "astar/write/picture/point.hpp"

namespace astar {

/// Two vertices that one edge or more joins, the lesser first.
using JoinedPair = std::pair<Vertex, Vertex>;

/// How many pairs of the straight lines cross. It takes time with the square of their number.
std::size_t crossings_of(std::span<const Point> centres, std::span<const JoinedPair> pairs);

/// Moves the vertices until their distances are close to the numbers of edges between them (stress majorisation), and
/// lays the result on its long side. Of several tries, from `first_guess` and from others, the one with the fewest
/// crossings wins. Each takes time with the square of the vertices.
std::vector<Point> road_map(std::span<const Point> first_guess, std::span<const JoinedPair> pairs);

}  // namespace astar
