#pragma once

#include <span>

#include "astar/model/problem.hpp"
#include "cli/command.hpp"

namespace astar::cli {

/// `--animate` and `--speed`.
FlagGroup animation_flags();

/// `--speed`, in steps a second.
std::optional<double> chosen_speed(const Arguments& arguments);

/// With `--animate` on a terminal, plays the searches side by side. They must be of one map. If they can't be played,
/// a note says why, so that the result can still follow.
void animate_if_asked(const Arguments& arguments, Console& console, std::span<const Problem> problems);

}  // namespace astar::cli
