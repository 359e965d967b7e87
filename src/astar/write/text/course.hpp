#pragma once

#include <span>
#include <string>

#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

/// A route or its waypoints as something to drive: its length, and its map coordinates.
namespace astar {

/// In straight lines from centre to centre; in map units if the map has a scale, and otherwise in squares.
double length_along(const Grid& grid, const Layout& layout, std::span<const Vertex> places);

/// That length for a sentence: `4.27 m`, `12.5 squares`.
std::string spell_length(const Grid& grid, const Layout& layout, std::span<const Vertex> places);

/// With a scale, the JSON members `length` and `map_path`, each after a comma. Nothing otherwise.
void write_map_route_members(Sink& out, const Problem& problem, const Layout& layout, std::span<const Vertex> route);

/// Likewise `waypoints` and `waypoints_length` and, with a scale, `map_waypoints`.
void write_waypoint_members(Sink& out, const Problem& problem, const Layout& layout, std::span<const Vertex> waypoints);

}  // namespace astar
