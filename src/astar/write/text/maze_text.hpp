#pragma once

#include <span>

#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

enum class Style { plain, boxed };

struct TextLook {
    Style style = Style::plain;
    bool colour = false;
};

/// Draws the problem's grid in the user's own symbols, with the ends, the route and the expanded squares marked.
void write_maze(Sink& out, const Problem& problem, const Layout& layout, const TextLook& look,
                std::span<const Vertex> route = {}, std::span<const Vertex> expanded = {});

}  // namespace astar
