#pragma once

#include "astar/write/picture/drawing.hpp"
#include "astar/write/sink.hpp"

/// Each throws `Error` for more than its format can hold, or a library that this build lacks.
namespace astar {

void write_png(Sink& out, const Drawing& drawing);
void write_svg(Sink& out, const Drawing& drawing);
/// Returns the most steps that a frame moves on by: more than one if there were too many to show each.
std::size_t write_gif(Sink& out, const Drawing& drawing);

/// Throws unless enough frames of this size fit in a GIF.
void check_frame_size(Point size);

}  // namespace astar
