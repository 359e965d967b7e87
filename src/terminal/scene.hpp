#pragma once

#include <span>
#include <vector>

#include "astar/model/problem.hpp"
#include "astar/model/replay.hpp"
#include "terminal/frame.hpp"
#include "terminal/relief.hpp"

namespace astar::terminal {

/// One moment of a search.
struct Scene {
    const Problem& problem;
    const Relief& relief;
    /// Null: only the route is known.
    const Replay* replay = nullptr;
    std::vector<Vertex> route;
};

/// A maze is drawn in tiles: one for each square and, if it has thin walls, one for each wall and post.
Area tiles_of(const Grid& grid);
Square tile_of(const Grid& grid, Square at);
/// A wall or a post counts as the cell before it.
Square square_of(const Grid& grid, Square tile);

/// The paints of a window of tiles, row by row, one for each block of `scale` × `scale` tiles. The window's size is
/// in blocks, all of which must touch the maze. The time taken grows with that size and the route, not with the maze.
std::vector<Paint> paint_tiles(const Scene& scene, Area window, int scale);

/// The paints of these vertices of a graph.
std::vector<Paint> paint_vertices(const Scene& scene, std::span<const Vertex> vertices);

/// The place of the latest step, or `no_vertex` before the first and after the last of a search that found a route.
Vertex current_place(const Scene& scene);

}  // namespace astar::terminal
