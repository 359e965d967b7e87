#include "cli/results/course.hpp"

#include "astar/map/smoothing.hpp"
#include "astar/write/text/course.hpp"
#include "astar/write/text/solution.hpp"

namespace astar::cli {
namespace {

std::string waypoints_note(const Grid& grid, const Layout& layout, std::span<const Vertex> waypoints) {
    constexpr std::size_t most_listed = 100;
    std::string note = formatted("by its {} waypoint{} it is {} long", waypoints.size(),
                                 waypoints.size() == 1 ? "" : "s", spell_length(grid, layout, waypoints));
    if (!layout.georeference) return note;
    if (waypoints.size() > most_listed) return note + "; --json gives them in map coordinates";
    note += ':';
    for (const Vertex place : waypoints) {
        const MapPoint point = layout.georeference->centre_of(grid.square(place));
        note += formatted(" {}m,{}m", layout.georeference->spell(point.x), layout.georeference->spell(point.y));
    }
    return note;
}

}  // namespace

Addition course_of(const Solved& solved) {
    const Problem& problem = solved.reading.problem;
    const Layout& layout = solved.reading.layout;
    const std::vector<Vertex>& route = solved.solution.chosen.route;
    const bool is_smoothed = solved.arguments.has(flag::smooth);
    const std::vector<Vertex> waypoints = is_smoothed ? waypoints_of(problem, route) : std::vector<Vertex>();
    if (!route.empty() && (layout.georeference || is_smoothed)) {
        solved.console.note(formatted("the route is {} long", spell_length(*problem.grid(), layout, route)));
    }
    if (!waypoints.empty()) solved.console.note(waypoints_note(*problem.grid(), layout, waypoints));

    Addition course{.waypoints = waypoints};
    course.write_members = [&, is_smoothed, waypoints](Sink& out) {
        write_map_route_members(out, problem, layout, route);
        if (is_smoothed) write_waypoint_members(out, problem, layout, waypoints);
    };
    if (!is_smoothed) return course;
    course.write_lines = [&problem, waypoints](Sink& out) {
        out.write("waypoints:");
        write_places(out, problem, waypoints);
        out.write("\n");
    };
    return course;
}

}  // namespace astar::cli
