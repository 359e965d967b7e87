#pragma once

#include "astar/write/picture/figure.hpp"
#include "astar/write/sink.hpp"

/// A figure as coloured text for other programs to lay out. A grid becomes the graph of its open squares. Both throw
/// `Error` for more than the other program takes.
namespace astar {

/// These throw at once where the writers are sure to.
void check_dot_size(const Problem& problem, std::size_t panels);
void check_mermaid_size(const Problem& problem, std::size_t panels);

void write_dot(Sink& out, const Figure& figure);
void write_mermaid(Sink& out, const Figure& figure);

}  // namespace astar
