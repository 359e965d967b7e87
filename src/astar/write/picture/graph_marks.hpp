#pragma once

#include <span>
#include <string>
#include <vector>

#include "astar/write/picture/figure.hpp"

/// What the pictures of a graph share with its Graphviz and Mermaid text.
namespace astar {

/// For each edge, whether the route takes it.
std::vector<bool> edges_on_route(std::span<const Edge> edges, std::span<const Vertex> route);

/// Whether any weight is not 1, and so worth showing.
bool is_weighted(std::span<const Edge> edges);

/// The panel's label of the place, or else its estimate; often empty.
std::string remark_at(const Problem& problem, const Panel& panel, Vertex place);

}  // namespace astar
