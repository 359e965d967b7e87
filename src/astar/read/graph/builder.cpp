#include "astar/read/graph/builder.hpp"

#include <algorithm>

#include "astar/model/limits.hpp"
#include "astar/model/pages.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/format.hpp"
#include "astar/text/normal_form.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {
namespace {

void check_name(const std::string& name, std::string_view written, const Source& source) {
    if (name.empty()) throw Error(source.spot(written), "a vertex's name is missing here");
    if (is_printable(name)) return;
    std::string_view rest = name;
    while (is_printable(first_character(rest))) rest.remove_prefix(first_character(rest).size());
    const Spot spot = source.spot(written == name ? written.substr(name.size() - rest.size()) : written);
    if (first_character(rest).size() == 1 && (rest.front() & 0x80) != 0) {
        throw Error(spot, "this name is not UTF-8", "save the file as UTF-8 (in a spreadsheet: CSV UTF-8)");
    }
    if (rest.front() == '\n' || rest.front() == '\r') throw Error(spot, "a name can't hold a line break", "remove it");
    throw Error(spot, formatted("a name can't hold the control character {}", printable(first_character(rest))),
                "remove it");
}

/// `Arad` and `arad.` are two vertices, but may have been meant as one.
void warn_of_twins(std::span<const std::string> names, std::vector<std::string>& notes) {
    constexpr std::size_t most_named = 5;
    const auto gist = [](std::string_view name) { return folded(name.substr(0, name.find_last_not_of(". ") + 1)); };
    std::vector<std::pair<std::size_t, const std::string*>> hashed;
    for (const std::string& name : names) {
        if (!std::ranges::all_of(name, is_digit)) hashed.emplace_back(std::hash<std::string>{}(gist(name)), &name);
    }
    std::ranges::sort(hashed);
    std::vector<std::pair<const std::string*, const std::string*>> twins;
    for (std::size_t at = 1; at < hashed.size(); ++at) {
        const auto [left, right] = std::pair(hashed[at - 1].second, hashed[at].second);
        if (hashed[at - 1].first == hashed[at].first && gist(*left) == gist(*right)) twins.emplace_back(left, right);
    }
    std::ranges::sort(twins);
    for (const auto& [left, right] : std::span(twins).first(std::min(twins.size(), most_named))) {
        notes.push_back(formatted("warning: '{}' and '{}' are different vertices", *left, *right));
    }
    if (twins.size() > most_named) notes.push_back(formatted("warning: {} such pairs in all", twins.size()));
}

/// Split at every mark that any dialect splits at.
std::vector<std::string_view> loose_words(std::string_view line, std::size_t most) {
    constexpr std::string_view marks = " \t\r\n,;|:=<>\"'()[]";
    std::vector<std::string_view> words;
    for (std::size_t at = line.find_first_not_of(marks); at < line.size() && words.size() <= most;) {
        const std::string_view word = line.substr(at, line.find_first_of(marks, at) - at);
        at = line.find_first_not_of(marks, at + word.size());
        for (const std::string_view part : split(word, '-')) {
            if (has_word(part)) words.push_back(part);
        }
    }
    return words;
}

}  // namespace

Builder::Builder(const Source& source)
    : source_(source), names_(source.text().size() / 2), weights_(source, Amounts::Quantity::weight) {
    // Room for an edge on each line, if the lines go on as they begin.
    const std::size_t line_bytes = source.opening().size() / (std::ranges::count(source.opening(), '\n') + 1);
    reserve_huge(edges_, source.text().size() / std::max<std::size_t>(line_bytes, 8));
}

Vertex Builder::add_vertex(std::string_view name) {
    if (names_.size() < limits::vertices) return names_.add(name);
    throw Error::limit(
        formatted("{} has more than {} vertices, which is the limit", source_.options.file_name, limits::vertices));
}

Vertex Builder::spelt_vertex(std::string name) {
    const Vertex known = names_.find(name);
    return known != no_vertex ? known : add_vertex(spelt_names_.emplace_back(std::move(name)));
}

Vertex Builder::vertex(Field name) {
    const bool is_escaped = name.quote != 0 && name.text.find(name.quote) != std::string_view::npos;
    if (const Vertex known = is_escaped ? no_vertex : names_.find(name.text); known != no_vertex) return known;
    if (!is_escaped && !name.text.empty() && is_plain_ascii(name.text)) return add_vertex(name.text);
    const std::string spelt = name_in(name);
    check_name(spelt, name.text, source_);
    return spelt_vertex(composed(spelt));
}

Vertex Builder::numbered_vertex(std::uint64_t number) { return spelt_vertex(std::to_string(number)); }

bool Builder::has_vertex(Field name) const { return names_.find(composed(name_in(name))) != no_vertex; }

void Builder::add_edge(Vertex from, Vertex to, std::string_view weight, bool both_ways) {
    const ReadOptions& options = source_.options;
    if (edges_.size() == limits::edges) {
        throw Error::limit(
            formatted("{} has more than {} edges, which is the limit", options.file_name, limits::edges));
    }
    has_weights_ |= !weight.empty();
    if (!weight.empty() && is_infinite(weight)) return;
    const Decimal value =
        weight.empty() || options.unit_costs ? Decimal::whole(1) : weights_.read(weight, edges_.size());
    edges_.push_back({from, to, value, both_ways || options.directed == false});
}

void Builder::require_direction(std::string_view what) const {
    if (source_.options.directed || has_directions_) return;
    throw Error::question(
        formatted("{} is {}, which doesn't say whether its edges go both ways", source_.options.file_name, what),
        "add --undirected if they do\nor --directed if each leads one way");
}

bool Builder::could_be_data(std::string_view line) const {
    constexpr std::size_t most_words = 12;
    const std::vector<std::string_view> words = loose_words(line, most_words);
    const bool is_result = has_word_among(line.substr(0, line.find(':') + 1), "path route solution answer result") ||
                           line.find(" expanded: ") != std::string_view::npos;
    if (words.size() < 2 || words.size() > most_words || is_result) return false;
    // In prose, a number is only by chance the name of a vertex.
    const bool is_numeric = is_amount(words[0]) && is_amount(words[1]);
    std::size_t names = 0;
    std::size_t others = 0;
    bool begins_with_name = false;
    for (std::size_t first = 0, last = 0; first < words.size(); first = last + 1) {
        last = words.size() - 1;
        while (last > first && !has_vertex({{words[first].begin(), words[last].end()}})) --last;
        const bool is_name = last > first || (has_vertex({words[first]}) && (is_numeric || !is_amount(words[first])));
        begins_with_name |= is_name && first == 0;
        ++(is_name ? names : others);
    }
    if (names + others < 2) return false;
    const bool ends_in_unit = !unit_named(words.back()).empty() && begins_as_number(words[words.size() - 2]);
    const bool is_weighed = begins_as_number(words.back()) || ends_in_unit;
    if (is_weighed && words.size() > 2 && names > 0) return others <= 4;
    return is_numeric || (begins_with_name && others <= names) || (names > 1 && others == 1);
}

void Builder::note_skipped(std::string_view line) {
    note(formatted("skipped the text from line {}", source_.spot(line).line));
}

Reading Builder::finish(std::string_view announcement, std::string_view details) {
    for (const Field& name : statements_.lone_vertices) vertex(name);
    if (names_.size() == 0) throw Error(formatted("{} has no edges", source_.options.file_name));
    for (const auto& [edge, weight] : weights_.settle()) edges_[edge].weight = weight;
    NameTable::SortedNames sorted = names_.sorted();
    for (Edge& edge : edges_) {
        edge.from = sorted.places[edge.from];
        edge.to = sorted.places[edge.to];
    }
    warn_of_twins(sorted.names, notes_);
    return finish(Graph(std::move(sorted.names), std::move(edges_)), announcement, details);
}

Reading Builder::finish(const Graph& graph, std::string_view announcement, std::string_view details) {
    Reading reading{pose_problem(graph, statements_, weights_, source_, notes_)};
    if (!announcement.empty()) {
        const std::size_t edges = graph.edges().size();
        notes_.insert(notes_.begin(),
                      formatted("read as {}: {} {}, {} edge{}{}", announcement, graph.size(),
                                graph.size() == 1 ? "vertex" : "vertices", edges, edges == 1 ? "" : "s", details));
    }
    reading.notes = std::move(notes_);
    return reading;
}

}  // namespace astar::graph
