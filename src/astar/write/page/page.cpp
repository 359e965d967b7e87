#include "astar/write/page/page.hpp"

#include "astar/model/error.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/svg_painter.hpp"
#include "astar/write/picture/view.hpp"
#include "page_files.hpp"

namespace astar {
namespace {

constexpr Vertex most_page_places = 1 << 22;
/// Browsers refuse a wider or taller canvas.
constexpr std::uint64_t longest_page_side = 16'384;
constexpr Vertex most_page_vertices = 10'000;
constexpr std::size_t most_page_edges = 20'000;
constexpr std::size_t most_page_nodes = 500'000;
constexpr std::string_view page_fix = "write .png with --show-expanded instead";

/// The script paints the squares, on a canvas under the rest.
class OverlayPainter : public SvgPainter {
public:
    using SvgPainter::SvgPainter;
    void squares(Point /*corner*/, int /*side*/, const Image& /*colours*/) override {}
};

void write_page_map(Sink& out, const Figure& figure) {
    const auto view = view_of(figure, figure.panels.size() > 1 ? Point{720, 600} : Point{1100, 760});
    OverlayPainter painter(out, view->size());
    view->draw(painter, {}, {});
    painter.finish();
}

void write_page_legend(Sink& out, const Figure& figure) {
    constexpr std::array shapes{"fill", "line", "marker"};
    for (const Key& key : keys_of(figure)) {
        out.print("<li><i class=\"{}\" style=\"background: {}\"></i>{}</li>\n",
                  shapes.at(static_cast<std::size_t>(key.shape)), hex_colour(key.colour), key.label);
    }
}

template <typename Items, typename Write>
void write_page_list(Sink& out, std::string_view name, const Items& items, const Write& write_item) {
    out.print("\"{}\":[", name);
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) out.write(",");
        write_item(index);
    }
    out.write("]");
}

std::string page_colour(Colour colour) { return formatted("[{},{},{},255]", colour.red, colour.green, colour.blue); }

void write_page_grid(Sink& out, const Grid& grid) {
    const std::array<Colour, 256> colours = ground_colours(grid);
    out.print(R"({{"rows":{},"cols":{},"codes":")", grid.rows(), grid.cols());
    for (int row = 0; row < grid.rows(); ++row) {
        for (const char code : grid.row(row)) out.print("{:02x}", static_cast<std::uint8_t>(code));
    }
    out.write("\",");
    write_page_list(out, "grounds", colours, [&](std::size_t code) {
        const Terrain& terrain = grid.legend()[code];
        if (!terrain.is_used()) return out.write("null");
        out.print(R"({{"colour":{},"cost":"{}"}})", page_colour(colours[code]),
                  terrain.cost.value_or(Decimal{}).spell());
    });
    out.write("}");
}

void write_page_search(Sink& out, const Recording& recording, const Panel& panel) {
    out.print(R"({{"title":"{}","result":"{}","firstNodes":{},)", panel.title, panel.caption, recording.first_nodes);
    write_page_list(out, "nodes", recording.nodes, [&](NodeId id) {
        const Recording::Entry& node = recording.nodes[id];
        out.print(R"([{},{},{},{},"{}","{}","{}"])", node.place, static_cast<int>(node.parent),
                  static_cast<int>(node.replaces), node.rank, recording.g(id).spell(), recording.h(id).spell(),
                  recording.f(id).spell());
    });
    out.write(",\n");
    write_page_list(out, "steps", recording.steps, [&](std::size_t step) {
        out.print("[{},{}]", recording.steps[step].expanded, recording.steps[step].nodes_after);
    });
    out.write(",\n");
    write_page_list(out, "route", panel.route, [&](std::size_t at) { out.print("{}", panel.route[at]); });
    out.write("}");
}

/// `PageData` in page.js. It holds none of the user's text: the script takes names from the drawing.
void write_page_data(Sink& out, const Figure& figure, std::span<const Recording> recordings) {
    const Problem& problem = figure.problem;
    out.print(R"({{"places":{},"backward":{},"grid":)", problem.size(), problem.rules.backward);
    problem.grid() ? write_page_grid(out, *problem.grid()) : out.write("null");
    out.write(",\n");
    write_page_list(out, "colours", std::array<Tone, 4>{},
                    [&](Tone tone) { out.write(page_colour(colour_of(Shading::standing, tone))); });
    out.write(",\n");
    write_page_list(out, "searches", recordings,
                    [&](std::size_t index) { write_page_search(out, recordings[index], figure.panels[index]); });
    out.write("}");
}

}  // namespace

void check_page_size(std::uint64_t rows, std::uint64_t cols) {
    if (std::max(rows, cols) <= longest_page_side && rows * cols <= most_page_places) return;
    throw Error::limit(formatted("the maze is {} × {}, and a page can hold {} squares, {} to a side", rows, cols,
                                 most_page_places, longest_page_side),
                       std::string(page_fix));
}

void check_page_size(const Problem& problem) {
    if (const Grid* grid = problem.grid()) return check_page_size(grid->rows(), grid->cols());
    const Graph& graph = *problem.graph();
    if (graph.size() <= most_page_vertices && graph.edges().size() <= most_page_edges) return;
    throw Error::limit(formatted("the graph has {} vertices and {} edges, and a page can hold {} and {}", graph.size(),
                                 graph.edges().size(), most_page_vertices, most_page_edges),
                       "write .dot instead, and lay it out with Graphviz's sfdp");
}

void write_page(Sink& out, std::string_view title, const Problem& problem, std::span<const Recording> recordings) {
    check_page_size(problem);
    Figure figure{problem, {}, Shading::standing};
    std::size_t nodes = 0;
    for (const Recording& recording : recordings) {
        figure.panels.push_back(outcome_panel(problem, recording.algorithm, recording.outcome));
        nodes += recording.nodes.size();
    }
    if (nodes > most_page_nodes) {
        throw Error(formatted("the search opened {} entries, and a page can replay {}", nodes, most_page_nodes),
                    std::string(page_fix));
    }

    std::string_view rest = page_files::html;
    for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
        const std::size_t close = rest.find("}}", open);
        const std::string_view slot = rest.substr(open + 2, close - open - 2);
        out.write(rest.substr(0, open));
        rest.remove_prefix(close + 2);
        if (slot == "title") out.write(markup_text(title));
        if (slot == "style") out.print(":root {{ --route: {}; }}\n{}", hex_colour(palette::route), page_files::css);
        if (slot == "legend") write_page_legend(out, figure);
        if (slot == "map") write_page_map(out, figure);
        if (slot == "data") write_page_data(out, figure, recordings);
        if (slot == "script") out.write(page_files::js);
    }
    out.write(rest);
}

}  // namespace astar
