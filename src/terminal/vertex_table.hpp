#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "terminal/draw.hpp"
#include "terminal/playback.hpp"

namespace astar::terminal {

/// A graph as a table of its vertices, each with the g, h and f that the search has for it.
class VertexTable {
public:
    /// The columns are made wide enough for all of `playbacks`.
    VertexTable(const Graph& graph, std::span<const Playback> playbacks);

    Fit fit(Area area) const;
    /// Where not all have room, it shows the current vertex, then the open list in order, then the latest expanded.
    void draw(ScreenFrame& frame, Area area, const Scene& scene) const;

private:
    int numbers_width() const;
    int cell_width(Area area) const;
    std::string numbers_at(const Replay& replay, Vertex vertex) const;

    Vertex vertices_;
    int name_width_ = 1;
    /// Of g, h and f; zero for one that no search uses.
    std::array<std::size_t, 3> number_widths_{};
};

}  // namespace astar::terminal
