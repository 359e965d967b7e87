#pragma once

#include <algorithm>

#include "terminal/draw.hpp"

namespace astar::terminal {

/// The cursor, and the window onto a maze that keeps it in sight.
class Viewport {
public:
    Viewport(int maze_rows, int maze_cols, Square cursor) : maze_{{}, maze_rows, maze_cols}, cursor_(cursor) {}

    Square cursor() const { return cursor_; }
    /// In squares.
    Area window() const { return window_; }
    /// Where the window is drawn.
    Area screen() const { return screen_; }
    Square to_screen(Square at) const {
        return screen_.corner + Square{at.row - window_.corner.row, (at.col - window_.corner.col) * tile_width};
    }
    Square to_maze(Square spot) const {
        return window_.corner + Square{spot.row - screen_.corner.row, (spot.col - screen_.corner.col) / tile_width};
    }

    void resize(Area screen) {
        screen_ = screen;
        window_.rows = std::clamp(screen.rows, 1, maze_.rows);
        window_.cols = std::clamp(screen.cols / tile_width, 1, maze_.cols);
        move_to(cursor_);
    }

    /// Or to the nearest square of the maze.
    void move_to(Square at) {
        cursor_ = nearest_in(maze_, at);
        place_window(window_.corner + (cursor_ - nearest_in(window_, cursor_)));
    }

    void scroll(Square by) {
        place_window(window_.corner + by);
        move_to(cursor_ + by);
    }

private:
    static Square nearest_in(Area area, Square at) {
        return {std::clamp(at.row, area.corner.row, area.corner.row + area.rows - 1),
                std::clamp(at.col, area.corner.col, area.corner.col + area.cols - 1)};
    }

    void place_window(Square corner) {
        window_.corner = nearest_in({{}, maze_.rows - window_.rows + 1, maze_.cols - window_.cols + 1}, corner);
    }

    Area maze_;
    Square cursor_;
    Area window_{{}, 1, 1};
    Area screen_;
};

}  // namespace astar::terminal
