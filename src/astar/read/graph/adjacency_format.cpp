// Adjacency lists: a vertex on each line, as in `A: B C` or `1, 4, 7`, or a Python or JSON dictionary.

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

/// Without blanks and line ends.
std::string_view stripped(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// The lines of a file or, if it holds a dictionary, that dictionary's entries.
class Entries {
public:
    explicit Entries(std::string_view text) : rest_(text) {
        const std::size_t brace = text.substr(0, 4096).find('{');
        if (brace == std::string_view::npos) return;
        const std::string_view before = trimmed(text.substr(0, brace));
        is_dictionary_ = before.empty() || before.ends_with('=') || before.ends_with('\n');
        if (is_dictionary_) rest_.remove_prefix(brace + 1);
    }

    bool has_more() const { return !rest_.empty() && !(is_dictionary_ && rest_.front() == '}'); }
    /// What follows the dictionary, once every entry is taken.
    std::string_view remainder() const { return stripped(rest_.substr(rest_.empty() ? 0 : 1)); }

    std::string_view take() {
        if (!is_dictionary_) return without_comment(take_line(rest_));
        for (rest_ = stripped(rest_); rest_.starts_with('#'); rest_ = stripped(rest_)) take_line(rest_);
        std::size_t end = 0;
        for (int depth = 0; end < rest_.size(); ++end) {
            const char byte = rest_[end];
            if (depth == 0 && (byte == ',' || byte == '}' || byte == '#')) break;
            if (byte == '"' || byte == '\'')
                end += std::max<std::size_t>(enclosed_length(rest_.substr(end, 4096)), 1) - 1;
            depth += (byte == '(' || byte == '[' || byte == '{') - (byte == ')' || byte == ']' || byte == '}');
        }
        const std::string_view entry = rest_.substr(0, end);
        rest_.remove_prefix(end + (rest_.substr(end).starts_with(',') ? 1 : 0));
        return stripped(entry);
    }

private:
    std::string_view rest_;
    bool is_dictionary_ = false;
};

std::string_view without_brackets(std::string_view text) {
    const bool is_bracketed = text.size() > 1 && ((text.front() == '[' && text.back() == ']') ||
                                                  (text.front() == '{' && text.back() == '}') ||
                                                  (text.front() == '(' && enclosed_length(text) == text.size()));
    return is_bracketed ? stripped(text.substr(1, text.size() - 2)) : text;
}

std::vector<Field> listed_items(std::string_view list) {
    std::vector<Field> items;
    const bool has_commas = find_unenclosed(list, ",:") < list.size();
    split_fields(list, has_commas ? ',' : find_unenclosed(list, ";") < list.size() ? ';' : ' ', items);
    for (Field& item : items) {
        if (item.quote == 0) item = as_field(stripped(item.text));
    }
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

/// Empty for a blank line or a rule.
std::optional<Adjacency> adjacency_in(std::string_view line) {
    if (std::ranges::none_of(line, is_word_byte)) return std::nullopt;
    if (line.ends_with(',')) line.remove_suffix(1);
    const std::size_t colon = find_unenclosed(line, ":");
    Adjacency row{.has_colon = colon < line.size()};
    std::vector<Field> items = listed_items(row.has_colon ? without_brackets(stripped(line.substr(colon + 1))) : line);
    if (row.has_colon) items.insert(items.begin(), as_field(line.substr(0, colon)));
    if (items.empty()) return std::nullopt;
    row.vertex = items.front();
    std::transform(items.begin() + 1, items.end(), std::back_inserter(row.neighbours), neighbour_of);
    return row;
}

/// A row of a maze repeats a symbol, or has a wall that was taken for a comment. `line` is a view of `text`.
bool could_be_squares(const Adjacency& row, std::string_view line, std::string_view text) {
    std::set<std::string_view> names{row.vertex.text};
    for (const NameAndNumber& neighbour : row.neighbours) names.insert(neighbour.name.text);
    std::string_view after(line.end(), text.end());
    return !row.has_colon && (names.size() <= row.neighbours.size() || take_line(after).find('#') != line.npos);
}

/// Each vertex has one line, and most neighbours have one too. Without colons, even rows are a maze or an edge list.
Verdict recognise_adjacency(const Source& source) {
    constexpr std::size_t least_lengths = 3;
    const std::string_view opening = opening_lines(source);
    if (std::ranges::none_of(std::string_view(":, \t;"),
                             [&](char mark) { return opening.find(mark) != opening.npos; })) {
        return Verdict::no;
    }
    std::set<std::string_view> vertices;
    std::set<std::size_t> lengths;
    std::vector<std::string_view> neighbours;
    std::size_t colons = 0;
    for (Entries entries(opening); entries.has_more();) {
        const std::string_view line = entries.take();
        const std::optional<Adjacency> row = adjacency_in(line);
        if (!row || is_statement(line)) continue;
        if (!vertices.insert(row->vertex.text).second || (vertices.size() > 1 && could_be_squares(*row, line, opening)))
            return Verdict::no;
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
        throw Error(source.spot(name), "this is not a neighbour", "write the ways out of a vertex as in A: B(4), C(2)");
    }
    if (begins_as_number(name) && !begins_as_number(row.vertex.text) && neighbour.name.quote == 0) {
        throw Error(source.spot(name), "this could be a weight or a vertex",
                    "write a weight as in A: B(4), C(2), or a name in double quotes");
    }
    const Vertex from = builder.vertex(row.vertex);
    builder.add_edge(from, builder.vertex(neighbour.name), neighbour.number, false);
}

/// A first line without a colon is a title if the others have one, or if none of its words occurs again.
bool is_title(const Adjacency& first, Entries rest) {
    if (first.has_colon) return false;
    while (rest.has_more()) {
        const std::optional<Adjacency> row = adjacency_in(rest.take());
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
    Entries entries(source.text());
    while (entries.has_more()) {
        const std::string_view line = entries.take();
        const std::optional<Adjacency> row = adjacency_in(line);
        if (!row || builder.take_statement(line)) continue;
        if (std::exchange(is_first, false) && is_title(*row, entries)) {
            builder.note_skipped(line);
            continue;
        }
        builder.vertex(row->vertex);
        for (const NameAndNumber& neighbour : row->neighbours) add_neighbour(builder, source, *row, neighbour);
    }
    if (std::ranges::any_of(entries.remainder(), is_word_byte)) builder.note_skipped(entries.remainder());
    return builder.finish(
        formatted("an adjacency list, each edge {}", source.options.directed == false ? "both ways" : "one way"));
}

}  // namespace
}  // namespace graph

const Format adjacency_format{"adjacency", "an adjacency list", graph::recognise_adjacency, graph::read_adjacency};

}  // namespace astar
