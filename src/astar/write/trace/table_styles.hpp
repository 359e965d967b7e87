#pragma once

#include "astar/write/trace/trace.hpp"

/// The ways to write a `TraceTable`. Names stay text in each.
namespace astar {

void write_aligned_trace(Sink& out, const Trace& trace);
void write_markdown_trace(Sink& out, const Trace& trace);
/// For `\input`. It needs no package.
void write_latex_trace(Sink& out, const Trace& trace);
void write_csv_trace(Sink& out, const Trace& trace);

}  // namespace astar
