// Adjacency lists, a vertex on a line: `A: B C`, `1, 4, 7` or a Python dictionary's `'A': {'B': 4, 'C': 2},`.

#include <algorithm>
#include <set>
#include <utility>

#include "astar/read/graph/builder.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

struct Adjacency {
    Field vertex;
    std::vector<NameAndNumber> neighbours;
    bool has_colon = false;
};

std::string_view without_brackets(std::string_view text) {
    const bool is_bracketed = as_field(text).quote == 0 && !text.empty() && enclosed_length(text) == text.size();
    return is_bracketed ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::vector<Field> listed_items(std::string_view list) {
    std::vector<Field> items;
    const bool has_commas = find_unenclosed(list, ",:") < list.size();
    split_fields(list, has_commas ? ',' : find_unenclosed(list, ";") < list.size() ? ';' : ' ', items);
    return items;
}

/// `B`, `B: 4`, `B(4)` or `(B, 4)`.
NameAndNumber neighbour_of(const Field& item) {
    if (item.quote != 0) return {item, {}};
    if (const std::string_view inner = without_brackets(item.text); inner.size() < item.text.size()) {
        const std::vector<Field> pair = listed_items(inner);
        if (pair.size() == 2) return {pair[0], pair[1].text};
    }
    return split_off_number(item.text);
}

/// Empty for a line that only opens or closes a dictionary.
std::optional<Adjacency> adjacency_in(std::string_view line) {
    line = without_comment(line);
    if (line.ends_with('{') || std::ranges::none_of(line, is_word_byte)) return std::nullopt;
    if (line.ends_with(',')) line.remove_suffix(1);
    const std::size_t colon = find_unenclosed(line, ":");
    Adjacency row{.has_colon = colon < line.size()};
    std::vector<Field> items = listed_items(row.has_colon ? without_brackets(trimmed(line.substr(colon + 1))) : line);
    if (row.has_colon) items.insert(items.begin(), as_field(line.substr(0, colon)));
    if (items.empty()) return std::nullopt;
    row.vertex = items.front();
    std::transform(items.begin() + 1, items.end(), std::back_inserter(row.neighbours), neighbour_of);
    return row;
}

/// Each vertex has one line, and most neighbours have one too. Without colons, even rows are a maze or an edge list.
Verdict recognise_adjacency(const Source& source) {
    constexpr std::size_t least_lengths = 3;
    std::string_view rest = opening_lines(source);
    if (std::ranges::none_of(std::string_view(":, \t;"), [&](char mark) { return rest.find(mark) != rest.npos; })) {
        return Verdict::no;
    }
    std::set<std::string_view> vertices;
    std::set<std::size_t> lengths;
    std::vector<std::string_view> neighbours;
    std::size_t colons = 0;
    while (!rest.empty()) {
        const std::string_view line = take_line(rest);
        const std::optional<Adjacency> row = adjacency_in(line);
        if (!row || is_statement(trimmed(line))) continue;
        if (!vertices.insert(row->vertex.text).second) return Verdict::no;
        if (row->has_colon && colons++ == 0) neighbours.clear();
        // The first line may be a title.
        if (vertices.size() > 1) lengths.insert(row->neighbours.size());
        for (const NameAndNumber& neighbour : row->neighbours) neighbours.push_back(neighbour.name.text);
    }
    const auto listed =
        std::ranges::count_if(neighbours, [&](std::string_view name) { return vertices.contains(name); });
    // Rows of pairs may be neighbours with their weights.
    const bool is_ragged = lengths.size() >= least_lengths &&
                           std::ranges::any_of(lengths, [](std::size_t length) { return length % 2 == 1; });
    const bool has_shape = colons > 0 ? colons > 1 && colons + 1 >= vertices.size() : is_ragged;
    return has_shape && 2 * listed > std::ssize(neighbours) ? Verdict::yes : Verdict::no;
}

void add_neighbour(Builder& builder, const Source& source, const Adjacency& row, const NameAndNumber& neighbour) {
    const std::string_view name = neighbour.name.text;
    if (neighbour.name.quote == 0 && name.find_first_of("()[]{}") != name.npos && !row.vertex.text.starts_with('(')) {
        throw Error(source.spot(name), "this is not a neighbour", "keep each vertex on one line, as in A: B(4), C(2)");
    }
    if (begins_as_number(name) && !begins_as_number(row.vertex.text) && neighbour.name.quote == 0) {
        throw Error(source.spot(name), "this could be a weight or a vertex",
                    "write a weight as in A: B(4), C(2), or a name in double quotes");
    }
    const Vertex from = builder.vertex(row.vertex);
    builder.add_edge(from, builder.vertex(neighbour.name), neighbour.number, false);
}

/// A first line without a colon is a title if the others have one, or if none of its words occurs again.
bool is_title(const Adjacency& first, std::string_view rest) {
    if (first.has_colon) return false;
    while (!rest.empty()) {
        const std::optional<Adjacency> row = adjacency_in(take_line(rest));
        if (!row) continue;
        if (row->has_colon) return true;
        const auto is_named = [&](const NameAndNumber& other) { return other.name.text == row->vertex.text; };
        const auto names_first = [&](const NameAndNumber& other) { return other.name.text == first.vertex.text; };
        if (std::ranges::any_of(first.neighbours, is_named) || std::ranges::any_of(row->neighbours, names_first)) {
            return false;
        }
    }
    return !begins_as_number(first.vertex.text) && first.vertex.text.size() > 1;
}

Reading read_adjacency(const Source& source) {
    Builder builder(source);
    bool is_first = true;
    for (std::string_view rest = source.text(); !rest.empty();) {
        const std::string_view line = take_line(rest);
        const std::optional<Adjacency> row = adjacency_in(line);
        if (!row || builder.take_statement(without_comment(line))) continue;
        if (std::exchange(is_first, false) && is_title(*row, rest)) {
            builder.note_skipped(line);
            continue;
        }
        builder.vertex(row->vertex);
        for (const NameAndNumber& neighbour : row->neighbours) add_neighbour(builder, source, *row, neighbour);
    }
    return builder.finish(
        formatted("an adjacency list, each edge {}", source.options.directed == false ? "both ways" : "one way"));
}

}  // namespace
}  // namespace graph

const Format adjacency_format{"adjacency", "an adjacency list", graph::recognise_adjacency, graph::read_adjacency};

}  // namespace astar
