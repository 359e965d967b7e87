#include "astar/read/graph/formats/program_reader.hpp"

#include <utility>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/code_line.hpp"
#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

/// The A of `"A"`, `"A": …`, `{"id": "A"}` or `{"name": "A"}`.
std::optional<Field> name_of_vertex(const Literal& node) {
    if (node.has_key() || !node.is_list()) return field_of(node.has_key() ? node.key() : node);
    const Literals members = node.items();
    for (const std::string_view key : {"id", "name"}) {
        if (const std::optional<Literal> name = member_called(members, key)) return field_of(*name);
    }
    return std::nullopt;
}

class ProgramReader {
public:
    explicit ProgramReader(Builder& builder) : source_(builder.source()), builder_(builder) {}

    void take(const Variable& variable) {
        Statements& statements = builder_.statements();
        const Literal& value = variable.value;
        if (is_one_of(variable.name, "start goal goals source target") && !value.is_list())
            return take_end(variable.name, value);
        if (variable.name == "goals") {
            for (const Literal& goal : value.items()) take_end("goal", goal);
        }
        if (is_one_of(variable.name, "nodes vertices")) return take_vertices(value);
        const std::vector<NameAndNumber> estimates = estimates_in(value);
        const std::vector<Literal> items = value.items();
        if (names_estimates(variable.name) && !source_.options.estimates && items.size() > 1 && !items[0].has_key() &&
            is_amount(items[0].text)) {
            throw Error(source_.spot(value.written()), "these estimates don't name their vertices",
                        "write them as in h = {'A': 3, 'B': 0}");
        }
        if (are_weights_apart(variable, items)) refuse_second_graph(value.written(), source_);
        const bool has_vertex_lists = variable.kind == GraphLiteral::none && !items.empty() && items[0].has_key() &&
                                      items[0].is_list() && builder_.has_vertex(field_of(items[0].key()));
        if (has_vertex_lists && !variable.is_called("nodes vertices pos positions coords coordinates locations")) {
            const std::vector<Literal> inner = items[0].items();
            const bool names_vertex =
                !inner.empty() && builder_.has_vertex(field_of(inner[0].has_key() ? inner[0].key() : inner[0]));
            if (names_vertex || heading_kind(variable.name) <= HeadingKind::measure || variable.is_called("distances"))
                refuse_second_graph(value.written(), source_);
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

    /// Takes `start = 'S'` and `h(S) = 3`.
    void take_line_of_code(std::string_view line) {
        if (line.starts_with("h(") && is_amount(split_off_number(line).number)) builder_.take_statement(line);
        if (const std::size_t mark = line.find_first_of("=:"); mark < line.size()) {
            const std::string_view value = trimmed(line.substr(mark + 1));
            take_end(trimmed(line.substr(0, mark)), as_literal(value.substr(0, value.find_last_not_of(';') + 1)));
        }
    }

    /// Takes `h['S'] = 3`, `set_heuristic('S', 3)`, `add_node('S', h=3)` and Prolog's `h(s, 3).`
    void take_estimate(std::string_view line) {
        const std::optional<CodeLine> code = has_any(line, "[(") ? as_code_line(line) : std::nullopt;
        if (!code || code->parts.size() < 2 || !(code->is_constant() || code->text.ends_with('.'))) return;
        const Field name = field_of(code->parts[0]);
        const bool are_all_estimates =
            code->parts.size() == 2 && names_estimates(code->method.empty() ? code->object : code->method);
        const bool adds_vertex = is_one_of(joined(heading_words(code->method), ""), "addnode addvertex");
        for (const Literal& part : std::span(code->parts).subspan(1)) {
            if (!is_amount(part.text)) continue;
            if (are_all_estimates || (adds_vertex && part.has_key() && names_estimates(part.key().text))) {
                builder_.statements().estimates.push_back({name, part.text});
            } else if (adds_vertex && code->parts.size() == 2 && !part.has_key() &&
                       !std::exchange(has_skipped_, true)) {
                builder_.note(
                    formatted("skipped the vertices' numbers from line {} on; if they are estimates, write h={}",
                              source_.spot(line).line, part.text));
            }
        }
    }

private:
    /// `weights = [2, 3]` or `costs = {'SA': 2}`, beside edges that have none.
    bool are_weights_apart(const Variable& variable, const std::vector<Literal>& items) const {
        const auto is_weight = [&](const Literal& item) {
            return !item.is_list() && is_amount(item.text) &&
                   !(item.has_key() && builder_.has_vertex(field_of(item.key())));
        };
        return variable.kind == GraphLiteral::none && !builder_.has_weights() && !source_.options.unit_costs &&
               items.size() > 1 && variable.is_called("weight weights cost costs distances lengths") &&
               std::ranges::all_of(items, is_weight);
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
            const std::optional<Field> found = name_of_vertex(node);
            if (!found) continue;
            const Field name = *found;
            is_any_known |= builder_.has_vertex(name);
            first = first.value_or(name);
            builder_.vertex(name);
            for (const Literal& member : node.items()) {
                if (member.has_key() && names_estimates(member.key().text))
                    builder_.statements().estimates.push_back({name, member.text});
            }
        }
        if (!first || is_any_known) return;
        throw Error(source_.spot(first->text), "no edge names any of these vertices",
                    "name the ends of each edge as this list does");
    }

    const Source& source_;
    Builder& builder_;
    bool has_skipped_ = false;
};

bool changes_graph(std::string_view line, std::string_view graph) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (has(".add_edge(") || has(".remove_edge(") || has(".remove_node(")) return !line.starts_with("for ");
    if (line.starts_with("del ")) return !graph.empty() && line.substr(4).starts_with(graph);
    if (graph.empty() || !line.starts_with(graph)) return false;
    const std::string_view rest = trimmed(line.substr(graph.size()));
    const std::string_view method = rest.substr(0, rest.find('('));
    const bool calls_change =
        is_one_of(method.substr(method.rfind('.') + 1), "append add extend insert update remove pop push");
    if (rest.starts_with('[')) return !rest.starts_with("[]") && (has_any(rest, "=:") || calls_change);
    return rest.starts_with("+=") || rest.starts_with("|=") || (rest.starts_with('.') && calls_change);
}

}  // namespace

std::vector<Field> listed_vertices(std::span<const Variable> variables) {
    const auto lists_them = [](const Variable& variable) { return is_one_of(variable.name, "nodes vertices"); };
    const auto list = std::ranges::find_if(variables, lists_them);
    std::vector<Field> names;
    for (const Literal& node : list == variables.end() ? Literals{} : list->value.items()) {
        const std::optional<Field> name = name_of_vertex(node);
        if (!name) return {};
        names.push_back(*name);
    }
    return names;
}

void refuse_changes_to(std::string_view graph, const Source& source) {
    // What is indented may never run, unless it is the body of a loop.
    bool is_in_loop = false;
    bool walks_graph = false;
    for (const std::string_view whole : lines_of_code(source.text())) {
        const std::string_view line = without_comment(whole);
        if (line.empty()) continue;
        if (!is_blank(whole.front())) {
            is_in_loop = line.starts_with("for ");
            walks_graph = is_in_loop && line.find(formatted(" in {}", graph)) < line.size();
        }
        // Such a loop only hands the list to a library.
        if (walks_graph && line.find(".add_edge(") < line.size()) continue;
        if ((is_blank(whole.front()) && !is_in_loop) || !changes_graph(line, graph)) continue;
        throw Error(
            source.spot(line), "this code changes the graph, and is not run",
            is_in_loop ? "if it adds the ways back, delete it and add --undirected\nor write every edge in the one list"
                       : "write every edge in the one list");
    }
}

void take_rest_of_program(std::span<const Variable> variables, const std::optional<std::string>& graph,
                          Builder& builder) {
    const Source& source = builder.source();
    ProgramReader reader(builder);
    for (const Variable& variable : variables) reader.take(variable);
    std::optional<std::string_view> function;
    for (const std::string_view whole : lines_of_code(source.text())) {
        const std::string_view line = without_comment(whole);
        if (line.starts_with("def ") && names_estimates(line.substr(4, line.find('(') - 4))) function = line;
        reader.take_estimate(line);
        // What is indented may never run.
        if (line.empty() || is_blank(whole.front())) continue;
        reader.take_line_of_code(line);
    }
    if (graph) refuse_changes_to(*graph, source);
    if (!function || !builder.statements().estimates.empty() || source.options.estimates) return;
    builder.note(formatted("the function on line {} is not run, so h is 0; a dictionary h = {{…}} would be read",
                           source.spot(*function).line));
}

void refuse_second_graph(std::string_view where, const Source& source) {
    throw Error(source.spot(where), "a second graph, or a list of its weights, begins here",
                "keep one graph, with its weights in it");
}

}  // namespace astar::graph
