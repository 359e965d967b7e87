#include "astar/write/picture/keys.hpp"

#include <algorithm>
#include <array>

#include "astar/text/format.hpp"
#include "astar/write/picture/ground.hpp"

namespace astar {
namespace {

using KeyShape = LegendKey::Shape;

bool has_unreachable_place(const Figure& figure) {
    const Grid* grid = figure.problem.grid();
    for (Vertex place = 0; place < figure.problem.size(); ++place) {
        if (figure.panels.front().tone(place) == 0 && (!grid || grid->is_open(grid->square(place)))) return true;
    }
    return false;
}

void add_ground_keys(const Figure& figure, const Grid& grid, std::vector<LegendKey>& keys) {
    const GroundColours ground(grid, figure.layout);
    const bool is_picture = figure.layout.picture != nullptr;
    const auto is_wall = [](const Terrain& terrain) { return terrain.is_used() && !terrain.is_open(); };
    if (!is_picture && (grid.has_thin_walls() || std::any_of(grid.legend().begin(), grid.legend().end(), is_wall))) {
        keys.push_back({grid.has_thin_walls() ? KeyShape::line : KeyShape::fill, palette::wall, "wall"});
    }
    if (ground.has_clearance()) keys.push_back({KeyShape::fill, palette::clearance, "too near a wall"});
    if (grid.has_barred_exits()) {
        keys.push_back(figure.layout.heights.digits
                           ? LegendKey{KeyShape::line, palette::rough_ink, "too steep to climb"}
                           : LegendKey{KeyShape::arrow, palette::wall, "one way"});
    }
    if (const auto& scale = ground.scale()) {
        // A heat map covers all the ground that it reaches.
        if (figure.shading == Shading::distance && !has_unreachable_place(figure)) return;
        keys.push_back({KeyShape::ramp, palette::rough, scale->lightest, scale->darkest, palette::ground_ramp});
    } else if (!is_picture && grid.cheapest() < grid.dearest()) {
        keys.push_back({KeyShape::fill, palette::rough, "rough"});
    }
}

void add_shading_keys(const Figure& figure, std::vector<LegendKey>& keys) {
    const Colour lightest = colour_of(figure.shading, 1);
    if (figure.shading == Shading::standing) {
        constexpr std::array names{"",       "open", "expanded", "current", "open backwards", "expanded backwards",
                                   "dropped"};
        for (const PlaceMark mark : figure.marks) {
            keys.push_back({KeyShape::fill, colour_of(mark), names[static_cast<std::size_t>(mark)]});
        }
    } else if (figure.shading == Shading::order) {
        keys.push_back({KeyShape::ramp, lightest, "expanded first", "last", palette::order_ramp});
    } else if (figure.shading == Shading::distance) {
        keys.push_back({KeyShape::ramp, lightest, "cost 0", figure.farthest.spell(), palette::heat_ramp});
        const auto shows_ground = [](const LegendKey& key) { return key.ramp == palette::ground_ramp; };
        if (std::any_of(keys.begin(), keys.end(), shows_ground)) return;
        if (has_unreachable_place(figure)) keys.push_back({KeyShape::fill, palette::floor, "out of reach"});
    }
}

}  // namespace

std::vector<LegendKey> keys_of(const Figure& figure) {
    const Problem& problem = figure.problem;
    const auto any_has = [&](std::vector<Vertex> Panel::*places) {
        return std::any_of(figure.panels.begin(), figure.panels.end(),
                           [&](const Panel& panel) { return !(panel.*places).empty(); });
    };
    std::vector<LegendKey> keys;
    if (problem.start != no_vertex) keys.push_back({KeyShape::marker, palette::start, "start"});
    if (!problem.goals.empty()) keys.push_back({KeyShape::marker, palette::goal, "goal"});
    if (any_has(&Panel::route)) keys.push_back({KeyShape::line, palette::route, "route"});
    if (any_has(&Panel::waypoints)) keys.push_back({KeyShape::line, palette::waypoint, "waypoints"});
    if (any_has(&Panel::flow)) keys.push_back({KeyShape::arrow, palette::ink, "next step"});
    if (const Grid* grid = problem.grid()) add_ground_keys(figure, *grid, keys);
    add_shading_keys(figure, keys);
    if (figure.numbers && (problem.grid() || figure.numbers == Label::order)) {
        keys.push_back({KeyShape::words, palette::floor, formatted("numbers: {}", meaning_of(*figure.numbers))});
    }
    return keys;
}

std::optional<Colour> end_colour(const Problem& problem, Vertex place) {
    if (place == problem.start) return palette::start;
    return problem.is_goal(place) ? std::optional(palette::goal) : std::nullopt;
}

std::optional<Colour> end_colour(const Figure& figure, Vertex place) {
    const bool is_start = std::binary_search(figure.further_starts.begin(), figure.further_starts.end(), place);
    return is_start ? palette::start : end_colour(figure.problem, place);
}

}  // namespace astar
