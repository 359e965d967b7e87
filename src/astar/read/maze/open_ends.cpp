#include "astar/read/maze/open_ends.hpp"

#include <algorithm>

#include "astar/text/format.hpp"

namespace astar::maze {
namespace {

/// A square of the border and the side of it that faces out.
struct Doorway {
    Square square;
    Direction side;
};

/// Clockwise from the top left. A corner comes twice.
Doorway doorway_at(const Grid& grid, std::int64_t place) {
    const int last_row = grid.rows() - 1;
    const int last_col = grid.cols() - 1;
    if (place < grid.cols()) return {{0, static_cast<int>(place)}, Direction::up};
    if ((place -= grid.cols()) < grid.rows()) return {{static_cast<int>(place), last_col}, Direction::right};
    if ((place -= grid.rows()) < grid.cols()) return {{last_row, last_col - static_cast<int>(place)}, Direction::down};
    return {{last_row - static_cast<int>(place - grid.cols()), 0}, Direction::left};
}

/// The middles of the first three gaps; of two middle squares, the one that is read first.
std::vector<Square> gaps_in_border(const Grid& grid) {
    const std::int64_t length = 2 * (std::int64_t{grid.rows()} + grid.cols());
    const auto is_gap = [&](std::int64_t place) {
        const Doorway way = doorway_at(grid, place % length);
        return grid.is_open(way.square) && !grid.has_thin_wall(way.square, way.side);
    };
    std::int64_t wall = 0;
    while (wall < length && is_gap(wall)) ++wall;
    std::vector<Square> middles;
    for (std::int64_t place = wall; wall < length && place < wall + length && middles.size() < 3; ++place) {
        const std::int64_t first = place;
        while (is_gap(place)) ++place;
        if (place == first) continue;
        const Square one = doorway_at(grid, (first + place - 1) / 2 % length).square;
        const Square other = doorway_at(grid, (first + place) / 2 % length).square;
        middles.push_back(grid.vertex(one) < grid.vertex(other) ? one : other);
    }
    std::sort(middles.begin(), middles.end(), [&](Square a, Square b) { return grid.vertex(a) < grid.vertex(b); });
    return middles;
}

}  // namespace

std::optional<OpenEnds> find_open_ends(const Sheet& sheet, const Grid& grid) {
    const Square last{grid.rows() - 1, grid.cols() - 1};
    if (!grid.has_thin_walls() && grid.is_open({0, 0}) && grid.is_open(last)) return OpenEnds{{0, 0}, last, "corners"};
    const std::vector<Square> gaps = gaps_in_border(grid);
    if (sheet.is_padded || gaps.size() != 2) return std::nullopt;
    return OpenEnds{gaps[0], gaps[1], "gaps in the border"};
}

std::string example_ends(const Sheet& sheet, const Grid& grid, bool wants_start, bool wants_goal) {
    if (wants_start && wants_goal && !sheet.usual_ends.empty()) return sheet.usual_ends;
    Vertex first = 0;
    Vertex last = grid.size() - 1;
    while (first < last && !grid.is_open(grid.square(first))) ++first;
    while (first < last && !grid.is_open(grid.square(last))) --last;
    const auto flag = [&](std::string_view name, Vertex end) {
        return formatted("--{} {},{}", name, grid.square(end).row, grid.square(end).col);
    };
    if (wants_start && wants_goal) return flag("start", first) + " " + flag("goal", last);
    return wants_start ? flag("start", first) : flag("goal", last);
}

}  // namespace astar::maze
