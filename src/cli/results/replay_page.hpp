#pragma once

#include "cli/results/save_result.hpp"

namespace astar::cli {

/// Records the searches behind the result, and writes the page that replays them.
void write_replay_page(Sink& out, const Result& result);

}  // namespace astar::cli
