#pragma once

#include <span>

#include "astar/model/grid.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// One symbol to be drawn on some squares, which may be in any order.
struct Overlay {
    std::span<const Vertex> squares;
    char symbol = '*';
};

/// Whether each code of the grid is its own symbol, so that its rows can be printed as they are.
bool is_verbatim(const Grid& grid);

/// Prints the rows of such a grid, each overlay on top of those before it.
void write_verbatim_rows(Sink& out, const Grid& grid, std::span<const Overlay> overlays);

}  // namespace astar
