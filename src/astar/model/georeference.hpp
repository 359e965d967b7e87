#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"

namespace astar {

/// Map coordinates, in metres or whatever else the map is measured in.
struct MapPoint {
    double x = 0;
    double y = 0;
};

/// Where a grid lies in the world, as a ROS map or an ESRI grid gives it.
struct Georeference {
    int rows = 0;
    int cols = 0;
    /// Of one square, in map units.
    Decimal square_width = Decimal::whole(1);
    Decimal square_height = Decimal::whole(1);
    /// The bottom left corner of the grid.
    MapPoint corner;
    /// How far the grid is turned about that corner, in radians anticlockwise.
    double yaw = 0;
    /// For messages. An ESRI grid doesn't name its own.
    std::string unit = "m";

    MapPoint centre_of(Square at) const;
    /// Empty off the map. A square includes its bottom and left edges, and the map all four.
    std::optional<Square> square_at(MapPoint point) const;
    /// A coordinate or a length, to a millionth of a square or better, without trailing zeros.
    std::string spell(double amount) const;
};

/// Reads `1.5m,-2m`, with or without brackets and blanks. Empty if `text` is anything else.
std::optional<MapPoint> parse_map_point(std::string_view text);

}  // namespace astar
