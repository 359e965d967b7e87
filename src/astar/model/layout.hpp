#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"
#include "astar/model/image.hpp"

namespace astar {

/// How the user's file looked, so that a result can be drawn back into it. It has no effect on a search.
struct Layout {
    std::string start_mark = "S";
    std::string goal_mark = "G";
    std::string route_mark = "*";
    std::string floor_mark = ".";
    /// Squares whose marker was replaced by `--start` or `--goal`. They are drawn as floor.
    std::vector<Vertex> replaced_markers;

    /// The picture that the maze was read from, if any, and the pixel that is square (0,0).
    std::shared_ptr<const Image> picture;
    Square picture_corner;
    /// Known for a robot's map.
    std::optional<Decimal> metres_per_square;
};

}  // namespace astar
