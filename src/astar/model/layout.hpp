#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/georeference.hpp"
#include "astar/model/grid.hpp"
#include "astar/model/image.hpp"

namespace astar {

/// How cells with thin walls are drawn: `+---+` by default.
struct Lattice {
    char post = '+';
    int cell_width = 3;
    int cell_height = 1;
    /// Where in its cell a symbol stands.
    int mark_offset = 1;
};

/// How the user's file looked, so that a result can be drawn back into it. It has no effect on a search.
struct Layout {
    std::string start_mark = "S";
    std::string goal_mark = "G";
    std::string route_mark = "*";
    std::string floor_mark = ".";
    /// Squares whose marker was replaced by `--start` or `--goal`. They are drawn as floor.
    std::vector<Vertex> replaced_markers;
    /// So are these symbols, the marks of an earlier result.
    std::vector<std::string> erased_symbols;
    std::string expanded_mark = "o";
    /// Between two squares. A bar also goes at both ends of a row.
    std::string separator;
    Lattice lattice;

    /// The picture that the maze was read from, if any, and the pixel that is square (0,0).
    std::shared_ptr<const Image> picture;
    Square picture_corner;
    /// Known for a robot's map and an ESRI grid.
    std::optional<Georeference> georeference;

    /// False for a picture or a NumPy array, which has no text to draw a route into.
    bool is_text = true;
    /// The cells of a raster as they were written, by vertex, each ended by a line break. Empty for any other maze.
    Bytes written_cells;
    /// The heights that limit climbing, if any. Unlike costs, they may be negative.
    CostPlane heights;
};

}  // namespace astar
