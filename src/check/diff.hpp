#pragma once

#include <string>
#include <string_view>

namespace astar {

/// The hunks of a unified diff, with three lines of context; empty if the lines are the same.
/// `first_line` is the number that the first line of both texts goes by.
std::string unified_diff(std::string_view before, std::string_view after, std::size_t first_line = 1);

}  // namespace astar
