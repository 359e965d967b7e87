#pragma once

#include "terminal/frame.hpp"
#include "terminal/scene.hpp"

namespace astar::terminal {

/// Columns to a tile at full size, which makes it about square.
constexpr int tile_width = 2;

/// How a whole map fits into an area of the screen.
struct Fit {
    /// 0 at full size; otherwise how many tiles across one dot stands for, or how many pages a graph takes.
    int shrink = 0;
    int rows = 0;
    int cols = 0;
};

Fit fit_map(const Problem& problem, Area area, bool colour);

/// Draws a whole maze, shrunk if it must be, or the page of a graph's vertices that the search is on.
void draw_map(Frame& frame, Area area, const Scene& scene);

/// Draws a window of tiles at full size.
void draw_tiles(Frame& frame, Square at, const Scene& scene, Area window);

int legend_rows(int screen_cols);
void draw_legend(Frame& frame, int row);

}  // namespace astar::terminal
