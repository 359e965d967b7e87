#pragma once

#include <optional>
#include <string>

#include "astar/read/ends.hpp"
#include "astar/read/maze/sheet.hpp"

namespace astar::maze {

/// The top left and bottom right corners of a grid of symbols if both are open, else the middles of exactly two gaps
/// in a border that needed no padding.
std::optional<OpenEnds> find_open_ends(const Sheet& sheet, const Grid& grid);

/// Flags for the ends that are wanted, with squares that would do.
std::string example_ends(const Sheet& sheet, const Grid& grid, bool wants_start, bool wants_goal);

}  // namespace astar::maze
