#include "astar/read/graph/formats/program.hpp"

#include <algorithm>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/formats/code_line.hpp"
#include "astar/read/graph/formats/literal_edges.hpp"
#include "astar/read/graph/formats/program_reader.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/read/graph/table/matrix.hpp"
#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

bool is_native_lines(const Variable& variable) {
    const std::vector<Literal> lines = variable.name == "graph" ? variable.value.items() : std::vector<Literal>{};
    return !lines.empty() && !lines[0].has_key() && (is_statement(lines[0].spelt()) || is_arrow_edge(lines[0].spelt()));
}

/// Whether a dictionary holds a graph among its members, and is not one itself.
bool is_wrapper_object(const std::vector<Literal>& members) {
    const auto lists_records = [](const Literal& member) {
        const std::vector<Literal> inner = member.items();
        return !inner.empty() && !inner[0].has_key() && is_edge_record(inner[0]);
    };
    if (members.size() <= 8 && std::ranges::count_if(members, lists_records) == 1) return true;
    return std::ranges::any_of(members, [](const Literal& member) {
        if (is_one_of(member.key().text, "vertices cities names labels")) return member.is_list();
        if (!member.is_list() || !is_one_of(member.key().text, "graph edges links nodes adjacency adjacency_list adj"))
            return false;
        const std::vector<Literal> inner = member.items();
        return member.key().text == "nodes" || std::ranges::any_of(inner, &Literal::is_list) ||
               is_native_lines({member.key().spelt(), member});
    });
}

/// Whether a list begins its line or is assigned, and so is no cell of a table.
bool stands_alone(const FoundLiteral& literal, std::string_view text) {
    std::string_view before(text.begin(), literal.value.written().begin());
    before.remove_prefix(before.size() - std::min<std::size_t>(before.size(), 256));
    before = trimmed(before.substr(before.rfind('\n') + 1));
    return before.ends_with('=') || before.ends_with('(') || before.ends_with("return") || before.ends_with("dict") ||
           (before.ends_with(',') && before.find("defaultdict(") < before.size()) ||
           (before.empty() && !literal.value.written().starts_with('('));
}

/// With `strict`, a graph or estimates that are not closed are an error.
std::vector<Variable> variables_in(std::string_view text, const Source& source, bool strict) {
    const bool is_code = is_program(source.opening());
    std::vector<Variable> variables;
    const auto add = [&](std::string name, const Literal& value) {
        Variable& variable = variables.emplace_back(Variable{std::move(name), value});
        const bool is_other = variable.is_called(
            "nodes pos positions coords coordinates locations moves directions dirs maze grid schema");
        const bool is_named = variable.is_called("graph edges links adj adjacency neighbors neighbours roads");
        if (names_estimates(variable.name) && !estimates_in(value).empty()) return;
        const bool has_records = variable.name == "nodes" && !value.items().empty() && name_of_record(value.items()[0]);
        if (is_other && !has_records && !(variable.is_called("graph") && variable.is_called("nodes"))) return;
        // Not the `queue = [(0, start)]` of a search.
        const bool is_asked_for = (source.options.directed || source.options.from) &&
                                  (variable.name.empty() || !is_code || is_constant_value(value));
        const bool is_meant = is_named || is_asked_for;
        variable.kind = is_meant && lists_numbered_neighbours(value, source.options.from == "adjacency")
                            ? GraphLiteral::numbered_neighbours
                            : graph_literal_kind(value, is_meant);
    };
    for (std::string_view rest = text; const std::optional<FoundLiteral> literal = take_literal(rest);) {
        if (!stands_alone(*literal, text)) continue;
        if (strict && (literal->value.written().starts_with('{') || !literal->name.empty() || variables.empty()))
            refuse_if_broken(*literal, source);
        const std::vector<Literal> members =
            literal->value.written().starts_with('{') ? literal->value.items() : std::vector<Literal>{};
        if (!is_wrapper_object(members)) {
            add(std::string(literal->name), literal->value);
            continue;
        }
        for (const Literal& member : members) add(member.key().spelt(), member);
    }
    return variables;
}

Reading read_native_lines(const Literal& lines, const Source& source) {
    std::string text;
    for (const Literal& line : lines.items()) text += line.spelt() + '\n';
    return graph_format.read({Bytes(std::move(text)), source.options});
}

Reading read_graph_variable(const Variable& graph, std::span<const Variable> variables, const Source& source) {
    Builder builder(source);
    const std::string details = add_literal_edges(graph.value, graph.kind, listed_vertices(variables), builder);
    take_rest_of_program(variables, graph.name, builder);
    const bool is_list = graph.kind == GraphLiteral::edges;
    if (is_list) builder.require_direction("a list of edges");
    return builder.finish(formatted("{}, each edge {}",
                                    is_list                                  ? "a list of edges"
                                    : graph.kind == GraphLiteral::neighbours ? "a dictionary of neighbours"
                                                                             : "lists of neighbours from vertex 0 on",
                                    source.options.directed == false ? "both ways" : "one way"),
                          details);
}

/// JSON Lines: an edge on each line, and no list round them.
bool has_record_on_each_line(std::string_view text) {
    const std::string_view first = trimmed(take_line(text));
    return first.starts_with('{') && is_edge_record(as_literal(first)) && trimmed(take_line(text)).starts_with('{');
}

bool is_graph_variable(const Variable& variable) {
    return variable.kind != GraphLiteral::none || is_native_lines(variable);
}

}  // namespace

bool holds_graph_literal(const Source& source) {
    if (!has_any(source.opening(), "[{") && source.opening().find("dict(") == std::string_view::npos) return false;
    if (has_record_on_each_line(source.opening())) return true;
    const std::string opening = with_lists_closed(source.opening());
    const std::vector<Variable> variables = variables_in(opening, source, false);
    const auto is_nodes = [&](const Variable& variable) {
        return variable.name == "nodes" && source.opening().size() < source.text().size();
    };
    const auto found = std::ranges::find_if(variables, is_graph_variable);
    if (found == variables.end())
        return std::ranges::any_of(variables, is_nodes) &&
               std::ranges::none_of(variables, names_matrix, &Variable::name);
    // Three rows of three numbers may be a matrix.
    const AdjacencyMatrix matrix(found->kind == GraphLiteral::edges ? found->value.written() : "", source, 4);
    return source.options.from || found->is_called("edges") || matrix.rows.empty() ||
           matrix.rows.size() != matrix.size || !matrix.has_empty_diagonal();
}

Reading read_graph_literal(const Source& source) {
    if (has_record_on_each_line(source.opening()))
        return read_graph_literal({Bytes(formatted("[{}\n]", source.text())), source.options});
    const std::vector<Variable> variables = variables_in(source.text(), source, true);
    std::vector<Variable> graphs;
    std::ranges::copy_if(variables, std::back_inserter(graphs), is_graph_variable);
    const auto is_list = [](const Variable& variable) {
        return variable.kind == GraphLiteral::edges && !variable.is_called("edges links roads") &&
               !variable.value.items()[0].has_key();
    };
    if (!std::ranges::all_of(graphs, is_list)) std::erase_if(graphs, is_list);
    if (graphs.empty()) throw Error(formatted("{} has no edges", source.options.file_name));
    if (graphs.size() > 1) refuse_second_graph(graphs[1].value.written(), source);
    if (graphs[0].kind == GraphLiteral::none) return read_native_lines(graphs[0].value, source);

    ReadOptions options = source.options;
    for (const Variable& variable : variables) {
        if (variable.name == "directed" && !options.directed) options.directed = is_one_of(variable.value.text, "true");
    }
    // AIMA's graphs give each road once.
    if (!options.directed && source.text().find("UndirectedGraph(") != std::string_view::npos) options.directed = false;
    const Source told{source.bytes, options};
    return read_graph_variable(graphs[0], variables, told);
}

std::vector<Variable> variables_of(const Source& source) { return variables_in(source.text(), source, false); }

}  // namespace astar::graph
