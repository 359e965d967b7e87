#pragma once

#include <optional>
#include <string_view>

#include "astar/model/grid.hpp"

namespace astar {

/// Reads `R,C`, with or without brackets and blanks. Empty if `text` is not two whole numbers.
std::optional<Square> parse_square(std::string_view text);

/// The vertex at `asked`, whose negative numbers count from the end. Throws if it is off the maze or a wall, saying
/// so where swapping the numbers would fit. `role` is "start" or "goal".
Vertex place_end(const Grid& grid, Square asked, std::string_view role);

}  // namespace astar
