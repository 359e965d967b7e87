#include "terminal/scene.hpp"

#include <algorithm>
#include <unordered_map>

namespace astar::terminal {
namespace {

Paint paint_of_place(const Scene& scene, Vertex place, Paint ground) {
    const NodeId node = scene.replay != nullptr ? scene.replay->node_at(place) : no_node;
    if (node == no_node) return ground;
    if (scene.replay->is_dropped(place)) return Paint::dropped;
    const bool is_backward = scene.replay->recording().nodes[node].side == Side::backward;
    if (scene.replay->standing(place) == Standing::open) return is_backward ? Paint::open_backward : Paint::open;
    return is_backward ? Paint::closed_backward : Paint::closed;
}

Paint paint_of_square(const Scene& scene, Square at) {
    const Grid& grid = *scene.problem.grid();
    return grid.is_open(at) ? paint_of_place(scene, grid.vertex(at), scene.relief.paint(at)) : Paint::wall;
}

Paint paint_of_tile(const Scene& scene, Square tile) {
    const Grid& grid = *scene.problem.grid();
    if (!grid.has_thin_walls()) return paint_of_square(scene, tile);
    // The cells on either side of the tile; one and the same if the tile is a cell.
    const Square after{tile.row / 2, tile.col / 2};
    const Square before = after - Square{1 - tile.row % 2, 1 - tile.col % 2};
    if (before == after) return paint_of_square(scene, after);
    const bool is_post = before.row != after.row && before.col != after.col;
    if (is_post || !grid.is_open(before) || !grid.is_open(after) ||
        grid.has_thin_wall(after, before.row < after.row ? Direction::up : Direction::left)) {
        return Paint::wall;
    }
    return std::min(paint_of_square(scene, before), paint_of_square(scene, after));
}

/// From a few tiles of the block: the search if it is there at all, otherwise what most of the ground is.
Paint paint_of_block(const Scene& scene, Square corner, int scale) {
    const Area tiles = tiles_of(*scene.problem.grid());
    const int stride = (scale / 4) | 1;  // odd, or it would see only the cells or only the walls of a lattice
    Paint top = Paint::none;
    int walls = 0;
    int levels = 0;
    int samples = 0;
    for (int row = corner.row; row < std::min(corner.row + scale, tiles.rows); row += stride) {
        for (int col = corner.col; col < std::min(corner.col + scale, tiles.cols); col += stride, ++samples) {
            const Paint paint = paint_of_tile(scene, {row, col});
            top = std::max(top, paint);
            walls += paint == Paint::wall ? 1 : 0;
            levels += paint < Paint::wall ? static_cast<int>(paint) - static_cast<int>(Paint::floor) : 0;
        }
    }
    if (top > Paint::wall) return top;
    if (2 * walls >= samples) return Paint::wall;
    const int open = samples - walls;
    if (!scene.relief.scale()) return levels >= open ? Paint::rough : Paint::floor;
    return static_cast<Paint>(static_cast<int>(Paint::floor) + (levels + open / 2) / open);
}

/// Calls `mark(place, paint)` for what must show however small the map is drawn.
template <typename Marker>
void mark_highlights(const Scene& scene, Marker mark) {
    for (const Vertex place : scene.route) mark(place, Paint::route);
    if (current_place(scene) != no_vertex) mark(current_place(scene), Paint::current);
    for (const Vertex goal : scene.problem.goals) mark(goal, Paint::goal);
    mark(scene.problem.start, Paint::start);
}

}  // namespace

Area tiles_of(const Grid& grid) {
    if (grid.has_thin_walls()) return {{}, 2 * grid.rows() + 1, 2 * grid.cols() + 1};
    return {{}, grid.rows(), grid.cols()};
}

Square tile_of(const Grid& grid, Square at) { return grid.has_thin_walls() ? at + at + Square{1, 1} : at; }

Square square_of(const Grid& grid, Square tile) {
    return grid.has_thin_walls() ? Square{(tile.row - 1) / 2, (tile.col - 1) / 2} : tile;
}

std::vector<Paint> paint_tiles(const Scene& scene, Area window, int scale) {
    std::vector<Paint> paints;
    for (int row = 0; row < window.rows; ++row) {
        for (int col = 0; col < window.cols; ++col) {
            paints.push_back(paint_of_block(scene, window.corner + Square{row * scale, col * scale}, scale));
        }
    }
    const Grid& grid = *scene.problem.grid();
    const auto mark_tile = [&](Square tile, Paint paint) {
        if (!Area{window.corner, window.rows * scale, window.cols * scale}.contains(tile)) return;
        const Square inside = tile - window.corner;
        Paint& shown = paints[inside.row / scale * window.cols + inside.col / scale];
        shown = std::max(shown, paint);
    };
    const auto between = [&](Vertex one, Vertex other) { return grid.square(one) + grid.square(other) + Square{1, 1}; };
    mark_highlights(scene, [&](Vertex place, Paint paint) { mark_tile(tile_of(grid, grid.square(place)), paint); });
    for (std::size_t i = 1; grid.has_thin_walls() && i < scene.route.size(); ++i) {
        mark_tile(between(scene.route[i - 1], scene.route[i]), Paint::route);
    }
    return paints;
}

std::vector<Paint> paint_vertices(const Scene& scene, std::span<const Vertex> vertices) {
    std::unordered_map<Vertex, Paint> highlights;
    mark_highlights(scene, [&](Vertex place, Paint paint) { highlights[place] = paint; });
    std::vector<Paint> paints;
    paints.reserve(vertices.size());
    for (const Vertex vertex : vertices) {
        paints.push_back(highlights.contains(vertex) ? highlights[vertex]
                                                     : paint_of_place(scene, vertex, Paint::floor));
    }
    return paints;
}

Vertex current_place(const Scene& scene) {
    if (scene.replay == nullptr || scene.replay->current_node() == no_node) return no_vertex;
    const Recording& recording = scene.replay->recording();
    if (scene.replay->is_finished() && !recording.outcome.route.empty()) return no_vertex;
    return recording.nodes[scene.replay->current_node()].place;
}

}  // namespace astar::terminal
