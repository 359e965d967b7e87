#pragma once

#include "astar/write/picture/figure.hpp"
#include "astar/write/sink.hpp"

/// Each throws `Error` for more than its format can hold, or a library that this build lacks.
namespace astar {

void write_png(Sink& out, const Figure& figure);
void write_svg(Sink& out, const Figure& figure);
/// Returns how many steps of the film each frame moves on by: more than one if there were too many to show each.
std::size_t write_gif(Sink& out, const Film& film);

}  // namespace astar
