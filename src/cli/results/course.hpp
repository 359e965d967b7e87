#pragma once

#include "cli/results/addition.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag smooth{"--smooth", "also list a few waypoints, joined by straight lines"};

}  // namespace flag

/// The waypoints of `--smooth` and, on a map with a scale, the route in map units. Says their lengths on the console.
Addition course_of(const Solved& solved);

}  // namespace astar::cli
