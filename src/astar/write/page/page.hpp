#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// Throw unless a browser can show a map of this size. They take no time, so call them before any work.
void check_page_size(std::uint64_t rows, std::uint64_t cols);
void check_page_size(const Problem& problem);

/// One HTML file that replays the searches side by side and needs nothing else. Throws `Error` if they are too long.
void write_page(Sink& out, std::string_view title, const Problem& problem, std::span<const Recording> recordings);

}  // namespace astar
