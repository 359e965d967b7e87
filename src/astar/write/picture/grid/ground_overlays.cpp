#include <algorithm>
#include <array>

#include "astar/write/picture/grid/overlays.hpp"
#include "astar/write/picture/ground.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

constexpr std::array sides_of_a_square{Direction::up, Direction::down, Direction::left, Direction::right};

}  // namespace

void draw_grid_lines(Painter& painter, const GridFrame& frame) {
    const Grid& grid = frame.grid;
    const Point size = frame.span_of({grid.rows(), grid.cols()});
    const bool is_fine = frame.side < GridFrame::side_for_grid_lines;
    for (int row = 0; row <= grid.rows(); row += is_fine ? grid.rows() : 1) {
        painter.box(frame.corner_of({row, 0}) - Point{0, row == 0 ? 1.0 : 0}, {size.x, 1}, palette::grid_line);
    }
    for (int col = 0; col <= grid.cols(); col += is_fine ? grid.cols() : 1) {
        painter.box(frame.corner_of({0, col}) - Point{col == 0 ? 1.0 : 0, 0}, {1, size.y}, palette::grid_line);
    }
}

void draw_thin_walls(Painter& painter, const GridFrame& frame) {
    const Grid& grid = frame.grid;
    const double width = std::clamp(frame.side / 8, 1, 8);
    const Point overhang = Point{1, 1} * std::floor(width / 2);
    const auto draw_wall = [&](Square at, Square length) {
        painter.box(frame.corner_of(at) - overhang, frame.span_of(length) + Point{width, width}, palette::wall);
    };
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        if (grid.has_thin_wall(at, Direction::up)) draw_wall(at, {0, 1});
        if (grid.has_thin_wall(at, Direction::left)) draw_wall(at, {1, 0});
        if (at.row + 1 == grid.rows() && grid.has_thin_wall(at, Direction::down))
            draw_wall({at.row + 1, at.col}, {0, 1});
        if (at.col + 1 == grid.cols() && grid.has_thin_wall(at, Direction::right))
            draw_wall({at.row, at.col + 1}, {1, 0});
    }
}

void draw_rough_marks(Painter& painter, const GridFrame& frame, bool with_dots) {
    const Grid& grid = frame.grid;
    if (frame.side < (with_dots ? GridFrame::side_for_a_dot : GridFrame::side_for_costs)) return;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        if (!grid.is_open(at) || grid.cost(at) <= grid.cheapest()) continue;
        if (const std::string spelt = grid.cost(at).spell();
            frame.side >= GridFrame::side_for_costs && spelt.size() <= 4) {
            painter.text(frame.corner_of(at) + Point{0.07, 0.17} * frame.side, Anchor::left, spelt,
                         {0.22 * frame.side, palette::rough_ink});
        } else if (with_dots) {
            painter.disc(frame.corner_of(at) + Point{0.22, 0.22} * frame.side, 0.17 * frame.side, palette::rough_ink);
        }
    }
}

void draw_one_way_arrows(Painter& painter, const GridFrame& frame) {
    if (frame.side < GridFrame::side_for_an_arrow) return;
    for (Vertex place = 0; place < frame.grid.size(); ++place) {
        const Square at = frame.grid.square(place);
        const std::optional<Direction> way_out = only_way_out(frame.grid, at);
        if (!way_out) continue;
        // At the side that it leaves by, where neither the route nor a number hides it.
        const Point way = frame.span_of(step_of(*way_out));
        const Point tip = frame.centre_of(at) + way * 0.44;
        const std::array points{tip - way * 0.2 + way.across() * 0.28, tip, tip - way * 0.2 - way.across() * 0.28};
        painter.line(points, std::max(1.2, 0.07 * frame.side), palette::wall);
    }
}

void draw_cliffs(Painter& painter, const GridFrame& frame) {
    if (frame.side < GridFrame::side_for_thin_walls) return;
    const Grid& grid = frame.grid;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        for (const Direction side : sides_of_a_square) {
            if ((grid.barred_exits(at) & side_bit(side)) == 0 || !grid.is_open(at) || !grid.is_open(at + step_of(side)))
                continue;
            const Point half = frame.span_of(step_of(side)) * 0.5;
            const Point middle = frame.centre_of(at) + half;
            painter.segment(middle - half.across(), middle + half.across(), std::max(1.0, 0.07 * frame.side),
                            palette::rough_ink);
        }
    }
}

void draw_flow(Painter& painter, const GridFrame& frame, std::span<const Vertex> next) {
    const int every = static_cast<int>(std::ceil(std::max(16.0, 6 * frame.visible_length) / frame.side));
    const double length = 0.55 * every * frame.side;
    for (int row = every / 2; row < frame.grid.rows(); row += every) {
        for (int col = every / 2; col < frame.grid.cols(); col += every) {
            const Vertex place = frame.grid.vertex({row, col});
            if (next[place] == no_vertex || next[place] == place) continue;
            const Point way = (frame.centre_of(next[place]) - frame.centre_of(place)).unit() * length;
            painter.arrow(frame.centre_of(place), way, std::max(1.2, 0.08 * length), palette::ink);
        }
    }
}

}  // namespace astar
