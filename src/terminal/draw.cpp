#include "terminal/draw.hpp"

#include <algorithm>

namespace astar::terminal {
namespace {

/// In colour a character holds two dots, one above the other.
void draw_dots(ScreenFrame& frame, Square at, const Scene& scene, int scale) {
    const Area tiles = tiles_of(*scene.problem.grid());
    const Area dots{{}, divide_up(tiles.rows, scale), divide_up(tiles.cols, scale)};
    const std::vector<Paint> paints = paint_tiles(scene, dots, scale);
    for (int row = 0; row < dots.rows; row += frame.colour ? 2 : 1) {
        for (int col = 0; col < dots.cols; ++col) {
            const Paint upper = paints[row * dots.cols + col];
            const Paint lower = row + 1 < dots.rows ? paints[(row + 1) * dots.cols + col] : Paint::none;
            frame.put(frame.colour ? TextPatch{at + Square{row / 2, col}, "▀", lower, upper}
                                   : TextPatch{at + Square{row, col}, {mark_of(upper)}});
        }
    }
}

}  // namespace

/// The mark of the search, then that of the ground. In colour the fill says enough, and most marks are hidden in it,
/// though still there for whoever copies the screen.
TextPatch tile_patch(const ScreenFrame& frame, Square at, Paint paint, char ground) {
    const bool is_bare = paint < Paint::wall;
    const bool is_explored = paint == Paint::open || paint == Paint::closed;
    const bool shows_ground = ground != ' ' && (is_bare || (frame.colour && is_explored));
    TextPatch patch{at, {shows_ground ? ground : mark_of(paint), paint == Paint::wall ? '#' : ground}, paint};
    if (shows_ground && ground != '~') patch.text[0] = ' ';
    if (!shows_ground && (is_bare || is_explored || paint == Paint::wall)) patch.ink = paint;
    patch.bold = paint >= Paint::route;
    return patch;
}

Fit fit_maze(const Grid& grid, Area area, bool colour) {
    const int rows = std::max(area.rows, 1);
    const int cols = std::max(area.cols, 1);
    const Area tiles = tiles_of(grid);
    if (tiles.rows <= rows && tiles.cols <= cols / tile_width) return {0, tiles.rows, tiles.cols * tile_width};
    const int dots_to_a_row = colour ? 2 : 1;
    const int scale = std::max(divide_up(tiles.rows, rows * dots_to_a_row), divide_up(tiles.cols, cols));
    return {scale, divide_up(divide_up(tiles.rows, scale), dots_to_a_row), divide_up(tiles.cols, scale)};
}

void draw_maze(ScreenFrame& frame, Area area, const Scene& scene) {
    const Grid& grid = *scene.problem.grid();
    const Fit fit = fit_maze(grid, area, frame.colour);
    if (fit.shrink == 0) return draw_tiles(frame, area.corner, scene, tiles_of(grid));
    draw_dots(frame, area.corner, scene, fit.shrink);
}

void draw_tiles(ScreenFrame& frame, Square at, const Scene& scene, Area window) {
    const Grid& grid = *scene.problem.grid();
    const std::vector<Paint> paints = paint_tiles(scene, window, 1);
    for (int row = 0; row < window.rows; ++row) {
        for (int col = 0; col < window.cols; ++col) {
            const Square tile = window.corner + Square{row, col};
            const Square square = square_of(grid, tile);
            const char ground = tile_of(grid, square) == tile ? scene.relief.mark(square) : ' ';
            frame.put(tile_patch(frame, at + Square{row, col * tile_width}, paints[row * window.cols + col], ground));
        }
    }
}

}  // namespace astar::terminal
