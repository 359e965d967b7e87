// Adjacency lists: a vertex and its neighbours on each line, as in `A: B(4), C(2)`, `A B 4 C 2` or `1, 4, 7`.

#include <algorithm>
#include <set>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/formats/program.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

constexpr const char* neighbours_fix =
    "write the ways out of a vertex as in A: B(4), C(2), and an odd name in double quotes";

struct Adjacency {
    std::string_view line;
    Field vertex;
    std::vector<NameAndNumber> neighbours;
    bool has_colon = false;
    bool has_joined_pairs = false;
    /// The 366 of `Arad 366 Zerind 75 Sibiu 140`.
    std::string_view estimate;
};

std::string_view without_brackets(std::string_view text) {
    const bool is_bracketed = has_any(text.substr(0, 1), "([{") && enclosed_length(text) == text.size();
    return is_bracketed ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::vector<Field> listed_items(std::string_view list) {
    const auto has = [&](std::string_view marks) { return find_unenclosed(list, marks) < list.size(); };
    const bool has_one_pair = has(":") && std::ranges::count(list, ':') == 1;
    std::vector<Field> items = split_cells(list, {has(",") || has_one_pair ? ','
                                                  : has(";")               ? ';'
                                                  : has("\t")              ? '\t'
                                                                           : ' ',
                                                  true});
    std::erase_if(items, [](const Field& item) { return item.text.empty(); });
    return items;
}

/// `B`, `B: 4`, `B(4)` or `(B, 4)`.
NameAndNumber neighbour_of(const Field& item, const Field& vertex) {
    const std::string_view inner = without_brackets(item.text);
    if (item.quote != 0) return {item, {}};
    if (inner.size() == item.text.size()) return split_off_number(item.text);
    const std::vector<Field> pair = listed_items(inner);
    const bool is_point = vertex.text.starts_with('(') && !inner.starts_with('(');
    return pair.size() == 2 && !is_point ? NameAndNumber{pair[0], pair[1].text} : NameAndNumber{item, {}};
}

/// Takes the numbers of `1 80,982 163,8164`, in which a comma parts each neighbour from its weight.
bool take_joined_pairs(Adjacency& row) {
    std::string_view rest = row.line;
    row.vertex = {take_word(rest)};
    for (std::string_view word; parse_whole(row.vertex.text) && !(word = take_word(rest)).empty();) {
        const std::size_t comma = std::min(word.find(','), word.size() - 1);
        if (word[comma] != ',' || !parse_whole(word.substr(0, comma)) || !Decimal::parse(word.substr(comma + 1))) {
            row.neighbours.clear();
            break;
        }
        row.neighbours.push_back({{word.substr(0, comma)}, word.substr(comma + 1)});
    }
    return row.has_joined_pairs = !row.neighbours.empty();
}

/// Empty for a blank line, a rule or a statement.
std::optional<Adjacency> adjacency_in(std::string_view line) {
    line = without_comment(line);
    if (!has_word(line) || is_statement(line) || line == "END OF INPUT") return std::nullopt;
    while (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
    const std::size_t colon = find_unenclosed(line, ":");
    Adjacency row{.line = line, .has_colon = colon < line.size()};
    if (take_joined_pairs(row)) return row;
    const std::string_view list = row.has_colon ? trimmed(line.substr(colon + 1)) : line;
    std::vector<Field> items = listed_items(row.has_colon && !list.starts_with('(') ? without_brackets(list) : list);
    if (row.has_colon) items.insert(items.begin(), as_cell(line.substr(0, colon)));
    if (items.empty()) return std::nullopt;
    if (items.size() == 2 && list.starts_with('(') && row.has_colon && !line.starts_with('(') &&
        neighbour_of(items[1], items[0]).name.text == items[1].text) {
        items.pop_back();
        std::ranges::copy(listed_items(without_brackets(list)), std::back_inserter(items));
    }
    row.vertex = items.front();
    for (const Field& item : std::span(items).subspan(1)) {
        // Among names, a number is the weight of the name before it.
        const std::string_view number = without_brackets(item.text);
        const bool is_number =
            item.quote == 0 && is_amount(number) && (number != item.text || !begins_as_number(row.vertex.text));
        if (is_number && !row.neighbours.empty() && row.neighbours.back().number.empty()) {
            row.neighbours.back().number = number;
        } else if (is_number && &item == &items[1] && !row.has_colon) {
            row.estimate = number;
        } else {
            row.neighbours.push_back(neighbour_of(item, row.vertex));
        }
    }
    return row;
}

std::vector<Adjacency> adjacencies_in(std::string_view text, std::size_t most) {
    std::vector<Adjacency> rows;
    while (!text.empty() && rows.size() < most) {
        if (std::optional<Adjacency> row = adjacency_in(take_line(text))) rows.push_back(std::move(*row));
    }
    // A name of several words may stand alone on its line.
    std::set<std::string_view> neighbours;
    for (const Adjacency& row : rows) {
        for (const NameAndNumber& neighbour : row.neighbours) {
            if (has_any(neighbour.name.text, " ")) neighbours.insert(neighbour.name.text);
        }
    }
    for (Adjacency& row : rows) {
        if (neighbours.contains(row.line)) row = {row.line, {row.line}};
    }
    return rows;
}

/// A first line without a colon is a title if the others have one, or if none of its words occurs again.
bool has_title(std::span<const Adjacency> rows) {
    if (rows.size() < 2 || rows[0].has_colon)
        return rows.size() > 1 && rows[0].neighbours.empty() && !rows[1].has_colon;
    std::set<std::string_view> words{rows[0].vertex.text};
    for (const NameAndNumber& neighbour : rows[0].neighbours) words.insert(neighbour.name.text);
    const auto recurs = [&](const Adjacency& row) {
        return words.contains(row.vertex.text) || std::ranges::any_of(row.neighbours, [&](const NameAndNumber& other) {
                   return words.contains(other.name.text);
               });
    };
    const auto is_own_row = [&](const Adjacency& row) { return row.vertex.text == rows[0].vertex.text; };
    const bool is_count =
        words.size() == 1 && is_amount(rows[0].vertex.text) && std::ranges::any_of(rows.subspan(1), is_own_row);
    return rows[1].has_colon || is_count ||
           (std::ranges::none_of(rows.subspan(1), recurs) && !begins_as_number(rows[0].vertex.text) &&
            rows[0].vertex.text.size() > 1 && !has_any(rows[0].line, ",\t"));
}

/// networkx's `write_adjlist` begins with the command, the time and the graph's name.
bool is_from_networkx(std::string_view text) { return take_line(text).starts_with('#') && text.starts_with("# GMT "); }

/// A row of a maze repeats a symbol, or has a wall that was taken for a comment.
bool could_be_squares(const Adjacency& row, std::string_view text) {
    std::set<std::string_view> names{row.vertex.text};
    for (const NameAndNumber& neighbour : row.neighbours) names.insert(neighbour.name.text);
    std::string_view after(row.line.end(), text.end());
    const std::string_view comment = take_line(after);
    const bool has_wall =
        has_any(comment, "#") && std::ranges::none_of(comment, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    const bool is_symbol =
        row.vertex.text.size() == 1 || begins_as_number(row.vertex.text) || !has_word(row.vertex.text);
    return !row.has_colon && ((is_symbol && names.size() <= row.neighbours.size()) || has_wall);
}

/// Each vertex has one line, and many neighbours have one too. Without colons, even rows are a maze or an edge list.
Verdict recognise_adjacency(const Source& source) {
    constexpr std::size_t most_rows = 400;
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, ":, \t;")) return Verdict::no;
    if (is_from_networkx(opening) || holds_graph_literal(source)) return Verdict::yes;
    const bool has_colon = has_any(opening, ":");
    const std::vector<Adjacency> all =
        adjacencies_in(opening.substr(0, has_colon ? opening.size() : 1U << 13U), most_rows);
    const std::span<const Adjacency> rows = std::span(all).subspan(has_title(all) ? 1 : 0);
    std::set<std::string_view> vertices;
    std::set<std::size_t> lengths;
    std::vector<std::string_view> neighbours;
    for (const Adjacency& row : rows) {
        if (!vertices.insert(row.vertex.text).second || could_be_squares(row, opening) || is_arrow_edge(row.line))
            return Verdict::no;
        lengths.insert(row.neighbours.size());
        for (const NameAndNumber& neighbour : row.neighbours) neighbours.push_back(neighbour.name.text);
    }
    const auto listed =
        std::ranges::count_if(neighbours, [&](std::string_view name) { return vertices.contains(name); });
    const auto colons = std::ranges::count_if(rows, &Adjacency::has_colon);
    const bool is_partial = all.size() == most_rows || source.text().size() > 1U << 13U;
    if (colons > 1 && colons + 1 >= std::ssize(rows)) return listed > 0 || is_partial ? Verdict::maybe : Verdict::weak;
    if (rows.size() < 2 || colons > 0 || (2 * listed <= std::ssize(neighbours) && !is_partial) || listed == 0)
        return Verdict::no;
    if (std::ranges::all_of(rows, [](const Adjacency& row) { return row.has_joined_pairs || row.neighbours.empty(); }))
        return Verdict::yes;
    // Numbers in pairs may be neighbours with their weights.
    const bool is_numeric = begins_as_number(rows[0].vertex.text);
    const bool is_ragged =
        lengths.size() > 2 &&
        (!is_numeric || std::ranges::any_of(lengths, [](std::size_t length) { return length % 2 == 1; }));
    const bool is_closed = !is_numeric && listed == std::ssize(neighbours) && *lengths.rbegin() > 1;
    return is_ragged || is_closed ? Verdict::maybe : Verdict::no;
}

void check_neighbour(const Source& source, const Adjacency& row, const NameAndNumber& neighbour,
                     const std::set<std::string_view>& vertices) {
    const auto& [name, weight] = neighbour;
    const auto refuse_number = [&](std::string_view number) {
        throw Error(source.spot(number), "this could be a weight or a vertex", neighbours_fix);
    };
    if (!row.estimate.empty() && weight.empty()) refuse_number(row.estimate);
    if (!weight.empty() && vertices.contains(weight) && !begins_as_number(name.text) &&
        !has_any({name.text.end(), weight.begin()}, "(:=,"))
        refuse_number(weight);
    if (name.quote != 0 || vertices.contains(name.text)) return;
    if (begins_as_number(name.text) && !begins_as_number(row.vertex.text)) refuse_number(name.text);
    if (!has_word(name.text) || (has_any(name.text, "()[]{}") && !row.vertex.text.starts_with('('))) {
        throw Error(source.spot(name.text), "this is not a neighbour", neighbours_fix);
    }
}

void add_adjacency(Builder& builder, const Adjacency& row, const std::set<std::string_view>& vertices) {
    const Source& source = builder.source();
    const Vertex from = builder.vertex(row.vertex);
    if (!row.estimate.empty()) builder.statements().estimates.push_back({row.vertex, row.estimate});
    for (const auto& [name, weight] : row.neighbours) {
        check_neighbour(source, row, {name, weight}, vertices);
        const std::string_view whole(name.text.begin(), weight.empty() ? name.text.end() : weight.end());
        // Where there is a Gate 2 and no Gate, `Gate 3` is a name too.
        const auto next = vertices.lower_bound(name.text);
        const bool has_siblings = next != vertices.end() && whole.size() == name.text.size() + 1 + weight.size() &&
                                  next->starts_with(whole.substr(0, name.text.size() + 1)) &&
                                  is_amount(next->substr(name.text.size() + 1));
        const bool is_one_name = !weight.empty() && (vertices.contains(whole) || has_siblings);
        builder.add_edge(from, builder.vertex(is_one_name ? Field{whole} : name), is_one_name ? "" : weight, false);
    }
}

Reading read_adjacency(const Source& source) {
    if (holds_graph_literal(source)) return read_graph_literal(source);
    Builder builder(source);
    for (std::string_view rest = source.text(); !rest.empty();)
        builder.take_statement(without_comment(take_line(rest)));
    std::vector<Adjacency> rows = adjacencies_in(source.text(), SIZE_MAX);
    std::vector<std::string_view> skipped;
    if (has_title(rows) && !is_from_networkx(source.text())) {
        skipped.push_back(rows.front().line);
        rows.erase(rows.begin());
    }
    const bool has_colons = !rows.empty() && rows.front().has_colon;
    for (; has_colons && !rows.back().has_colon && !rows.back().neighbours.empty(); rows.pop_back())
        skipped.push_back(rows.back().line);
    std::set<std::string_view> vertices;
    for (const Adjacency& row : rows) vertices.insert(row.vertex.text);
    const bool has_weights = std::ranges::any_of(
        rows, [](const Adjacency& row) { return row.neighbours.size() > 1 && !row.neighbours[0].number.empty(); });
    for (Adjacency& row : rows) {
        if (has_colons && !row.has_colon && !row.neighbours.empty())
            throw Error(source.spot(row.line), "this line has no colon", neighbours_fix);
        // After a colon, one name may be several words.
        const std::string_view list = row.has_colon ? trimmed(row.line.substr(find_unenclosed(row.line, ":") + 1)) : "";
        if (const NameAndNumber one = split_off_number(list); row.neighbours.size() > 1 &&
                                                              vertices.contains(one.name.text) &&
                                                              (has_any(one.name.text, " ") || has_weights))
            row.neighbours = {one};
        if (vertices.contains(list)) row.neighbours = {{Field{list}, {}}};
        add_adjacency(builder, row, vertices);
    }
    for (const std::string_view line : skipped) {
        if (builder.could_be_data(line)) throw Error(source.spot(line), "this line has no colon", neighbours_fix);
    }
    if (!skipped.empty()) builder.note_skipped(skipped.front());
    if (is_from_networkx(source.text())) builder.require_direction("an adjacency list from networkx");
    return builder.finish(
        formatted("an adjacency list, each edge {}", source.options.directed == false ? "both ways" : "one way"));
}

}  // namespace
}  // namespace graph

const Format adjacency_format{"adjacency", "an adjacency list", graph::recognise_adjacency, graph::read_adjacency,
                              MapKind::graph};

}  // namespace astar
