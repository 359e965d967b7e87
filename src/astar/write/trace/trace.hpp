#pragma once

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// `lists` is a line before each expansion: the open list in the order in which it will be taken, and the closed list
/// newest first. The others are the table of a solution sheet, with the frontier after each expansion.
enum class TraceStyle { lists, table, markdown, latex, csv };

/// The first `steps` steps of a recorded search.
struct Trace {
    const Problem& problem;
    const Recording& recording;
    std::size_t steps = SIZE_MAX;
};

void write_trace(Sink& out, const Trace& trace, TraceStyle style);

/// One line of the style `lists`, for after the last step.
void write_last_lists(Sink& out, const Trace& trace);

/// The lists before each expansion, as a JSON array.
void write_json_trace(Sink& out, const Trace& trace);

}  // namespace astar
