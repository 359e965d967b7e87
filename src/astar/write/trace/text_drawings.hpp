#pragma once

#include <optional>

#include "astar/write/trace/search_tree.hpp"

/// The search at work, drawn in characters.
namespace astar {

/// A line for each node, under its parent. Rounds stand side by side for as long as they fit a terminal.
void write_tree_text(Sink& out, const SearchForest& forest, bool in_colour);

/// A grid with row and column numbers, or a list of the vertices that were reached, after the last step of `trace`.
void write_moment_text(Sink& out, const Trace& trace, std::optional<Label> label, bool in_colour);

}  // namespace astar
