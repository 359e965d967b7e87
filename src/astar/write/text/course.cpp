#include "astar/write/text/course.hpp"

#include <cmath>

#include "astar/write/text/json.hpp"

namespace astar {
namespace {

std::string json_length(const Grid& grid, const Layout& layout, std::span<const Vertex> places) {
    return places.empty() ? "null"
                          : layout.georeference.value_or(Georeference{}).spell(length_along(grid, layout, places));
}

void write_json_map_points(Sink& out, const Grid& grid, const Georeference& scale, std::span<const Vertex> places) {
    out.write("[");
    for (const Vertex& place : places) {
        const MapPoint point = scale.centre_of(grid.square(place));
        out.print("{}[{},{}]", &place == places.data() ? "" : ",", scale.spell(point.x), scale.spell(point.y));
    }
    out.write("]");
}

}  // namespace

double length_along(const Grid& grid, const Layout& layout, std::span<const Vertex> places) {
    const Georeference scale = layout.georeference.value_or(Georeference{});
    const double width = scale.square_width.approximate();
    const double height = scale.square_height.approximate();
    double length = 0;
    for (std::size_t index = 1; index < places.size(); ++index) {
        const Square step = grid.square(places[index]) - grid.square(places[index - 1]);
        length += std::hypot(step.row * height, step.col * width);
    }
    return length;
}

std::string spell_length(const Grid& grid, const Layout& layout, std::span<const Vertex> places) {
    const double length = length_along(grid, layout, places);
    if (!layout.georeference) return Georeference{}.spell(length) + " squares";
    const Georeference& scale = *layout.georeference;
    return formatted("{} {}", length >= 1 ? formatted("{:.2f}", length) : scale.spell(length), scale.unit);
}

void write_map_route_members(Sink& out, const Problem& problem, const Layout& layout, std::span<const Vertex> route) {
    if (!layout.georeference) return;
    out.print(R"(,"length":{},"map_path":)", json_length(*problem.grid(), layout, route));
    write_json_map_points(out, *problem.grid(), *layout.georeference, route);
}

void write_waypoint_members(Sink& out, const Problem& problem, const Layout& layout,
                            std::span<const Vertex> waypoints) {
    out.write(R"(,"waypoints":)");
    write_json_route(out, problem, waypoints);
    out.print(R"(,"waypoints_length":{})", json_length(*problem.grid(), layout, waypoints));
    if (!layout.georeference) return;
    out.write(R"(,"map_waypoints":)");
    write_json_map_points(out, *problem.grid(), *layout.georeference, waypoints);
}

}  // namespace astar
