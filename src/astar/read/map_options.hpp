#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"

namespace astar {

/// What a picture's black and its white cost. The greys lie in proportion between them.
struct GreyCosts {
    Decimal black;
    Decimal white;
};

/// A symbol that is floor, and can be left only one way.
struct OneWay {
    std::string symbol;
    Direction way = Direction::up;
};

enum class UnknownSpace { closed, open };

/// What the user said about a raster, a picture or a robot's map. Each member is the flag of that name.
struct MapOptions {
    std::optional<GreyCosts> grey_costs;
    std::optional<Decimal> max_climb;
    std::vector<OneWay> one_way;
    std::optional<UnknownSpace> unknown;
    /// A goal may be in a wall.
    bool nearest = false;
    /// Every `--start`, for a job that spreads from several. A symbol among them may stand on many squares.
    std::vector<std::string> starts;
};

}  // namespace astar
