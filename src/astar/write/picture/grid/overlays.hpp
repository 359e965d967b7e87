#pragma once

#include <span>

#include "astar/write/picture/grid/grid_frame.hpp"
#include "astar/write/picture/paint/painter.hpp"

/// What is drawn over the colours of a grid's squares.
namespace astar {

/// Only the outline, if the squares are small.
void draw_grid_lines(Painter& painter, const GridFrame& frame);
void draw_thin_walls(Painter& painter, const GridFrame& frame);
/// Shading hides the colour of rough ground, so each such square also has its cost in a corner, or else may have a dot.
void draw_rough_marks(Painter& painter, const GridFrame& frame, bool with_dots);
/// An arrow in each square that can be left only one way.
void draw_one_way_arrows(Painter& painter, const GridFrame& frame);
/// A line along each side of a square that is too steep to climb.
void draw_cliffs(Painter& painter, const GridFrame& frame);
/// `next` has a square or `no_vertex` for each. Where squares are small, only some get an arrow.
void draw_flow(Painter& painter, const GridFrame& frame, std::span<const Vertex> next);

/// `share` of the usual width.
void draw_route_line(Painter& painter, const GridFrame& frame, std::span<const Vertex> route, double share);
/// A cheapest route hugs the walls, which a thick line would hide. The brush spreads over open squares only.
void brush_route(Painter& painter, const GridFrame& frame, std::span<const Vertex> route);
void draw_waypoints(Painter& painter, const GridFrame& frame, std::span<const Vertex> waypoints);

}  // namespace astar
