#pragma once

#include <cstdint>

#include "astar/write/page/replayed.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// Each throws `Error` for more than a browser can show. They take no time, so call them before the work.
void check_page_size(std::uint64_t rows, std::uint64_t cols);
void check_page_size(const Problem& problem);
void check_page_length(std::uint64_t entries);

/// One HTML file that replays the searches side by side and needs nothing else.
void write_page(Sink& out, const Replayed& replayed);

}  // namespace astar
