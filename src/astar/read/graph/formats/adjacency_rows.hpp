#pragma once

#include <string_view>
#include <vector>

#include "astar/read/graph/fields.hpp"

namespace astar::graph {

/// A line of an adjacency list, taken apart.
struct Adjacency {
    std::string_view line;
    Field vertex;
    std::vector<NameAndNumber> neighbours;
    /// Or an arrow in its place.
    bool has_colon = false;
    /// What follows the colon.
    std::string_view list;
    bool has_joined_pairs = false;
    /// The 366 of `Arad 366 Zerind 75 Sibiu 140`, or of `Arad (h=366): Zerind 75`.
    std::string_view estimate;
};

/// The first `most` lines of `text` that are no blank line, rule, statement or heading.
std::vector<Adjacency> adjacencies_in(std::string_view text, std::size_t most);

/// Whether `line` is like `Node,N1,N2` or `City,Neighbour 1,Distance 1,…`.
bool heads_neighbours(std::string_view line);

}  // namespace astar::graph
