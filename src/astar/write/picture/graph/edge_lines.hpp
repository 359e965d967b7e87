#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "astar/model/graph.hpp"
#include "astar/write/picture/point.hpp"

namespace astar {

/// A vertex as it is drawn: a box whose left and right ends are half circles.
struct VertexPill {
    Point centre;
    Point size;

    bool is_dot() const { return size.y < 20; }
    /// Less than 0 inside it.
    double distance_to(Point point) const {
        const Point offset = point - centre;
        return Point{std::max(0.0, std::abs(offset.x) - (size.x - size.y) / 2), offset.y}.length() - size.y / 2;
    }
};

struct EdgeLine {
    /// From the rim of one vertex to the rim of the other.
    std::vector<Point> points;
    /// Where nothing else comes close, so that a weight is not taken for another's.
    Point weight_spot;
};

/// A line for each edge. It bends to miss other edges between the same two vertices, and vertices in its way.
std::vector<EdgeLine> edge_lines(std::span<const Edge> edges, std::span<const VertexPill> pills);

}  // namespace astar
