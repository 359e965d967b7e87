#pragma once

#include "astar/generate/homework.hpp"
#include "cli/command.hpp"

namespace astar::cli {
namespace flag {

inline constexpr WholeFlag problem_count{"--count", 1, 10'000, "so many different problems, and their answer key"};

}  // namespace flag

/// `--count`, `--unique`, `--differ` and `--exposes`.
FlagGroup homework_flags();

Wishes homework_wishes(const Arguments& arguments);

}  // namespace astar::cli
