#pragma once

#include "astar/model/outcome.hpp"
#include "astar/read/read.hpp"
#include "cli/command.hpp"

/// Notes on standard error about a result that may surprise, each with the flag that changes it.
namespace astar::cli {

/// Where h is not the one the user asked for.
void advise_on_estimate(Console& console, const Problem& problem);

void advise_on_missing_route(const Arguments& arguments, Console& console, const Problem& problem);

/// Both of those, and why A*'s route is dearer than Dijkstra's, and a route's length in metres.
void advise_on_solution(const Arguments& arguments, Console& console, const Reading& reading, const Solution& solution);

}  // namespace astar::cli
