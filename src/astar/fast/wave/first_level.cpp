// The search is then one descent from the start that always tries the upper way first. A way below the route is never
// tried, and one above it has been tried to its end, so the expanded squares are those of the level on or above it.

#include "astar/fast/wave/first_level.hpp"

#include "astar/fast/wave/level_count.hpp"

namespace astar::fast::wave {

std::uint64_t count_first_level(Wave& wave, const Estimate& estimate, const std::vector<Vertex>& route,
                                Vectors vectors) {
    const Chart& chart = wave.chart;
    // By column, and by column of tiles: the first row below the route.
    std::vector<int> floors(chart.tiles_across() * tile_side);
    std::vector<int> tile_floors(chart.tiles_across());
    for (const Vertex vertex : route) {
        const Square at = chart.square(chart.place(vertex));
        floors[at.col] = std::max(floors[at.col], at.row + 1);
        tile_floors[at.col / tile_side] = std::max(tile_floors[at.col / tile_side], at.row + 1);
    }
    const auto is_below_route = [&](const Patch& patch) {
        const Square corner = chart.corner(patch.tile);
        return corner.row >= tile_floors[corner.col / tile_side];
    };
    for (std::vector<Patch>& half : wave.patches) std::erase_if(half, is_below_route);

    std::uint64_t expanded = 0;
    for (const Patch& patch : count_levels(wave, estimate, route.size() - 1, vectors).level) {
        const Square corner = chart.corner(patch.tile);
        Squares squares = patch.squares;
        for (int col = 0; col < tile_side; ++col) {
            squares[col] &= (1U << std::clamp(floors[corner.col + col] - corner.row, 0, tile_side)) - 1;
        }
        expanded += count(squares);
    }
    return expanded;
}

}  // namespace astar::fast::wave
