#pragma once

#include <span>
#include <string_view>

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// Throws unless a browser can show a map of this size. Worth calling before recording a search of it.
void check_page_size(const Problem& problem);

/// One HTML file that replays the searches side by side and needs nothing else. Throws `Error` if they are too long.
void write_page(Sink& out, std::string_view title, const Problem& problem, std::span<const Recording> recordings);

}  // namespace astar
