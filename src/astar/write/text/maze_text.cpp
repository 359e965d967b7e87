#include "astar/write/text/maze_text.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/palette.hpp"
#include "astar/write/text/verbatim_rows.hpp"

namespace astar {
namespace {

/// What is drawn on a square. A later role covers an earlier one.
enum class Role : std::uint8_t { terrain, old_marker, expanded, route, goal, start };

constexpr std::size_t role_count = 6;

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
    if (role == Role::route) return boxed ? "*" : std::string_view(layout.route_mark);
    if (!terrain.is_open()) return boxed ? "░" : std::string_view(terrain.symbol);
    const std::vector<std::string>& erased = layout.erased_symbols;
    if (!layout.written_cells.view().empty()) return role == Role::expanded ? layout.expanded_mark : layout.floor_mark;
    const bool is_floor = terrain.symbol == layout.floor_mark || terrain.symbol == layout.start_mark ||
                          terrain.symbol == layout.goal_mark ||
                          std::find(erased.begin(), erased.end(), terrain.symbol) != erased.end();
    // The boxed style keeps only the symbols that stand for a cost.
    const bool is_rough =
        terrain.symbol == "~" || terrain.cost != Decimal::whole(1) || Decimal::parse(terrain.symbol) > Decimal{};
    if (!is_floor && (!boxed || is_rough)) return terrain.symbol;
    if (role == Role::expanded && !look.colour) return layout.expanded_mark;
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

/// Writes squares, each as wide as the others, in colour if that is wanted.
class Pen {
public:
    Pen(Sink& out, const Grid& grid, const Layout& layout, const TextLook& look, std::vector<Role> roles)
        : out_(out),
          grid_(grid),
          roles_(std::move(roles)),
          has_colour_(look.colour),
          cells_(layout.written_cells.view()) {
        for (std::size_t code = 0; code < grid.legend().size(); ++code) {
            const Terrain& terrain = grid.legend()[code];
            for (std::size_t role = 0; role < role_count && terrain.is_used(); ++role) {
                const std::string_view symbol = symbol_for(static_cast<Role>(role), terrain, layout, look);
                faces_[code * role_count + role] = {std::string(symbol), fill_for(static_cast<Role>(role), terrain)};
                const bool is_terrain = static_cast<Role>(role) < Role::route;
                if (cells_.empty() || !is_terrain) width_ = std::max(width_, display_width(symbol));
            }
        }
        for (std::string_view rest = cells_; !rest.empty();) width_ = std::max(width_, take_line(rest).size());
    }

    std::size_t width() const { return width_; }
    /// Pads each symbol to `width` columns, after `indent` blanks if there is room.
    void fit(std::size_t width, std::size_t indent = 0) {
        fitted_width_ = width;
        for (Face& face : faces_) {
            if (face.text.empty()) continue;
            const std::size_t room = width - std::min(width, display_width(face.text));
            face.text = padded(std::string(std::min(indent, room), ' ') + face.text, width);
        }
    }

    /// Squares must come in reading order.
    void square(Square at) {
        const Role role = roles_[grid_.vertex(at)];
        const Face& face = faces_[grid_.code(at) * role_count + static_cast<std::size_t>(role)];
        if (cells_.empty()) return text(face.text, face.fill);
        const std::string_view cell = take_line(cells_);
        const bool is_as_written = role == Role::terrain || (role == Role::expanded && has_colour_);
        text(is_as_written ? padded(cell, fitted_width_) : face.text, face.fill);
    }
    void text(std::string_view text, Colour fill) {
        if (has_colour_ && fill_ != fill) {
            const Colour ink = fill.red + 2 * fill.green + fill.blue < 500 ? palette::floor : palette::ink;
            out_.print("\x1b[38;2;{};{};{};48;2;{};{};{}m", ink.red, ink.green, ink.blue, fill.red, fill.green,
                       fill.blue);
            fill_ = fill;
        }
        out_.write(text);
    }
    void end_line(std::string_view edge = "") {
        if (has_colour_) out_.write("\x1b[0m");
        fill_.reset();
        out_.write(edge);
        out_.write("\n");
    }

private:
    struct Face {
        std::string text;
        Colour fill;
    };

    Sink& out_;
    const Grid& grid_;
    std::vector<Role> roles_;
    bool has_colour_;
    /// What is left to draw of a raster's cells.
    std::string_view cells_;
    std::size_t fitted_width_ = 0;
    /// By code, then by role.
    std::vector<Face> faces_ = std::vector<Face>(std::tuple_size_v<Legend> * role_count);
    std::size_t width_ = 1;
    std::optional<Colour> fill_;
};

void write_squares(Sink& out, Pen& pen, const Grid& grid, std::string_view separator) {
    const std::string_view edge = separator == "|" ? separator : "";
    // A spreadsheet's rows are not meant to line up.
    if (separator.find_first_of(",;\t") == std::string_view::npos) pen.fit(pen.width());
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (!separator.empty()) out.write(col == 0 ? edge : separator);
            pen.square({row, col});
        }
        pen.end_line(edge);
    }
}

void write_lattice(Pen& pen, const Grid& grid, const Lattice& lattice) {
    const std::size_t width = std::max<std::size_t>(lattice.cell_width, pen.width());
    pen.fit(width, lattice.mark_offset);
    const std::string wall(width, '-');
    const std::string gap(width, ' ');
    const auto draw = [&](std::string_view text) { pen.text(text, palette::floor); };
    const auto draw_posts = [&](int row, Direction side) {
        for (int col = 0; col <= grid.cols(); ++col) {
            if (col > 0) draw(grid.has_thin_wall({row, col - 1}, side) ? wall : gap);
            draw({&lattice.post, 1});
        }
        pen.end_line();
    };
    draw_posts(0, Direction::up);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int line = 0; line < lattice.cell_height; ++line) {
            draw(grid.has_thin_wall({row, 0}, Direction::left) ? "|" : " ");
            for (int col = 0; col < grid.cols(); ++col) {
                line == (lattice.cell_height - 1) / 2 ? pen.square({row, col}) : draw(gap);
                draw(grid.has_thin_wall({row, col}, Direction::right) ? "|" : " ");
            }
            pen.end_line();
        }
        draw_posts(row, Direction::down);
    }
}

bool has_plain_marks(const Layout& layout) {
    const std::string marks = layout.floor_mark + layout.route_mark + layout.goal_mark + layout.start_mark;
    return marks.size() == 4 && layout.separator.empty() && layout.erased_symbols.empty() &&
           layout.written_cells.view().empty();
}

}  // namespace

void write_maze(Sink& out, const Problem& problem, const Layout& layout, const TextLook& look,
                std::span<const Vertex> route, std::span<const Vertex> expanded) {
    const Grid& grid = *problem.grid();
    if (look.style == Style::plain && !look.colour && expanded.empty() && !grid.has_thin_walls() &&
        has_plain_marks(layout) && is_verbatim(grid)) {
        const std::array overlays{
            Overlay{layout.replaced_markers, layout.floor_mark[0]}, Overlay{route, layout.route_mark[0]},
            Overlay{problem.goals, layout.goal_mark[0]},
            Overlay{{&problem.start, problem.start == no_vertex ? 0U : 1U}, layout.start_mark[0]}};
        return write_verbatim_rows(out, grid, overlays);
    }

    Pen pen(out, grid, layout, look, roles_of(problem, layout, route, expanded));
    if (grid.has_thin_walls()) return write_lattice(pen, grid, layout.lattice);
    write_squares(out, pen, grid, look.style == Style::boxed ? "|" : std::string_view(layout.separator));
}

}  // namespace astar
