#pragma once

#include <vector>

#include "astar/read/read.hpp"
#include "cli/command.hpp"

/// The flags for real maps. They are listed and applied with those of `move_flags`.
namespace astar::cli {
namespace flag {

inline constexpr TextFlag one_way{"--one-way", "CHAR=WAY", "a symbol left only by u, d, l or r; repeatable"};
inline constexpr NumberFlag max_climb{
    "--max-climb", {}, NumberFlag::largest, "values are heights; a step may rise by N"};
inline constexpr TextFlag grey_costs{"--grey-costs", "BLACK,WHITE", "a picture's greys cost between these two"};
inline constexpr auto unknown = choice_flag<UnknownSpace>(
    "--unknown", {{"closed", UnknownSpace::closed, "wall"}, {"open", UnknownSpace::open, "free"}},
    "a ROS map's unknown space");
inline constexpr TextFlag clearance{"--clearance", "N", "close squares within N of a wall: 2, 0.3m, 4px"};
inline constexpr TextFlag inflate{"--inflate", "R", "squares within R of a wall cost more"};

}  // namespace flag

/// Only a job that needs a start and no goal may have several starts.
MapOptions map_options(const Arguments& arguments, EndsNeeded ends_needed);

/// The problem's start and all that `--start` names, ascending.
std::vector<Vertex> all_starts(const Reading& reading, const Arguments& arguments);

/// Applies `--clearance`, and then `--inflate`.
void keep_from_walls(Reading& reading, const ReadOptions& options, const Arguments& arguments);

}  // namespace astar::cli
