#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/layout.hpp"
#include "astar/read/maze/symbol_grid.hpp"

namespace astar {

/// The rows of a text, each of `cols` cells, without its title, its margins or its row and column numbers.
struct CellMatrix {
    int rows = 0;
    int cols = 0;
    /// The different cells as they are written, up to a hundred and more. An empty one is a blank.
    std::vector<maze::Symbol> kinds;
    /// Replaces `cells` with views into the source, without quotes or blanks round them.
    std::function<void(int row, std::vector<std::string_view>& cells)> split_row;
    Layout layout;
    /// For the announcement: how the text was taken apart.
    std::vector<std::string> remarks;
};

}  // namespace astar
