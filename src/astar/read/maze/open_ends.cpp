#include "astar/read/maze/open_ends.hpp"

#include <algorithm>

#include "astar/text/format.hpp"

namespace astar::maze {

std::optional<OpenEnds> find_open_ends(const Sheet& sheet, const Grid& grid) {
    return astar::find_open_ends(grid, !sheet.is_padded);
}

std::string example_ends(const Sheet& sheet, const Grid& grid, bool wants_start, bool wants_goal) {
    if (wants_start && wants_goal && !sheet.usual_ends.empty()) return sheet.usual_ends;
    return astar::example_ends(grid, {wants_start, wants_goal});
}

}  // namespace astar::maze
