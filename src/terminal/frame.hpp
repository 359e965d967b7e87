#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "astar/model/grid.hpp"

namespace astar::terminal {

/// A colour of the palette, or `none` for the terminal's own. Where paints share a spot, the later one shows.
enum class Paint : std::uint8_t {
    none,
    floor,
    /// A raster has four levels of ground, and other mazes have floor and rough.
    slightly_rough,
    rough,
    very_rough,
    wall,
    dropped,
    closed_backward,
    closed,
    open_backward,
    open,
    route,
    current,
    goal,
    start
};

/// What stands for a paint where there is no colour.
constexpr char mark_of(Paint paint) { return " .,~%#x=o-+*@GS"[static_cast<std::size_t>(paint)]; }

/// A rectangle of a screen or of a maze.
struct Area {
    Square corner;
    int rows = 0;
    int cols = 0;

    bool contains(Square at) const {
        const Square inside = at - corner;
        return inside.row >= 0 && inside.row < rows && inside.col >= 0 && inside.col < cols;
    }
};

struct TextPatch {
    Square at;
    /// Printable UTF-8.
    std::string text;
    Paint fill = Paint::none;
    /// Empty: whatever is legible on the fill.
    std::optional<Paint> ink;
    bool bold = false;
};

/// One screenful, as plain data.
struct ScreenFrame {
    int rows = 0;
    int cols = 0;
    bool colour = false;
    /// Later ones cover earlier ones.
    std::vector<TextPatch> patches;

    /// Keeps what fits on the screen and in `width` columns.
    void put(TextPatch patch, int width = INT32_MAX);
};

}  // namespace astar::terminal
