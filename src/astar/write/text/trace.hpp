#pragma once

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// A line before each expansion: the open list in the order in which it will be taken, and the closed list newest
/// first.
void write_trace(Sink& out, const Problem& problem, const Recording& recording);

/// The same as a JSON array.
void write_json_trace(Sink& out, const Problem& problem, const Recording& recording);

}  // namespace astar
