#pragma once

#include "astar/read/read.hpp"
#include "astar/write/text/maze_text.hpp"
#include "cli/command.hpp"

/// The flags that commands share, and what they turn into.
namespace astar::cli {

/// `--start`, `--wall`, `--from`, …
FlagGroup input_flags();
/// `--cost`, `--moves`, `--clearance`, …: what a route may do and what it costs.
FlagGroup move_flags();
/// `--algo`, `--heuristic`, `--ties`, …: how to look for one.
FlagGroup search_flags();
/// `--style` and `--color`.
FlagGroup look_flags();

/// Loads the first operand (standard input if there is none), applies the flags above and prints the reader's notes.
Reading load_problem(const Arguments& arguments, Console& console, EndsNeeded ends_needed = EndsNeeded::both);

/// The same for bytes already in hand.
Reading read_with_flags(const Bytes& bytes, const std::string& path, const Arguments& arguments, Console& console,
                        EndsNeeded ends_needed = EndsNeeded::both);

/// The name of what `load_problem` loads, for titles.
std::string input_name(const Arguments& arguments);

TextLook text_look(const Arguments& arguments, const Console& console);

}  // namespace astar::cli
