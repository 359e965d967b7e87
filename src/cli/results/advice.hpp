#pragma once

#include "astar/model/outcome.hpp"
#include "astar/read/read.hpp"
#include "cli/results/addition.hpp"

/// Notes on standard error about a result that may surprise, each with the flag that changes it.
namespace astar::cli {

/// Where h is not the one the user asked for.
void advise_on_estimate(Console& console, const Problem& problem);

void advise_on_missing_route(const Arguments& arguments, Console& console, const Problem& problem);

/// Both of those, what kept a search from a route that exists, and why A*'s route is dearer than Dijkstra's.
void advise_on_solution(const Solved& solved);

}  // namespace astar::cli
