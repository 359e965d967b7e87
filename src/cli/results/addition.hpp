#pragma once

#include <functional>

#include "astar/model/outcome.hpp"
#include "astar/read/read.hpp"
#include "astar/write/text/maze_text.hpp"
#include "cli/command.hpp"

namespace astar::cli {

/// What `solve` has in hand after the search. It outlives every `Addition` made from it.
struct Solved {
    const Arguments& arguments;
    Console& console;
    const Reading& reading;
    const Solution& solution;
    std::optional<Tally> plain_dijkstra;
};

/// What a flag adds to the result of `solve`. Any part may be empty, and may be written more than once.
struct Addition {
    /// Whole lines, above the three.
    std::function<void(Sink&)> write_lines{};
    /// Members of the JSON object, each with a comma before it.
    std::function<void(Sink&)> write_members{};
    /// Drawn in place of the maze.
    std::function<void(Sink&, const TextLook&)> write_drawing{};
    /// For `Result::waypoints`.
    std::vector<Vertex> waypoints{};
};

}  // namespace astar::cli
