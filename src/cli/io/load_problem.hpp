#pragma once

#include "cli/flags/input_flags.hpp"
#include "cli/flags/move_flags.hpp"
#include "cli/flags/search_flags.hpp"

namespace astar::cli {

/// Loads the first operand (standard input if there is none), applies the input, move and search flags, and prints the
/// reader's notes.
Reading load_problem(const Arguments& arguments, Console& console, EndsNeeded ends_needed = EndsNeeded::both);

/// The same with the ends that `solve` would find, if it would find any.
Reading load_problem_with_any_ends(const Arguments& arguments, Console& console);

/// `load_problem` for bytes already in hand.
Reading read_with_flags(const Bytes& bytes, const std::string& path, const Arguments& arguments, Console& console,
                        EndsNeeded ends_needed = EndsNeeded::both);

/// The name of what `load_problem` loads, for titles.
std::string input_name(const Arguments& arguments);

}  // namespace astar::cli
