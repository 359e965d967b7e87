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

Fit fit_maze(const Grid& grid, Area area, bool colour);

/// Draws a whole maze, shrunk if it must be.
void draw_maze(ScreenFrame& frame, Area area, const Scene& scene);

/// Draws a window of tiles at full size.
void draw_tiles(ScreenFrame& frame, Square at, const Scene& scene, Area window);

/// `ground` is the mark of what lies under the paint, or a blank.
TextPatch tile_patch(const ScreenFrame& frame, Square at, Paint paint, char ground);

constexpr int divide_up(std::int64_t total, std::int64_t part) { return static_cast<int>((total + part - 1) / part); }

}  // namespace astar::terminal
