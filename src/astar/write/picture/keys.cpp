#include "astar/write/picture/keys.hpp"

#include <algorithm>

#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

bool has_unreachable_place(const Figure& figure) {
    const Grid* grid = figure.problem.grid();
    for (Vertex place = 0; place < figure.problem.size(); ++place) {
        if (figure.panels.front().tone(place) == 0 && (!grid || grid->is_open(grid->square(place)))) return true;
    }
    return false;
}

void add_ground_keys(const Grid& grid, std::vector<Key>& keys) {
    const auto is_wall = [](const Terrain& terrain) { return terrain.is_used() && !terrain.is_open(); };
    if (grid.has_thin_walls() || std::any_of(grid.legend().begin(), grid.legend().end(), is_wall)) {
        keys.push_back({grid.has_thin_walls() ? Key::Shape::line : Key::Shape::fill, palette::wall, "wall"});
    }
    if (grid.cheapest() < grid.dearest()) keys.push_back({Key::Shape::fill, palette::rough, "rough"});
}

void add_shading_keys(const Figure& figure, std::vector<Key>& keys) {
    const Colour lightest = colour_of(figure.shading, 1);
    if (figure.shading == Shading::standing) {
        keys.push_back({Key::Shape::fill, palette::open, "open"});
        keys.push_back({Key::Shape::fill, palette::closed, "closed"});
        keys.push_back({Key::Shape::fill, palette::current, "current"});
    } else if (figure.shading == Shading::order) {
        keys.push_back({Key::Shape::ramp, lightest, "expanded first", "last"});
    } else if (figure.shading == Shading::distance) {
        keys.push_back({Key::Shape::ramp, lightest, "cost 0", figure.farthest.spell()});
        if (has_unreachable_place(figure)) keys.push_back({Key::Shape::fill, palette::floor, "unreachable"});
    }
}

}  // namespace

std::vector<Key> keys_of(const Figure& figure) {
    const Problem& problem = figure.problem;
    std::vector<Key> keys;
    if (problem.start != no_vertex) keys.push_back({Key::Shape::marker, palette::start, "start"});
    if (!problem.goals.empty()) keys.push_back({Key::Shape::marker, palette::goal, "goal"});
    const auto has_route = [](const Panel& panel) { return !panel.route.empty(); };
    if (figure.shading == Shading::standing || std::any_of(figure.panels.begin(), figure.panels.end(), has_route)) {
        keys.push_back({Key::Shape::line, palette::route, "route"});
    }
    if (problem.grid() && !figure.layout.picture) add_ground_keys(*problem.grid(), keys);
    add_shading_keys(figure, keys);
    return keys;
}

std::array<Colour, 256> ground_colours(const Grid& grid) {
    const double cheapest = grid.cheapest().approximate();
    const double range = grid.dearest().approximate() - cheapest;
    std::array<Colour, 256> colours;
    std::transform(grid.legend().begin(), grid.legend().end(), colours.begin(), [&](const Terrain& terrain) {
        if (!terrain.is_open()) return palette::wall;
        const double extra = terrain.cost.value_or(Decimal{}).approximate() - cheapest;
        return extra > 0 ? palette::mixed(palette::floor, palette::rough, 0.2 + 0.8 * extra / range) : palette::floor;
    });
    return colours;
}

std::optional<Colour> end_colour(const Problem& problem, Vertex place) {
    if (place == problem.start) return palette::start;
    return problem.is_goal(place) ? std::optional(palette::goal) : std::nullopt;
}

}  // namespace astar
