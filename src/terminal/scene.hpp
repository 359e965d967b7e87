#pragma once

#include <vector>

#include "astar/model/problem.hpp"
#include "astar/model/replay.hpp"
#include "terminal/frame.hpp"

namespace astar::terminal {

/// One moment of a search.
struct Scene {
    const Problem& problem;
    /// Null: only the route is known.
    const Replay* replay = nullptr;
    std::vector<Vertex> route;
};

/// A maze is drawn in tiles: one for each square and, if it has thin walls, one for each wall and post.
Area tiles_of(const Grid& grid);

/// The paints of a window of tiles, row by row, one for each block of `scale` × `scale` tiles. The window's size is
/// in blocks, all of which must touch the maze. The time taken grows with that size and the route, not with the maze.
std::vector<Paint> paint_tiles(const Scene& scene, Area window, int scale);

/// The paints of `count` vertices of a graph, from `first` on.
std::vector<Paint> paint_vertices(const Scene& scene, Vertex first, Vertex count);

/// The place of the latest step, or `no_vertex` before the first and after the last.
Vertex current_place(const Scene& scene);

}  // namespace astar::terminal
