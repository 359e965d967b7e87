#pragma once

#include <optional>
#include <string_view>

#include "astar/read/format.hpp"

namespace astar::maze {

/// Where the walls of a drawing may stand.
struct DrawnLattice {
    /// From the top line on.
    std::string_view text;
    /// In characters: up to the first corner, and from one corner to the next.
    std::size_t indent = 0;
    std::size_t pitch = 0;
    std::size_t cols = 0;
    /// In lines, from one corner to the one below.
    std::size_t period = 2;
    /// What stands at every corner, if one character does.
    char post = 0;
    /// The wall below a cell is `_` in the cell's own last line.
    bool is_underscored = false;
    /// If not, each character might as well be a square.
    bool is_certain = true;

    /// The column of the first post that `line` lacks, if any.
    std::optional<std::size_t> missing_post(std::string_view line) const;
};

/// Whether the line begins or ends with a wall or a post, and has no words.
bool is_drawn(std::string_view line, char post);

/// The lattice that the top of the drawing fits, if there is one.
std::optional<DrawnLattice> find_lattice(const Source& source);

}  // namespace astar::maze
