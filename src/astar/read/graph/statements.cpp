#include "astar/read/graph/statements.hpp"

#include <algorithm>

#include "astar/read/graph/estimates.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {
namespace {

enum class Keyword { none, start, goal, vertex, estimate, position };

/// Removes `start:`, `h(` or their like from `line`.
Keyword take_keyword(std::string_view& line) {
    const std::size_t mark = line.substr(0, 12).find_first_of(":=([");
    if (mark == std::string_view::npos) return Keyword::none;
    const std::string_view word = line.substr(0, mark);
    const bool is_call = line[mark] == '(' || line[mark] == '[';
    line = trimmed(line.substr(mark + 1));
    if (is_call) {
        const bool is_position = word == "at" && line.find('=') != std::string_view::npos;
        return is_one_of(word, "h heuristic") ? Keyword::estimate : is_position ? Keyword::position : Keyword::none;
    }
    if (is_one_of(trimmed(word), "start source")) return Keyword::start;
    if (is_one_of(trimmed(word), "goal goals end target")) return Keyword::goal;
    const bool lists_vertices =
        is_one_of(trimmed(word), "vertices nodes") && has_any(line, ",") && !has_any(line, ":=");
    return lists_vertices || is_one_of(trimmed(word), "vertex") ? Keyword::vertex : Keyword::none;
}

/// Splits the `S) = 10` that follows `h(`, or the `'S'] = 10` that follows `h[`.
NameAndNumber split_argument(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    std::size_t closing = text.find_last_of(")]", equals);
    if (closing == std::string_view::npos || has_any(text.substr(closing), "\"")) closing = text.rfind(')');
    if (closing == std::string_view::npos) return {{text}, text.substr(text.size())};
    std::string_view value = trimmed(text.substr(closing + 1));
    if (value.starts_with('=') || value.starts_with(':')) value.remove_prefix(1);
    return {as_cell(text.substr(0, closing)), trimmed(value)};
}

WrittenPosition position_in(std::string_view text, const Source& source) {
    auto [name, value] = split_argument(text);
    if (value.starts_with('(') && value.ends_with(')')) value = value.substr(1, value.size() - 2);
    const std::vector<TableCell> numbers = split_cells(value, {has_any(value, ",") ? ',' : ' '});
    if (numbers.size() == 2) return {name, numbers[0].text, numbers[1].text};
    throw Error(source.spot(value), "a position is two numbers", "write it as at(S) = 91, 492");
}

Graph with_written_positions(const Graph& graph, std::span<const WrittenPosition> written, const Source& source) {
    std::vector<VertexPosition> positions(graph.size());
    std::vector<bool> is_placed(graph.size());
    const auto number = [&](std::string_view text) {
        if (const std::optional<Decimal> value = Decimal::parse(text)) return *value;
        throw Error(source.spot(text), "a number belongs here", "write a position as at(S) = 91, 492");
    };
    for (const auto& [field, x, y] : written) {
        const std::string name = name_in(field);
        const std::optional<Vertex> vertex = graph.find(name);
        if (!vertex || is_placed[*vertex]) {
            throw Error(source.spot(field.text), vertex ? formatted("{} already has a position", name)
                                                        : formatted("'{}' is not a vertex{}", printable(name),
                                                                    did_you_mean(name, graph.names())));
        }
        positions[*vertex] = {number(x), number(y)};
        is_placed[*vertex] = true;
    }
    const auto unplaced = static_cast<Vertex>(std::ranges::find(is_placed, false) - is_placed.begin());
    if (unplaced == graph.size()) return graph.with_positions(std::move(positions));
    throw Error(source.spot(written.back().name.text),
                formatted("{} has no position, but others do", graph.name(unplaced)),
                formatted("add a line such as at({}) = 91, 492", graph.name(unplaced)));
}

class EndFinder {
public:
    EndFinder(const Graph& graph, const Statements& statements, const Source& source)
        : graph_(graph), statements_(statements), source_(source) {}

    void place(Problem& problem) const {
        const ReadOptions& options = source_.options;
        if (options.start) {
            problem.start = find(*options.start, "start", nullptr);
        } else if (statements_.start) {
            problem.start = find(name_in(*statements_.start), "start", &*statements_.start);
        }
        for (const std::string& name : options.goals) problem.goals.push_back(find(name, "goal", nullptr));
        if (options.goals.empty()) {
            for (const Field& name : statements_.goals) problem.goals.push_back(find(name_in(name), "goal", &name));
        }
        std::ranges::sort(problem.goals);
        problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());

        const bool lacks_start = problem.start == no_vertex && options.needs_start();
        const bool lacks_goal = problem.goals.empty() && options.needs_goal();
        if (!lacks_start && !lacks_goal) return;
        const std::string_view lack = lacks_start && lacks_goal ? "start or goal" : lacks_start ? "start" : "goal";
        throw Error::question(formatted("{} names no {}", options.file_name, lack),
                              formatted("name the vertices, such as{}{}", lacks_start ? example("start", "S", 0) : "",
                                        lacks_goal ? example("goal", "G", graph_.size() - 1) : ""));
    }

private:
    std::string example(std::string_view role, std::string_view usual, Vertex other) const {
        return formatted(" --{} {}", role, shell_word(graph_.name(graph_.find(usual).value_or(other))));
    }

    Vertex find(const std::string& name, std::string_view role, const Field* in_file) const {
        if (const std::optional<Vertex> found = graph_.find(name)) return *found;
        const std::string cause = formatted("the {} '{}' is not a vertex", role, printable(name));
        for (const auto& [id, label] : statements_.labels) {
            if (lower_case(label) != lower_case(name)) continue;
            throw Error(formatted("{}, but the label of {}", cause, name_in(id)),
                        formatted("a vertex is named by its id: --{} {}", role, shell_word(name_in(id))));
        }
        const std::string* nearest = nearest_spelling(name, graph_.names());
        const std::string question = nearest ? formatted("{}; did you mean {}?", cause, *nearest) : cause;
        if (in_file) {
            throw Error(source_.spot(in_file->text), question, "a vertex without edges needs a line 'vertex: NAME'");
        }
        if (nearest) throw Error(question, formatted("try --{} {}", role, shell_word(*nearest)));
        constexpr std::size_t most_named = 8;
        const auto first = std::span(graph_.names()).first(std::min<std::size_t>(graph_.size(), most_named));
        throw Error(question, formatted("the vertices are {}{}", joined({first.begin(), first.end()}, ", "),
                                        graph_.size() > most_named ? ", …" : ""));
    }

    const Graph& graph_;
    const Statements& statements_;
    const Source& source_;
};

/// Whether `--goal` names another goal than h aims at: the file's own, or else one where h is 0.
bool has_moved_goal(const Problem& problem, const Statements& statements, const ReadOptions& options) {
    const Graph& graph = *problem.graph();
    std::vector<Vertex> stated;
    for (const Field& goal : statements.goals) stated.push_back(graph.find(name_in(goal)).value_or(no_vertex));
    std::ranges::sort(stated);
    if (!graph.has_estimates() || std::ranges::includes(stated, problem.goals)) return false;
    if (!stated.empty() && !options.estimates) return true;
    const auto is_reached = [&](Vertex vertex) { return graph.estimate(vertex) == Decimal{}; };
    bool has_other_aim = false;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
        has_other_aim |= is_reached(vertex) && !problem.is_goal(vertex);
    return has_other_aim && !std::ranges::all_of(problem.goals, is_reached);
}

}  // namespace

bool is_statement(std::string_view line) { return take_keyword(line) != Keyword::none; }

bool Statements::take(std::string_view line, const Source& source) {
    // Below a graph that has its start, or with several words, this is a credit.
    if (line.starts_with("Source:") && (start || std::ranges::count(line, ' ') > 3)) return false;
    // `h(S) = 5, h(A) = 3`
    for (std::size_t mark = 0; line.starts_with("h(") && (mark = find_unenclosed(line, ",;")) < line.size();) {
        const std::string_view rest = trimmed(line.substr(mark + 1));
        if (!rest.starts_with("h(")) break;
        take(line.substr(0, mark), source);
        line = rest;
    }
    const Keyword keyword = take_keyword(line);
    if (keyword == Keyword::position) positions.push_back(position_in(line, source));
    if (keyword == Keyword::estimate && estimates.emplace_back(split_argument(line)).number.empty()) {
        throw Error(source.spot(estimates.back().number), "this estimate has no value", "write it as h(S) = 10");
    }
    if (keyword != Keyword::start && keyword != Keyword::goal && keyword != Keyword::vertex)
        return keyword != Keyword::none;

    std::vector<Field> names = split_cells(line, {',', true});
    std::erase_if(names, [](const Field& name) { return name.text.empty(); });
    if (names.empty()) throw Error(source.spot(line), "a vertex's name is missing here");
    for (const Field& name : names) {
        if (keyword != Keyword::start) {
            (keyword == Keyword::goal ? goals : lone_vertices).push_back(name);
        } else if (start && start->text != name.text) {
            throw Error(source.spot(name.text), formatted("the start is already {}", printable(name_in(*start))),
                        "keep one start; there may be several goals");
        } else {
            start = name;
        }
    }
    return true;
}

Problem pose_problem(Graph graph, const Statements& statements, const Amounts& weights, const Source& source,
                     std::vector<std::string>& notes) {
    const ReadOptions& options = source.options;
    if (!statements.positions.empty()) graph = with_written_positions(graph, statements.positions, source);
    Problem problem{graph};
    if (options.estimates) {
        problem.map = with_listed_estimates(graph, weights, options, notes);
    } else if (!statements.estimates.empty()) {
        problem.map = with_estimates(graph, statements.estimates, weights, source, notes);
    }
    EndFinder(graph, statements, source).place(problem);

    for (const Vertex goal : problem.goals) {
        const Decimal estimate = problem.graph()->estimate(goal);
        if (estimate == Decimal{}) continue;
        notes.push_back(
            formatted("warning: h({}) = {}, but h should be 0 at a goal", graph.name(goal), estimate.spell()));
        break;
    }
    if (has_moved_goal(problem, statements, options)) {
        notes.emplace_back(
            "h is 0, because the estimates aim at another goal; a 'goal:' line for this one would keep them");
        problem.map = graph;
    }
    return problem;
}

}  // namespace astar::graph
