#pragma once

#include <string_view>
#include <vector>

#include "astar/model/claim.hpp"
#include "astar/model/layout.hpp"

namespace astar {

/// The places where a text shows a maze.
struct Drawings {
    /// The one that looks most like a solved maze comes first.
    std::vector<DrawnRoute> routes;
    /// The lines that are surely the maze, and so hold no words.
    std::vector<std::string_view> texts;
};

Drawings find_drawings(std::string_view text, const Grid& grid, const Layout& layout);

}  // namespace astar
