#include "terminal/draw.hpp"

#include <algorithm>
#include <array>

#include "astar/text/unicode.hpp"

namespace astar::terminal {
namespace {

constexpr int legend_cols = 78;
constexpr std::size_t widest_name = 16;

int divide_up(std::int64_t total, std::int64_t part) { return static_cast<int>((total + part - 1) / part); }

char mark_of(Paint paint) { return " .~#o+*@GS"[static_cast<std::size_t>(paint)]; }

/// The mark of the search, then that of the ground. In colour the fill says enough, and most marks are hidden in it,
/// though still there for whoever copies the screen.
Patch tile_patch(const Frame& frame, Square at, Paint paint, char ground) {
    const bool is_explored = paint == Paint::open || paint == Paint::closed;
    const bool shows_ground = paint == Paint::rough || (frame.colour && is_explored && ground != ' ');
    Patch patch{at, {shows_ground ? ground : mark_of(paint), paint == Paint::wall ? '#' : ground}, paint};
    if (shows_ground && ground != '~') patch.text[0] = ' ';
    if (!shows_ground && paint < Paint::route) patch.ink = paint;
    patch.bold = paint >= Paint::route;
    return patch;
}

char ground_mark(const Grid& grid, Square tile) {
    if (grid.has_thin_walls() || grid.terrain(tile).cost <= Decimal::whole(1)) return ' ';
    const std::string cost = grid.terrain(tile).cost.value_or(Decimal{}).spell();
    return cost.size() == 1 && grid.terrain(tile).symbol != "~" ? cost[0] : '~';
}

/// In colour a character holds two dots, one above the other.
void draw_dots(Frame& frame, Square at, const Scene& scene, int scale) {
    const Area tiles = tiles_of(*scene.problem.grid());
    const Area dots{{}, divide_up(tiles.rows, scale), divide_up(tiles.cols, scale)};
    const std::vector<Paint> paints = paint_tiles(scene, dots, scale);
    for (int row = 0; row < dots.rows; row += frame.colour ? 2 : 1) {
        for (int col = 0; col < dots.cols; ++col) {
            const Paint upper = paints[row * dots.cols + col];
            const Paint lower = row + 1 < dots.rows ? paints[(row + 1) * dots.cols + col] : Paint::none;
            frame.put(frame.colour ? Patch{at + Square{row / 2, col}, "▀", lower, upper}
                                   : Patch{at + Square{row, col}, {mark_of(upper)}});
        }
    }
}

/// Room for a mark, a name and the blanks around them. The last names sort highest, and so tend to be the longest.
int label_width(const Graph& graph) {
    constexpr Vertex names_looked_at = 1000;
    std::size_t widest = 1;
    for (Vertex vertex = graph.size() - std::min(graph.size(), names_looked_at); vertex < graph.size(); ++vertex) {
        widest = std::max(widest, display_width(printable(graph.name(vertex))));
    }
    return static_cast<int>(std::min(widest, widest_name)) + 4;
}

void draw_vertices(Frame& frame, Area area, const Scene& scene, Fit fit) {
    const Graph& graph = *scene.problem.graph();
    const int width = label_width(graph);
    const int across = fit.cols / width;
    const auto page = static_cast<Vertex>(across * fit.rows);
    const Vertex followed = scene.route.empty() ? scene.problem.start : scene.route.back();
    const Vertex first = followed / page * page;
    const std::vector<Paint> paints = paint_vertices(scene, first, std::min(page, graph.size() - first));
    for (int i = 0; i < static_cast<int>(paints.size()); ++i) {
        const std::string label = std::string{mark_of(paints[i]), ' '} + printable(graph.name(first + i));
        frame.put({area.corner + Square{i / across, i % across * width}, padded(label, width), paints[i]}, width - 1);
    }
}

}  // namespace

Fit fit_map(const Problem& problem, Area area, bool colour) {
    const int rows = std::max(area.rows, 1);
    const int cols = std::max(area.cols, 1);
    if (const Graph* graph = problem.graph()) {
        const int width = label_width(*graph);
        const int across = std::min(std::max(cols / width, 1), static_cast<int>(graph->size()));
        const int lines = divide_up(graph->size(), across);
        return {lines <= rows ? 0 : divide_up(lines, rows), std::min(lines, rows), across * width};
    }
    const Area tiles = tiles_of(*problem.grid());
    if (tiles.rows <= rows && tiles.cols <= cols / tile_width) return {0, tiles.rows, tiles.cols * tile_width};
    const int dots_to_a_row = colour ? 2 : 1;
    const int scale = std::max(divide_up(tiles.rows, rows * dots_to_a_row), divide_up(tiles.cols, cols));
    return {scale, divide_up(divide_up(tiles.rows, scale), dots_to_a_row), divide_up(tiles.cols, scale)};
}

void draw_map(Frame& frame, Area area, const Scene& scene) {
    const Fit fit = fit_map(scene.problem, area, frame.colour);
    if (scene.problem.graph() != nullptr) {
        draw_vertices(frame, area, scene, fit);
    } else if (fit.shrink == 0) {
        draw_tiles(frame, area.corner, scene, tiles_of(*scene.problem.grid()));
    } else {
        draw_dots(frame, area.corner, scene, fit.shrink);
    }
}

void draw_tiles(Frame& frame, Square at, const Scene& scene, Area window) {
    const std::vector<Paint> paints = paint_tiles(scene, window, 1);
    for (int row = 0; row < window.rows; ++row) {
        for (int col = 0; col < window.cols; ++col) {
            const char ground = ground_mark(*scene.problem.grid(), window.corner + Square{row, col});
            frame.put(tile_patch(frame, at + Square{row, col * tile_width}, paints[row * window.cols + col], ground));
        }
    }
}

int legend_rows(int screen_cols) { return screen_cols < legend_cols ? 2 : 1; }

void draw_legend(Frame& frame, int row) {
    constexpr std::array<std::pair<Paint, std::string_view>, 8> entries{{{Paint::start, "start"},
                                                                         {Paint::goal, "goal"},
                                                                         {Paint::wall, "wall"},
                                                                         {Paint::rough, "rough"},
                                                                         {Paint::open, "open"},
                                                                         {Paint::closed, "closed"},
                                                                         {Paint::current, "current"},
                                                                         {Paint::route, "route"}}};
    Square at{row, 0};
    for (const auto& [paint, name] : entries) {
        if (paint == Paint::open && legend_rows(frame.cols) > 1) at = {row + 1, 0};
        frame.put(tile_patch(frame, at, paint, paint == Paint::rough ? '~' : ' '));
        frame.put({at + Square{0, tile_width + 1}, std::string(name)});
        at.col += tile_width + 3 + static_cast<int>(name.size());
    }
}

}  // namespace astar::terminal
