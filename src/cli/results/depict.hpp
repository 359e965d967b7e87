#pragma once

#include <vector>

#include "astar/write/picture/figure.hpp"
#include "cli/results/save_result.hpp"

/// Runs whatever searches a picture of a result needs, since nothing that draws may search.
namespace astar::cli {

/// A comparison is always shaded, because what was expanded is what differs.
Figure figure_of(const Result& result, bool show_expanded);

/// The searches behind the result. Distances are Dijkstra's search with no goal to stop it.
std::vector<Problem> searches_of(const Result& result);

std::vector<Recording> recordings_of(const Result& result);

}  // namespace astar::cli
