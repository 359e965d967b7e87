#include "astar/read/graph/formats/program.hpp"

#include <algorithm>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/formats/literal_edges.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/read/graph/table/matrix.hpp"
#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

/// A variable of a program, or a member of a JSON object.
struct Variable {
    std::string name;
    Literal value;
    GraphLiteral kind = GraphLiteral::none;

    bool is_called(std::string_view words) const {
        return std::ranges::any_of(heading_words(name),
                                   [&](const std::string& word) { return is_one_of(word, words); });
    }
};

bool is_native_lines(const Variable& variable) {
    const std::vector<Literal> lines = variable.name == "graph" ? variable.value.items() : std::vector<Literal>{};
    return !lines.empty() && !lines[0].has_key() && (is_statement(lines[0].spelt()) || is_arrow_edge(lines[0].spelt()));
}

/// Whether a dictionary holds a graph among its members, and is not one itself.
bool is_wrapper_object(const std::vector<Literal>& members) {
    return std::ranges::any_of(members, [](const Literal& member) {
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
           (before.empty() && !literal.value.written().starts_with('('));
}

/// With `strict`, a graph or estimates that are not closed are an error.
std::vector<Variable> variables_in(std::string_view text, const Source& source, bool strict) {
    std::vector<Variable> variables;
    const auto add = [&](std::string name, const Literal& value) {
        Variable& variable = variables.emplace_back(Variable{std::move(name), value});
        const bool is_other =
            variable.is_called("nodes pos positions coords coordinates locations moves directions dirs maze grid");
        const bool is_named = variable.is_called("graph edges links adj adjacency neighbors neighbours roads");
        if (is_other && !(variable.is_called("graph") && variable.is_called("nodes"))) return;
        const bool is_meant = is_named || source.options.directed || source.options.from;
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

[[noreturn]] void refuse_second_graph(const Literal& list, const Source& source) {
    throw Error(source.spot(list.written()), "a second graph, or a list of its weights, begins here",
                "keep one graph, with its weights in it");
}

class ProgramReader {
public:
    ProgramReader(const Source& source, const Variable& graph) : source_(source), builder_(source), graph_(graph) {}

    Reading read(const std::vector<Variable>& variables) {
        const std::string details = add_literal_edges(graph_.value, graph_.kind, builder_);
        for (const Variable& variable : variables) take(variable);
        for (std::string_view rest = source_.text(); !rest.empty();) take_line_of_code(take_line(rest));
        const bool is_list = graph_.kind == GraphLiteral::edges;
        if (is_list) builder_.require_direction("a list of edges");
        return builder_.finish(
            formatted("{}, each edge {}",
                      is_list                                   ? "a list of edges"
                      : graph_.kind == GraphLiteral::neighbours ? "a dictionary of neighbours"
                                                                : "lists of neighbours from vertex 0 on",
                      source_.options.directed == false ? "both ways" : "one way"),
            details);
    }

private:
    void take(const Variable& variable) {
        Statements& statements = builder_.statements();
        const Literal& value = variable.value;
        if (is_one_of(variable.name, "start goal goals source target") && !value.is_list())
            return take_end(variable.name, value);
        if (variable.name == "goals") {
            for (const Literal& goal : value.items()) take_end("goal", goal);
        }
        if (is_one_of(variable.name, "nodes vertices")) take_vertices(value);
        const std::vector<NameAndNumber> estimates = estimates_in(value);
        const std::vector<Literal> items = value.items();
        if (names_estimates(variable.name) && !source_.options.estimates && items.size() > 1 && !items[0].has_key() &&
            is_amount(items[0].text)) {
            throw Error(source_.spot(value.written()), "these estimates don't name their vertices",
                        "write them as in h = {'A': 3, 'B': 0}");
        }
        const bool has_vertex_lists = variable.kind == GraphLiteral::none && !items.empty() && items[0].has_key() &&
                                      items[0].is_list() && builder_.has_vertex(field_of(items[0].key()));
        if (has_vertex_lists && !variable.is_called("nodes vertices pos positions coords coordinates locations")) {
            const std::vector<Literal> inner = items[0].items();
            const bool names_vertex =
                !inner.empty() && builder_.has_vertex(field_of(inner[0].has_key() ? inner[0].key() : inner[0]));
            if (names_vertex || heading_kind(variable.name) <= HeadingKind::measure || variable.is_called("distances"))
                refuse_second_graph(value, source_);
            builder_.note_skipped(value.written());
        }
        if (estimates.empty() || variable.kind != GraphLiteral::none || source_.options.estimates) return;
        if (!names_estimates(variable.name)) {
            if (!builder_.has_vertex(estimates[0].name)) return;
            return builder_.note(formatted("skipped the numbers on line {}; if they are estimates, call them h",
                                           source_.spot(value.text).line));
        }
        if (!statements.estimates.empty()) {
            throw Error(source_.spot(value.written()), "a second set of estimates begins here",
                        "keep one, or name a file with --estimates");
        }
        statements.estimates = estimates;
    }

    void take_end(std::string_view role, const Literal& name) {
        Statements& statements = builder_.statements();
        if (!builder_.has_vertex(field_of(name))) return;
        if (is_one_of(role, "start source start_node")) statements.start = field_of(name);
        if (is_one_of(role, "goal goals end target goal_node")) statements.goals.push_back(field_of(name));
    }

    /// `["A", "B"]`, or `[{"id": "A", "h": 3}]`.
    void take_vertices(const Literal& list) {
        bool is_any_known = false;
        std::optional<Field> first;
        for (const Literal& node : list.items()) {
            const std::vector<Literal> members = node.items();
            const auto id =
                std::ranges::find_if(members, [](const Literal& member) { return member.key().text == "id"; });
            if (node.is_list() && !node.has_key() && id == members.end()) continue;
            const Field name = field_of(node.has_key() ? node.key() : node.is_list() ? *id : node);
            is_any_known |= builder_.has_vertex(name);
            first = first.value_or(name);
            builder_.vertex(name);
            for (const Literal& member : members) {
                if (member.has_key() && names_estimates(member.key().text))
                    builder_.statements().estimates.push_back({name, member.text});
            }
        }
        if (!first || is_any_known) return;
        throw Error(source_.spot(first->text), "no edge names any of these vertices",
                    "name the ends of each edge as this list does");
    }

    /// Takes `start = 'S'` and `h(S) = 3`, and refuses code that goes on to change the graph.
    void take_line_of_code(std::string_view line) {
        line = is_blank(line.empty() ? ' ' : line.front()) ? "" : without_comment(line);
        const std::size_t mark = std::min(line.find_first_of("=:"), line.size());
        if (line.starts_with("h(") && is_amount(split_off_number(line).number)) builder_.take_statement(line);
        if (mark < line.size()) {
            const std::string_view value = trimmed(line.substr(mark + 1));
            take_end(trimmed(line.substr(0, mark)), as_literal(value.substr(0, value.find_last_not_of(';') + 1)));
        }
        const std::string_view rest =
            line.starts_with(graph_.name) && !graph_.name.empty() ? line.substr(graph_.name.size()) : "";
        const bool changes =
            mark < line.size() || rest.find(".append(") != rest.npos || rest.find(".add(") != rest.npos;
        const bool calls = line.find(".add_edge(") != line.npos || line.find(".remove_edge(") != line.npos ||
                           line.find(".remove_node(") != line.npos;
        if ((calls && !line.starts_with("for ")) || (rest.starts_with('[') && changes && !rest.starts_with("[]")) ||
            rest.starts_with(".update(") || rest.starts_with(".append(")) {
            throw Error(source_.spot(line), "this code changes the graph, and is not run",
                        "write every edge in the one list");
        }
    }

    const Source& source_;
    Builder builder_;
    const Variable& graph_;
};

bool is_graph_variable(const Variable& variable) {
    return variable.kind != GraphLiteral::none || is_native_lines(variable);
}

}  // namespace

bool holds_graph_literal(const Source& source) {
    if (!has_any(source.opening(), "[{") && source.opening().find("dict(") == std::string_view::npos) return false;
    std::string opening(source.opening());
    // What is cut off from a large file is closed, so that its beginning can be judged.
    std::string_view rest = opening;
    while (const std::optional<FoundLiteral> literal = take_literal(rest)) {
        if (!literal->broken_at) continue;
        opening = opening.substr(0, literal->broken_at->data() - opening.data()) + '\n' + literal->closers;
        break;
    }
    const std::vector<Variable> variables = variables_in(opening, source, false);
    const auto is_nodes = [&](const Variable& variable) {
        return variable.name == "nodes" && source.opening().size() < source.text().size();
    };
    const auto found = std::ranges::find_if(variables, is_graph_variable);
    if (found == variables.end()) return std::ranges::any_of(variables, is_nodes);
    // Three rows of three numbers may be a matrix.
    const AdjacencyMatrix matrix(found->kind == GraphLiteral::edges ? found->value.written() : "", source, 4);
    return source.options.from || found->is_called("edges") || matrix.rows.empty() ||
           matrix.rows.size() != matrix.size || !matrix.has_empty_diagonal();
}

Reading read_graph_literal(const Source& source) {
    const std::vector<Variable> variables = variables_in(source.text(), source, true);
    std::vector<Variable> graphs;
    std::ranges::copy_if(variables, std::back_inserter(graphs), is_graph_variable);
    const auto is_list = [](const Variable& variable) {
        return variable.kind == GraphLiteral::edges && !variable.is_called("edges links roads") &&
               !variable.value.items()[0].has_key();
    };
    if (!std::ranges::all_of(graphs, is_list)) std::erase_if(graphs, is_list);
    if (graphs.empty()) throw Error(formatted("{} has no edges", source.options.file_name));
    if (graphs.size() > 1) refuse_second_graph(graphs[1].value, source);
    if (graphs[0].kind == GraphLiteral::none) return read_native_lines(graphs[0].value, source);

    ReadOptions options = source.options;
    for (const Variable& variable : variables) {
        if (variable.name == "directed" && !options.directed) options.directed = is_one_of(variable.value.text, "true");
    }
    // AIMA's graphs give each road once.
    if (!options.directed && source.text().find("UndirectedGraph(") != std::string_view::npos) options.directed = false;
    const Source told{source.bytes, options};
    return ProgramReader(told, graphs[0]).read(variables);
}

}  // namespace astar::graph
