// Programs with a line for each edge: `G.add_edge('S', 'A', weight=2)`, `graph['S']['A'] = 2` or `edge(s, a, 2).`

#include <algorithm>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/code_line.hpp"
#include "astar/read/graph/formats/program.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

std::string plain_method(const CodeLine& code) { return joined(heading_words(code.method), ""); }

/// Whether the line adds an edge, if it is run. Leaves it with the edge's ends as its first two parts.
bool adds_edge(CodeLine& code) {
    std::vector<Literal>& parts = code.parts;
    const auto unpack = [&](std::size_t at) {
        const std::vector<Literal> items = parts[at].items();
        if (items.size() == 2)
            parts.insert(parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(at)), items.begin(), items.end());
    };
    const auto is_string = [](const Literal& part) { return part.kind == Literal::Kind::string; };
    if (code.method.empty()) {
        if (code.subscripts == 1 && is_amount(parts[1].text)) unpack(0);
        // With numbers for subscripts, it may be a square of a maze.
        const bool is_weight = is_one_of(code.object, "cost costs weight weights");
        return parts.size() == 3 && is_amount(parts[2].text) &&
               ((is_string(parts[0]) && is_string(parts[1])) || (is_weight && code.is_constant()));
    }
    if (code.subscripts == 1 && parts.size() == 2 && is_one_of(code.method, "append push_back push")) {
        if (!parts[0].is_list()) unpack(1);
        return code.is_constant() && Variable{std::string(code.object)}.is_called("graph adj adjacency g");
    }
    if (code.subscripts > 0 || parts.size() < 2) return false;
    if (code.text.ends_with('.')) return is_one_of(code.method, "edge arc road link") && parts.size() < 4;
    if (!is_one_of(plain_method(code), "addedge addweightededge addarc addroad")) return false;
    // `addEdge(adj, 0, 1)`
    if (code.object.empty() && parts.size() > 2 && parts[0].kind == Literal::Kind::word && !is_amount(parts[0].text)) {
        code.object = parts[0].text;
        parts.erase(parts.begin());
    }
    return code.object != "self" && code.object != "this";
}

bool is_spelt_out(const CodeLine& code) { return code.text.ends_with('.') || code.is_constant(); }

Verdict recognise_calls(const Source& source) {
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, "([")) return Verdict::no;
    for (std::string_view rest = opening; !rest.empty();) {
        std::optional<CodeLine> code = as_code_line(take_line(rest));
        if (code && adds_edge(*code)) return Verdict::yes;
    }
    return Verdict::no;
}

std::vector<CodeLine> edge_lines(const Source& source) {
    std::vector<CodeLine> edges;
    std::optional<std::string_view> restart;
    for (std::string_view rest = source.text(); !rest.empty();) {
        const std::string_view line = without_comment(take_line(rest));
        std::optional<CodeLine> code = as_code_line(line);
        const bool is_edge = code && adds_edge(*code);
        // A call that shares its line with other code.
        const std::string lower = lower_case(line);
        const bool is_hidden =
            !is_edge && !(code && code->object == "self") && !line.starts_with("def ") &&
            (lower.find(".add_edge") < line.size() || lower.find(".addedge(") < line.size() ||
             lower.find(".add_weighted_edges") < line.size() || lower.find(".remove_") < line.size()) &&
            !line.starts_with("self.") && !line.starts_with("this.");
        if (is_hidden || (is_edge && !is_spelt_out(*code))) {
            throw Error(source.spot(line), "this code changes the graph, and is not run",
                        "give each edge a line of its own, as in G.add_edge('A', 'B', weight=4)");
        }
        if (!edges.empty() && code && code->subscripts == 0 && code->method.empty() && code->object == edges[0].object)
            restart = line;
        if (!is_edge) continue;
        const bool is_other =
            !edges.empty() && (code->object != edges[0].object || (code->method.empty() != edges[0].method.empty()));
        if (restart || is_other) refuse_second_graph(restart.value_or(line), source);
        edges.push_back(std::move(*code));
    }
    return edges;
}

/// Which way the edges lead, if the flags or the program say.
std::optional<bool> are_directed(const Source& source, const CodeLine& edge) {
    const auto has = [&](std::string_view part) { return source.text().find(part) != std::string_view::npos; };
    if (source.options.directed) return source.options.directed;
    if (edge.subscripts > 0 || has("nx.DiGraph(") || has("nx.MultiDiGraph(")) return true;
    return has("nx.Graph(") || has("nx.MultiGraph(") ? std::optional(false) : std::nullopt;
}

Reading read_calls(const Source& source) {
    const std::vector<CodeLine> lines = edge_lines(source);
    if (lines.empty()) throw Error(formatted("{} has no edges", source.options.file_name));
    ReadOptions options = source.options;
    options.directed = are_directed(source, lines[0]);
    const Source told{source.bytes, options};
    Builder builder(told);
    std::vector<std::vector<Literal>> edges;
    edges.reserve(lines.size());
    for (const CodeLine& line : lines) edges.push_back(line.parts);
    const std::string details = add_edges_of_parts(edges, builder);
    take_rest_of_program(variables_of(source), std::nullopt, builder);
    builder.require_direction("a program that adds edges");
    return builder.finish(
        formatted("a program that adds edges, each {}", options.directed == false ? "both ways" : "one way"), details);
}

}  // namespace
}  // namespace graph

const Format calls_format{"calls", "a program that adds edges", graph::recognise_calls, graph::read_calls,
                          MapKind::graph};

}  // namespace astar
