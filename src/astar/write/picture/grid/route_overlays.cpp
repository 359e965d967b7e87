#include <algorithm>
#include <array>
#include <vector>

#include "astar/write/picture/grid/overlays.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

bool is_open_block(const Grid& grid, Square corner, int across) {
    for (int index = 0; index < across * across; ++index) {
        if (!grid.is_open(corner + Square{index / across, index % across})) return false;
    }
    return true;
}

/// An open square block of the grid that holds `at`, as large as walls allow up to `wanted` squares across.
std::pair<Square, int> open_block_around(const Grid& grid, Square at, int wanted) {
    const auto can_grow = [&](Square corner, int across, Square way) {
        const int new_row = corner.row + (way.row < 0 ? 0 : across);
        const int new_col = corner.col + (way.col < 0 ? 0 : across);
        for (int along = 0; along <= across; ++along) {
            if (!grid.is_open({new_row, corner.col + along}) || !grid.is_open({corner.row + along, new_col}))
                return false;
        }
        return true;
    };
    // Taking the first two in turn keeps `at` in the middle.
    std::array<Square, 4> ways{{{-1, -1}, {0, 0}, {-1, 0}, {0, -1}}};
    int across = 1;
    for (; across < wanted; ++across, std::swap(ways[0], ways[1])) {
        const auto* way =
            std::find_if(ways.begin(), ways.end(), [&](Square to) { return can_grow(at + to, across, to); });
        if (way == ways.end()) break;
        at = at + *way;
    }
    return {at, across};
}

double route_width(const GridFrame& frame, std::size_t route_length) {
    // A route that winds through most of a large maze must stay thin, or it would blot the maze out.
    const double thickest = 0.1 * frame.side * frame.grid.size() / static_cast<double>(route_length + 1);
    return std::max(
        {0.24 * frame.side, std::min(4.0, 1.0 * frame.side), std::min(1.5 * frame.visible_length, thickest)});
}

}  // namespace

void draw_route_line(Painter& painter, const GridFrame& frame, std::span<const Vertex> route, double share) {
    std::vector<Point> turns;
    for (std::size_t at = 0; at < route.size(); ++at) {
        const Point here = frame.centre_of(route[at]);
        const bool is_straight = at > 0 && at + 1 < route.size() &&
                                 here - frame.centre_of(route[at - 1]) == frame.centre_of(route[at + 1]) - here;
        if (!is_straight) turns.push_back(here);
    }
    painter.line(turns, std::max(1.0, share * route_width(frame, route.size())), palette::route);
}

void brush_route(Painter& painter, const GridFrame& frame, std::span<const Vertex> route) {
    const int wanted = static_cast<int>(std::ceil(std::clamp(2 * frame.visible_length, 3.0, 32.0) / frame.side));
    Square reach;
    for (const Vertex place : route) {
        const Square at = frame.grid.square(place);
        // The brush keeps to the same side of the route for as long as it fits, or the line would be ragged.
        const auto [first, across] = is_open_block(frame.grid, at + reach, wanted)
                                         ? std::pair(at + reach, wanted)
                                         : open_block_around(frame.grid, at, wanted);
        reach = first - at;
        painter.box(frame.corner_of(first), frame.span_of({across, across}), palette::route);
    }
}

void draw_waypoints(Painter& painter, const GridFrame& frame, std::span<const Vertex> waypoints) {
    std::vector<Point> points;
    for (const Vertex place : waypoints) points.push_back(frame.centre_of(place));
    const double width = std::max({2.5, 0.11 * frame.side, 1.4 * frame.visible_length});
    painter.line(points, width, palette::waypoint);
    for (const Point point : points) {
        painter.ringed_pill(point, Point{3.6, 3.6} * width, palette::paper, width, palette::waypoint);
    }
}

}  // namespace astar
