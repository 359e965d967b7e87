// Programs with a line for each edge: `G.add_edge('S', 'A', weight=2)`, `graph['S']['A'] = 2` or `edge(s, a, 2).`

#include <algorithm>
#include <map>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/code_line.hpp"
#include "astar/read/graph/formats/program.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

constexpr std::string_view graph_names = "graph adj adjacency edges roads";

/// Puts the two items of a pair in its place.
void unpack_pair(std::vector<Literal>& parts, std::ptrdiff_t at) {
    const std::vector<Literal> items = parts[at].items();
    if (items.size() == 2) parts.insert(parts.erase(parts.begin() + at), items.begin(), items.end());
}

/// `graph['S']['A'] = 2`, `cost[(0, 1)] = 2` or `graph['S'] = ['A', 'B']`.
bool assigns_edges(CodeLine& code) {
    std::vector<Literal>& parts = code.parts;
    if (code.subscripts == 1 && parts[1].is_list() && has_word_among(code.object, graph_names)) {
        parts[1].written_key = parts[0].written();
        parts.erase(parts.begin());
        return true;
    }
    if (code.subscripts == 1) unpack_pair(parts, 0);
    if (parts.size() != 3 || !is_amount(parts[2].text) || parts[0].text == parts[1].text) return false;
    // With numbers for subscripts, it may be a square of a maze.
    return parts[0].kind == Literal::Kind::string ||
           has_word_among(code.object, "graph adj adjacency cost costs weights");
}

bool calls_for_edge(CodeLine& code) {
    std::vector<Literal>& parts = code.parts;
    if (code.subscripts == 1 && parts.size() == 2 && is_one_of(code.method, "append push_back push")) {
        if (!parts[0].is_list()) unpack_pair(parts, 1);
        return has_word_among(code.object, graph_names) || code.object == "g";
    }
    if (code.subscripts > 0 || parts.size() < 2) return false;
    if (code.text.ends_with('.')) return is_one_of(code.method, "edge arc road link") && parts.size() < 4;
    const std::vector<std::string> words = heading_words(code.method);
    return is_one_of(code.method, "addedge") ||
           (words.size() > 1 && words[0] == "add" && is_one_of(words.back(), "edge arc road"));
}

/// The line, if it spells an edge out, with the edge's ends as its first two parts.
std::optional<CodeLine> as_edge_line(std::string_view line) {
    std::optional<CodeLine> code = as_code_line(line);
    if (!code) return std::nullopt;
    // `addEdge(adj, 0, 1)`
    const bool is_fact = code->text.ends_with('.');
    if (code->object.empty() && code->parts.size() > 2 && !is_fact && !is_constant_value(code->parts[0])) {
        code->object = code->parts[0].text;
        code->parts.erase(code->parts.begin());
    }
    if (!is_fact && !code->is_constant()) return std::nullopt;
    return (code->method.empty() ? assigns_edges(*code) : calls_for_edge(*code)) ? code : std::nullopt;
}

/// Whether a line that spells out no edge would change the graph called `graph`. A class's own methods don't.
bool changes_edges(std::string_view line, std::string_view graph) {
    const std::optional<CodeLine> code = as_code_line(line);
    if (code && code->subscripts > 0 && code->method.empty())
        return code->object == graph && is_constant_value(code->parts[0]) && code->parts.back().written() != "{}" &&
               code->parts.back().written() != "[]";
    if (code && code->subscripts == 0 && !code->method.empty() && !is_one_of(code->object, "self this")) {
        return has_word_among(code->method, "add update set remove delete") &&
               has_word_among(code->method, "edge edges path cycle star weight");
    }
    const std::size_t call = graph.empty() ? line.size() : line.find(std::string(graph) + ".add_");
    return call < line.size() && has_word_among(line.substr(call, line.find('(', call) - call), "edge edges");
}

Verdict recognise_calls(const Source& source) {
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, "([")) return Verdict::no;
    int squares = 0;
    for (const std::string_view line : lines_of_code(opening)) {
        const std::optional<CodeLine> code = as_edge_line(line);
        if (!code || (code->parts.size() == 1 && code->parts[0].items().empty())) continue;
        const bool may_be_square = code->subscripts == 2 && code->parts[0].kind != Literal::Kind::string;
        if (!may_be_square || ++squares > 1) return Verdict::yes;
    }
    return Verdict::no;
}

[[noreturn]] void refuse_change(std::string_view line, const Source& source) {
    throw Error(source.spot(line), "this code changes the graph, and is not run",
                "write each edge as the others are, with plain values, as in G.add_edge('A', 'B', weight=4)");
}

std::vector<CodeLine> edge_lines(const Source& source) {
    std::vector<CodeLine> edges;
    std::vector<std::string_view> others;
    for (const std::string_view line : lines_of_code(source.text())) {
        std::optional<CodeLine> code = as_edge_line(line);
        code ? edges.push_back(std::move(*code)) : others.push_back(without_comment(line));
    }
    if (edges.empty()) throw Error(formatted("{} has no edges", source.options.file_name));
    const CodeLine& first = edges.front();
    for (const CodeLine& edge : edges) {
        if (edge.object != first.object) refuse_second_graph(edge.text, source);
        if (edge.method != first.method) refuse_change(edge.text, source);
    }
    for (const std::string_view line : others) {
        if (changes_edges(line, first.object)) refuse_change(line, source);
        const bool is_among_edges = line.data() > first.text.data() && line.data() < edges.back().text.data();
        const std::optional<CodeLine> code = is_among_edges ? as_code_line(line) : std::nullopt;
        if (code && code->subscripts == 0 && code->method.empty() && code->object == first.object)
            refuse_second_graph(line, source);
    }
    return edges;
}

bool has_text(const Source& source, std::string_view part) {
    return source.text().find(part) != std::string_view::npos;
}

/// Which way the edges lead, if the flags or the program say.
std::optional<bool> are_directed(const Source& source, const CodeLine& edge) {
    if (source.options.directed) return source.options.directed;
    if (edge.subscripts > 0 || has_word_among(edge.method, "directed") || has_text(source, "nx.DiGraph(") ||
        has_text(source, "nx.MultiDiGraph("))
        return true;
    const bool is_two_way = has_word_among(edge.method, "undirected") || has_text(source, "nx.Graph(") ||
                            has_text(source, "nx.MultiGraph(");
    return is_two_way ? std::optional(false) : std::nullopt;
}

/// In a dictionary and in networkx, an edge that is given again replaces the first.
std::vector<std::vector<Literal>> parts_of(std::span<const CodeLine> lines, const Source& source) {
    const bool is_two_way = has_text(source, "nx.Graph(");
    const bool replaces = is_two_way || has_text(source, "nx.DiGraph(") || lines[0].method.empty();
    std::vector<std::vector<Literal>> edges;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (const CodeLine& line : lines) {
        const std::vector<Literal>& parts = line.parts;
        std::pair ends{parts[0].text, parts.size() > 1 ? parts[1].text : ""};
        if (is_two_way && ends.second < ends.first) std::swap(ends.first, ends.second);
        const std::size_t place =
            replaces && parts.size() > 1 ? places.emplace(ends, edges.size()).first->second : edges.size();
        if (place == edges.size()) {
            edges.push_back(parts);
        } else if (parts.size() > 2) {
            edges[place] = parts;
        }
    }
    return edges;
}

Reading read_calls(const Source& source) {
    const std::vector<CodeLine> lines = edge_lines(source);
    std::vector<Variable> variables = variables_of(source);
    std::erase_if(variables, [&](const Variable& variable) {
        const auto line = std::ranges::partition_point(
            lines, [&](const CodeLine& edge) { return edge.text.end() <= variable.value.text.begin(); });
        return line != lines.end() && line->text.begin() < variable.value.text.begin();
    });
    for (const Variable& variable : variables) {
        const bool is_whole_graph = variable.name == lines[0].object || is_one_of(variable.name, graph_names);
        if (is_whole_graph && variable.kind != GraphLiteral::none) refuse_change(lines[0].text, source);
    }
    ReadOptions options = source.options;
    options.directed = are_directed(source, lines[0]);
    const Source told{source.bytes, options};
    Builder builder(told);
    const std::string details = add_edges_of_parts(parts_of(lines, source), builder);
    take_rest_of_program(variables, std::nullopt, builder);
    builder.require_direction("a program that adds edges");
    return builder.finish(
        formatted("a program that adds edges, each {}", options.directed == false ? "both ways" : "one way"), details);
}

}  // namespace
}  // namespace graph

const Format calls_format{"calls", "a program that adds edges", graph::recognise_calls, graph::read_calls,
                          MapKind::graph};

}  // namespace astar
