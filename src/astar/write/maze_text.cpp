#include "astar/write/maze_text.hpp"

#include "astar/write/palette.hpp"
#include "astar/write/verbatim_rows.hpp"

namespace astar {
namespace {

/// What is drawn on a square. A later role covers an earlier one.
enum class Role : std::uint8_t { terrain, old_marker, expanded, route, goal, start };

std::vector<Role> roles_of(const Problem& problem, const Layout& layout, std::span<const Vertex> route,
                           std::span<const Vertex> expanded) {
    std::vector<Role> roles(problem.size());
    for (const Vertex square : layout.replaced_markers) roles[square] = Role::old_marker;
    for (const Vertex square : expanded) roles[square] = Role::expanded;
    for (const Vertex square : route) roles[square] = Role::route;
    for (const Vertex square : problem.goals) roles[square] = Role::goal;
    if (problem.start != no_vertex) roles[problem.start] = Role::start;
    return roles;
}

std::string_view symbol_for(Role role, const Terrain& terrain, const Layout& layout, const TextLook& look) {
    const bool boxed = look.style == Style::boxed;
    if (role == Role::start) return boxed ? "⦿" : std::string_view(layout.start_mark);
    if (role == Role::goal) return boxed ? "◆" : std::string_view(layout.goal_mark);
    if (role == Role::route) return layout.route_mark;
    if (!terrain.is_open()) return boxed ? "░" : std::string_view(terrain.symbol);
    const bool is_floor = terrain.symbol == layout.floor_mark || terrain.symbol == layout.start_mark ||
                          terrain.symbol == layout.goal_mark;
    if (!is_floor) return terrain.symbol;
    if (role == Role::expanded && !look.colour) return "o";
    return boxed ? " " : std::string_view(layout.floor_mark);
}

Colour fill_for(Role role, const Terrain& terrain) {
    if (role == Role::start) return palette::start;
    if (role == Role::goal) return palette::goal;
    if (role == Role::route) return palette::route;
    if (role == Role::expanded) return palette::closed;
    if (!terrain.is_open()) return palette::wall;
    return terrain.cost > Decimal::whole(1) ? palette::rough : palette::floor;
}

void write_colours(Sink& out, Colour fill) {
    const bool is_dark = fill.red + 2 * fill.green + fill.blue < 500;
    const Colour ink = is_dark ? palette::floor : palette::ink;
    out.print("\x1b[38;2;{};{};{};48;2;{};{};{}m", ink.red, ink.green, ink.blue, fill.red, fill.green, fill.blue);
}

}  // namespace

void write_maze(Sink& out, const Problem& problem, const Layout& layout, const TextLook& look,
                std::span<const Vertex> route, std::span<const Vertex> expanded) {
    const Grid& grid = *problem.grid();
    if (look.style == Style::plain && !look.colour && expanded.empty() && is_verbatim(grid)) {
        const std::array overlays{
            Overlay{layout.replaced_markers, layout.floor_mark[0]}, Overlay{route, layout.route_mark[0]},
            Overlay{problem.goals, layout.goal_mark[0]},
            Overlay{{&problem.start, problem.start == no_vertex ? 0U : 1U}, layout.start_mark[0]}};
        return write_verbatim_rows(out, grid, overlays);
    }

    const std::vector<Role> roles = roles_of(problem, layout, route, expanded);
    const std::string_view bar = look.style == Style::boxed ? "|" : "";
    for (int row = 0; row < grid.rows(); ++row) {
        std::optional<Colour> current_fill;
        for (int col = 0; col < grid.cols(); ++col) {
            const Role role = roles[grid.vertex({row, col})];
            const Terrain& terrain = grid.terrain({row, col});
            out.write(bar);
            if (const Colour fill = fill_for(role, terrain); look.colour && current_fill != fill) {
                write_colours(out, fill);
                current_fill = fill;
            }
            out.write(symbol_for(role, terrain, layout, look));
        }
        if (look.colour) out.write("\x1b[0m");
        out.write(bar);
        out.write("\n");
    }
}

}  // namespace astar
