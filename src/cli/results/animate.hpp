#pragma once

#include <span>

#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "cli/command.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag animate{"--animate", "play the search in the terminal first"};
inline constexpr NumberFlag speed{
    "--speed", {1, 1}, Decimal::whole(1'000'000'000), "steps a second (default: to suit the search)"};

}  // namespace flag

/// `--animate` and `--speed`.
FlagGroup animation_flags();

/// `--speed`, in steps a second.
std::optional<double> chosen_speed(const Arguments& arguments);

/// With `--animate` on a terminal, plays the searches side by side. They must be of one map. If they can't be played,
/// a note says why, so that the result can still follow.
void animate_if_asked(const Arguments& arguments, Console& console, std::span<const Problem> problems,
                      const Layout& layout);

}  // namespace astar::cli
