#pragma once

#include "astar/model/grid.hpp"
#include "astar/write/picture/point.hpp"

namespace astar {

/// Where the squares of a grid lie in a picture.
struct GridFrame {
    /// The narrowest squares, in pixels, that have room for each detail.
    static constexpr int side_for_thin_walls = 4;
    static constexpr int side_for_a_dot = 6;
    static constexpr int side_for_an_arrow = 8;
    static constexpr int side_for_grid_lines = 12;
    static constexpr int side_for_labels = 28;
    static constexpr int side_for_costs = 40;

    const Grid& grid;
    /// The top left corner of square (0,0).
    Point origin;
    int side = 1;
    /// A length that still shows when the whole picture is shrunk to a screen.
    double visible_length = 1;

    Point span_of(Square squares) const { return Point{1.0 * squares.col, 1.0 * squares.row} * side; }
    Point corner_of(Square at) const { return origin + span_of(at); }
    Point centre_of(Square at) const { return corner_of(at) + Point{0.5, 0.5} * side; }
    Point centre_of(Vertex place) const { return centre_of(grid.square(place)); }
};

}  // namespace astar
