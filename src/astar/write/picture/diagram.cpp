#include "astar/write/picture/diagram.hpp"

#include <algorithm>
#include <cctype>

#include "astar/map/steps.hpp"
#include "astar/model/error.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/picture/graph_marks.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

constexpr std::size_t most_dot_edges = 1'000'000;
/// Mermaid's own `maxEdges`, less the links between panels, and its `maxTextSize`. A diagram can't raise them.
constexpr std::size_t most_mermaid_edges = 490;
constexpr std::size_t most_mermaid_characters = 50'000;

/// A vertex, or an entry of the legend.
struct Bubble {
    std::string id;
    std::string name;
    Colour fill;
    std::string remark;

    Colour ink() const {
        const bool is_dark = fill == palette::start || fill == palette::goal || fill == palette::route;
        return is_dark ? palette::paper : palette::ink;
    }
};

std::vector<Edge> diagram_edges(const Problem& problem, std::size_t panels, std::size_t most, std::string_view reader) {
    std::vector<Edge> edges;
    const auto add = [&](const Edge& edge) {
        edges.push_back(edge);
        if (edges.size() * panels <= most) return;
        throw Error::limit(formatted("the diagram would have more than {} edges, too many for {}", most, reader),
                           problem.grid() ? "write .png instead" : "write .svg or .json instead");
    };
    if (const Graph* graph = problem.graph()) {
        std::for_each(graph->edges().begin(), graph->edges().end(), add);
        return edges;
    }
    const Grid& grid = *problem.grid();
    const Steps steps(grid, problem.rules);
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        for (const Direction way : {Direction::right, Direction::down, Direction::down_left, Direction::down_right}) {
            const Square next = at + step_of(way);
            if (!grid.is_open(at) || !grid.is_open(next)) continue;
            const bool goes_back = steps.can_step(next, opposite(way));
            if (steps.can_step(at, way)) {
                add({.from = place, .to = grid.vertex(next), .both_ways = goes_back});
            } else if (goes_back) {
                add({.from = grid.vertex(next), .to = place});
            }
        }
    }
    return edges;
}

std::string bubble_id(std::size_t panel, Vertex place) {
    return formatted("{:c}{}", static_cast<char>('a' + panel), place);
}

/// Empty for a wall.
std::optional<Bubble> bubble_at(const Figure& figure, std::size_t panel, Vertex place) {
    const Problem& problem = figure.problem;
    const Tone tone = figure.panels[panel].tone(place);
    Bubble bubble{bubble_id(panel, place), problem.name(place), colour_of(figure.shading, tone),
                  remark_at(problem, figure.panels[panel], place)};
    if (const Grid* grid = problem.grid()) {
        if (!grid->is_open(grid->square(place))) return std::nullopt;
        const Decimal cost = grid->cost(grid->square(place));
        if (bubble.remark.empty() && cost != Decimal::whole(1)) bubble.remark = "costs " + cost.spell();
    }
    bubble.fill = end_colour(problem, place).value_or(bubble.fill);
    return bubble;
}

std::vector<Bubble> legend_bubbles(const Figure& figure) {
    std::vector<Bubble> bubbles;
    const auto add = [&](const std::string& name, Colour fill) {
        bubbles.push_back({formatted("key{}", bubbles.size()), name, fill});
    };
    for (const auto& key : keys_of(figure)) {
        if (key.colour == palette::wall || key.colour == palette::rough) continue;
        add(key.label, key.colour);
        if (key.shape == decltype(key.shape)::ramp) add(key.end_label, colour_of(figure.shading, darkest_tone));
    }
    return bubbles;
}

std::string heading_of(const Panel& panel) {
    return panel.caption.empty() ? panel.title : panel.title + ": " + panel.caption;
}

/// Graphviz reads entities in a label first, and then backslashes.
std::string dot_text(std::string_view text) {
    std::string safe;
    for (const char byte : markup_text(text)) safe.append(byte == '\\' ? 2 : 1, byte);
    return safe;
}

/// Mermaid reads HTML, Markdown, formulas and its own directives in a label, so all punctuation goes as entities.
std::string mermaid_text(std::string_view text) {
    std::string safe;
    for (const char byte : printable(text)) {
        const bool is_special = std::string_view("!\"#$%&'*+-:;<>@[\\]^_`{|}~").find(byte) != std::string_view::npos;
        safe += is_special ? formatted("#{};", int{byte}) : std::string(1, byte);
    }
    return safe.empty() ? " " : safe;
}

/// Pins a node where its square lies, with the panels side by side. Graphviz places the vertices of a graph itself.
std::string dot_position(const Grid* grid, std::size_t panel, Square at) {
    return grid
               ? formatted(", pos=\"{},{}!\"", 1.25 * static_cast<double>(at.col + (grid->cols() + 1) * panel), -at.row)
               : "";
}

void write_dot_panel(Sink& out, const Figure& figure, std::size_t panel, std::span<const Edge> edges) {
    const Grid* grid = figure.problem.grid();
    const std::string heading = heading_of(figure.panels[panel]);
    if (grid) {
        out.print("    subgraph {{\n        heading{} [shape=plain, style=solid, label=\"{}\"{}]\n", panel, heading,
                  dot_position(grid, panel, {-1, grid->cols() / 2}));
    } else {
        out.print("    subgraph cluster_{} {{\n        graph [label=\"{}\", peripheries=0]\n", panel, heading);
    }
    for (Vertex place = 0; place < figure.problem.size(); ++place) {
        const std::optional<Bubble> bubble = bubble_at(figure, panel, place);
        if (!bubble) continue;
        out.print("        {} [label=\"{}{}{}\", fillcolor=\"{}\", fontcolor=\"{}\"{}]\n", bubble->id,
                  dot_text(bubble->name), bubble->remark.empty() ? "" : "\\n", bubble->remark, hex_colour(bubble->fill),
                  hex_colour(bubble->ink()), dot_position(grid, panel, grid ? grid->square(place) : Square{}));
    }
    const bool shows_weights = is_weighted(edges);
    const std::vector<bool> is_taken = edges_on_route(edges, figure.panels[panel].route);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Edge& edge = edges[index];
        out.print("        {} -> {} [dir={}", bubble_id(panel, edge.from), bubble_id(panel, edge.to),
                  edge.both_ways ? "none" : "forward");
        if (shows_weights) out.print(", label=\"{}\"", edge.weight.spell());
        if (is_taken[index]) out.print(", color=\"{}\", penwidth=3", hex_colour(palette::route));
        out.write("]\n");
    }
    out.write("    }\n");
}

/// Whether a name can be the id of its vertex, by which a reader of the flowchart will know it.
bool is_mermaid_id(std::string_view name) {
    constexpr std::string_view reserved =
        "call class classdef click default direction end flowchart graph href interpolate legend linkstyle style "
        "subgraph";
    const bool is_word =
        std::all_of(name.begin(), name.end(), [](unsigned char byte) { return std::isalnum(byte) != 0; });
    return is_word && !name.empty() && !is_one_of(name, reserved) && !name.starts_with("key") && name != "panel0" &&
           name != "o" && name != "v" && name != "x";
}

void write_mermaid_bubble(Sink& out, const Bubble& bubble) {
    out.print("        {}([\"{}{}{}\"])\n", bubble.id, mermaid_text(bubble.name), bubble.remark.empty() ? "" : "<br>",
              bubble.remark);
    out.print("        style {} fill:{},color:{},stroke:{}\n", bubble.id, hex_colour(bubble.fill),
              hex_colour(bubble.ink()), hex_colour(palette::wall));
}

void write_flowchart(Sink& out, const Figure& figure) {
    const std::vector<Edge> edges = diagram_edges(figure.problem, figure.panels.size(), most_mermaid_edges, "Mermaid");
    const bool shows_weights = is_weighted(edges);
    const auto close_subgraph = [&](std::string_view id) {
        out.print("    end\n    style {} fill:none,stroke:{}\n", id, hex_colour(palette::edge));
    };
    const Graph* graph = figure.problem.graph();
    const bool names_are_ids =
        graph && figure.panels.size() == 1 && std::all_of(graph->names().begin(), graph->names().end(), is_mermaid_id);
    const auto id = [&](std::size_t panel, Vertex place) {
        return names_are_ids ? graph->name(place) : bubble_id(panel, place);
    };
    out.write("flowchart TB\n");

    for (std::size_t panel = 0; panel < figure.panels.size(); ++panel) {
        out.print("    subgraph panel{} [\"{}\"]\n        direction LR\n", panel,
                  mermaid_text(heading_of(figure.panels[panel])));
        for (Vertex place = 0; place < figure.problem.size(); ++place) {
            std::optional<Bubble> bubble = bubble_at(figure, panel, place);
            if (!bubble) continue;
            bubble->id = id(panel, place);
            write_mermaid_bubble(out, *bubble);
        }
        const std::vector<bool> is_taken = edges_on_route(edges, figure.panels[panel].route);
        for (std::size_t index = 0; index < edges.size(); ++index) {
            const Edge& edge = edges[index];
            out.print("        {} {}{} {}\n", id(panel, edge.from), edge.both_ways ? "---" : "-->",
                      shows_weights ? "|" + edge.weight.spell() + "|" : "", id(panel, edge.to));
            if (!is_taken[index]) continue;
            out.print("        linkStyle {} stroke:{},stroke-width:4px\n", panel * edges.size() + index,
                      hex_colour(palette::route));
        }
        close_subgraph(formatted("panel{}", panel));
    }

    out.write("    subgraph legend [Legend]\n        direction TB\n");
    for (const Bubble& key : legend_bubbles(figure)) write_mermaid_bubble(out, key);
    close_subgraph("legend");
    // Links that don't show, to stack the parts.
    out.write("    ");
    for (std::size_t panel = 0; panel < figure.panels.size(); ++panel) out.print("panel{} ~~~ ", panel);
    out.write("legend\n");
}

}  // namespace

void check_dot_size(const Problem& problem, std::size_t panels) {
    diagram_edges(problem, panels, most_dot_edges, "Graphviz");
}

void check_mermaid_size(const Problem& problem, std::size_t panels) {
    diagram_edges(problem, panels, most_mermaid_edges, "Mermaid");
}

void write_dot(Sink& out, const Figure& figure) {
    const std::vector<Edge> edges = diagram_edges(figure.problem, figure.panels.size(), most_dot_edges, "Graphviz");
    out.print("digraph {{\n    graph [{}, fontname=Helvetica]\n",
              figure.problem.grid() ? "layout=neato" : "rankdir=LR");
    out.print("    node [shape=box, style=\"rounded,filled\", fontname=Helvetica, color=\"{}\"]\n",
              hex_colour(palette::wall));
    out.print("    edge [fontname=Helvetica, color=\"{}\"]\n", hex_colour(palette::edge));
    for (std::size_t panel = 0; panel < figure.panels.size(); ++panel) write_dot_panel(out, figure, panel, edges);

    out.write("    label=<<table border=\"0\" cellspacing=\"8\" cellpadding=\"4\"><tr><td>Legend</td>\n");
    for (const Bubble& key : legend_bubbles(figure)) {
        out.print("        <td bgcolor=\"{}\"><font color=\"{}\">{}</font></td>\n", hex_colour(key.fill),
                  hex_colour(key.ink()), key.name);
    }
    out.write("    </tr></table>>\n}\n");
}

void write_mermaid(Sink& out, const Figure& figure) {
    const std::string text = written_by([&](Sink& flowchart) { write_flowchart(flowchart, figure); });
    if (character_count(text) > most_mermaid_characters) {
        throw Error::limit(
            formatted("the diagram would have more than {} characters, too many for Mermaid", most_mermaid_characters),
            "write .svg or .dot instead");
    }
    out.write(text);
}

}  // namespace astar
