#include "astar/read/graph/builder.hpp"

#include <algorithm>
#include <map>

#include "astar/model/limits.hpp"
#include "astar/model/pages.hpp"
#include "astar/read/graph/estimates.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

enum class Keyword { none, start, goal, vertex };

/// Removes `start:` or its like from `line`.
Keyword take_keyword(std::string_view& line) {
    const std::size_t colon = line.substr(0, 12).find_first_of(":=");
    if (colon == std::string_view::npos) return Keyword::none;
    const std::string_view word = trimmed(line.substr(0, colon));
    line = trimmed(line.substr(colon + 1));
    if (is_one_of(word, "start source")) return Keyword::start;
    if (is_one_of(word, "goal goals end target")) return Keyword::goal;
    return is_one_of(word, "vertex") ? Keyword::vertex : Keyword::none;
}

void check_name(std::string_view name, const Source& source) {
    if (name.empty()) throw Error(source.spot(name), "a vertex's name is missing here");
    if (is_printable(name)) return;
    while (is_printable(first_character(name))) name.remove_prefix(first_character(name).size());
    if (first_character(name).size() == 1 && (name.front() & 0x80) != 0) {
        throw Error(source.spot(name), "this name is not UTF-8",
                    "save the file as UTF-8 (in a spreadsheet: CSV UTF-8)");
    }
    throw Error(source.spot(name),
                formatted("a name can't hold the control character {}", printable(first_character(name))), "remove it");
}

/// `Arad` and `arad.` are two vertices, but in a graph small enough to be typed they were more likely meant as one.
void warn_of_twins(std::span<const std::string> names, std::vector<std::string>& notes) {
    constexpr std::size_t most_typed = 10'000;
    if (names.size() > most_typed) return;
    std::map<std::string, std::string_view> by_gist;
    for (const std::string& name : names) {
        const std::string gist = lower_case(name.substr(0, name.find_last_not_of(". ") + 1));
        const auto [twin, is_new] = by_gist.emplace(gist, name);
        if (is_new || gist.size() < 2) continue;
        return notes.push_back(formatted("warning: '{}' and '{}' are different vertices", twin->second, name));
    }
}

}  // namespace

bool is_statement(std::string_view line) {
    return line.starts_with("at(") || parse_estimate(line) || take_keyword(line) != Keyword::none;
}

Builder::Builder(const Source& source)
    : source_(source), names_(source.text().size() / 2), weights_(source, Amounts::Kind::weight) {
    // Room for an edge on each line, if the lines go on as they begin.
    const std::string_view opening = source.text().substr(0, std::size_t{1} << 16);
    const std::size_t line_bytes = opening.size() / (std::ranges::count(opening, '\n') + 1);
    reserve_huge(edges_, source.text().size() / std::max<std::size_t>(line_bytes, 8));
}

Vertex Builder::add_vertex(std::string_view name) {
    if (names_.size() == limits::vertices) {
        throw Error(
            formatted("{} has more than {} vertices, which is the limit", source_.options.file_name, limits::vertices));
    }
    return names_.add(name);
}

Vertex Builder::vertex(Field name) {
    const bool is_escaped = name.quote != 0 && name.text.find(name.quote) != std::string_view::npos;
    const Vertex known = is_escaped ? names_.find(name.spelt()) : names_.find(name.text);
    if (known != no_vertex) return known;
    check_name(name.text, source_);
    return add_vertex(is_escaped ? spelt_names_.emplace_back(name.spelt()) : name.text);
}

void Builder::add_implied_vertex(std::string name) {
    if (names_.find(name) == no_vertex) add_vertex(spelt_names_.emplace_back(std::move(name)));
}

void Builder::add_edge(Vertex from, Vertex to, std::string_view weight, bool both_ways) {
    if (edges_.size() == limits::edges) {
        throw Error(
            formatted("{} has more than {} edges, which is the limit", source_.options.file_name, limits::edges));
    }
    const Decimal given = weight.empty() ? Decimal::whole(1) : weights_.read(weight);
    edges_.push_back({from, to, source_.options.unit_costs ? Decimal::whole(1) : given,
                      both_ways || source_.options.directed == false});
}

bool Builder::take_statement(std::string_view line) {
    if (const std::size_t equals = line.rfind('='); line.starts_with("at(") && equals != line.npos) {
        positions_.push_back({as_field(line.substr(3, line.rfind(')', equals) - 3)), line.substr(equals + 1)});
        return true;
    }
    if (const std::optional<NameAndNumber> estimate = parse_estimate(line)) {
        if (estimate->number.empty()) {
            throw Error(source_.spot(estimate->number), "this estimate has no value", "write it as h(S) = 10");
        }
        estimates_.push_back(*estimate);
        return true;
    }
    const Keyword keyword = take_keyword(line);
    if (keyword == Keyword::none) return false;
    std::vector<Field> names;
    split_fields(line, ',', names);
    if (names.empty()) names.push_back({line});
    for (const Field& name : names) {
        check_name(name.text, source_);
        if (keyword == Keyword::vertex) vertex(name);
        if (keyword == Keyword::goal) goals_.push_back(name);
        if (keyword != Keyword::start) continue;
        if (start_ && start_->text != name.text) {
            throw Error(source_.spot(name.text), formatted("the start is already {}", start_->spelt()),
                        "keep one start; there may be several goals");
        }
        start_ = name;
    }
    return true;
}

void Builder::note_skipped(std::string_view line) {
    note(formatted("skipped the text from line {}", source_.spot(line).line));
}

/// The names in their order. The edges are renumbered to match.
std::vector<std::string> Builder::settle_names() {
    const auto renumber = [&](auto place_of) {
        for (Edge& edge : edges_) {
            edge.from = place_of(edge.from);
            edge.to = place_of(edge.to);
        }
    };
    if (numbers_) {
        std::vector<std::string> names;
        reserve_huge(names, numbers_->second + 1);
        for (Vertex number = numbers_->first; number <= numbers_->second; ++number)
            names.push_back(std::to_string(number));
        renumber([first = numbers_->first](Vertex number) { return number - first; });
        return names;
    }
    if (names_.size() == 0) throw Error(formatted("{} has no edges", source_.options.file_name));
    NameTable::Sorted sorted = names_.sorted();
    renumber([&](Vertex vertex) { return sorted.places[vertex]; });
    return std::move(sorted.names);
}

Graph Builder::build_graph() {
    std::vector<std::string> names = settle_names();
    warn_of_twins(names, notes_);
    Graph graph(std::move(names), std::move(edges_));
    std::vector<VertexPosition> positions(positions_.empty() ? 0 : graph.size());
    for (const auto& [name, numbers] : positions_) {
        const std::vector<std::string_view> parts = split(numbers, ',');
        const auto x = Decimal::parse(trimmed(parts.front()));
        const auto y = Decimal::parse(trimmed(parts.back()));
        const std::optional<Vertex> vertex = graph.find(name.spelt());
        if (!vertex || !x || !y) throw Error(source_.spot(name.text), "write a vertex's position as at(S) = 91, 492");
        positions[*vertex] = {*x, *y};
    }
    if (!positions.empty()) graph = graph.with_positions(std::move(positions));
    if (source_.options.estimates) return with_listed_estimates(graph, source_.options, notes_);
    return estimates_.empty() ? graph : with_estimates(graph, estimates_, source_, notes_);
}

Vertex Builder::find_end(const Graph& graph, const std::string& name, std::string_view role,
                         const Field* in_file) const {
    if (const std::optional<Vertex> found = graph.find(name)) return *found;
    const std::string cause = formatted("the {} '{}' is not a vertex", role, printable(name));
    for (const auto& [id, label] : labels_) {
        if (lower_case(label) != lower_case(name)) continue;
        throw Error(formatted("{}, but the label of {}", cause, id.text),
                    formatted("a vertex is named by its id: --{} {}", role, shell_word(id.text)));
    }
    const std::string* nearest = nearest_spelling(name, graph.names());
    const std::string question = cause + did_you_mean(name, graph.names());
    if (in_file)
        throw Error(source_.spot(in_file->text), question, "a vertex without edges needs a line 'vertex: NAME'");
    throw Error(question, nearest ? formatted("try --{} {}", role, shell_word(*nearest)) : "");
}

void Builder::place_ends(Problem& problem) const {
    const ReadOptions& options = source_.options;
    const Graph& graph = *problem.graph();
    if (options.start) {
        problem.start = find_end(graph, *options.start, "start", nullptr);
    } else if (start_) {
        problem.start = find_end(graph, start_->spelt(), "start", &*start_);
    }
    for (const std::string& name : options.goals) problem.goals.push_back(find_end(graph, name, "goal", nullptr));
    if (options.goals.empty()) {
        for (const Field& name : goals_) problem.goals.push_back(find_end(graph, name.spelt(), "goal", &name));
    }
    std::ranges::sort(problem.goals);
    problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());

    const bool lacks_start = problem.start == no_vertex && options.needs_start();
    const bool lacks_goal = problem.goals.empty() && options.needs_goal();
    if (!lacks_start && !lacks_goal) return;
    const auto example = [&](bool is_wanted, std::string_view role, std::string_view usual, Vertex other) {
        return is_wanted ? formatted(" --{} {}", role, shell_word(graph.name(graph.find(usual).value_or(other)))) : "";
    };
    throw Error(formatted("{} names no {}", options.file_name,
                          !lacks_goal   ? "start"
                          : lacks_start ? "start or goal"
                                        : "goal"),
                formatted("name the vertices, such as{}{}", example(lacks_start, "start", "S", 0),
                          example(lacks_goal, "goal", "G", graph.size() - 1)));
}

Reading Builder::finish(const std::string& announcement) {
    Reading reading{{build_graph()}};
    place_ends(reading.problem);
    const Graph& graph = *reading.problem.graph();
    if (!announcement.empty()) {
        const std::size_t edges = graph.edges().size();
        notes_.insert(notes_.begin(),
                      formatted("read as {}: {} {}, {} edge{}", announcement, graph.size(),
                                graph.size() == 1 ? "vertex" : "vertices", edges, edges == 1 ? "" : "s"));
    }
    reading.notes = std::move(notes_);
    return reading;
}

}  // namespace astar::graph
