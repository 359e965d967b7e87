#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "astar/model/problem.hpp"
#include "astar/write/picture/point.hpp"

/// Where the vertices of a graph are drawn.
namespace astar {

constexpr double vertex_name_size = 18;
constexpr double vertex_remark_size = 14;

/// Of the pill that holds a name, and under it a remark of this width, if that is not 0.
Point vertex_size(std::string_view name, double remark_width);

/// A large graph with positions, such as a network of roads, has no room for names.
bool is_drawn_as_dots(const Graph& graph);

/// In pixels, with y downwards, and far enough apart for pills of these sizes. They follow the file's positions, if it
/// has any. Otherwise they stand in layers from the start, or as on a road map where that is clearer.
std::vector<Point> vertex_centres(const Problem& problem, std::span<const Point> sizes);
/// With room for each name and a short remark.
std::vector<Point> vertex_centres(const Problem& problem);

}  // namespace astar
