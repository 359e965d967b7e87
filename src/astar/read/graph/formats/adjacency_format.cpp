// Adjacency lists: a vertex and its neighbours on each line, as in `A: B(4), C(2)`, `A B 4 C 2` or `1, 4, 7`.

#include <algorithm>
#include <set>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/adjacency_rows.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/formats/program.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

constexpr const char* neighbours_fix =
    "write the ways out of a vertex as in A: B(4), C(2), and an odd name in double quotes";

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
    const auto is_squares = [](std::string_view name) {
        return has_any(name, ".") && name.find_first_not_of("#.~SG") >= name.size();
    };
    if (std::ranges::any_of(names, is_squares) || lower_case(row.vertex.text).starts_with("row ")) return true;
    return !row.has_colon && ((is_symbol && names.size() <= row.neighbours.size()) || has_wall);
}

/// Each vertex has one line, and many neighbours have one too. Without colons, even rows are a maze or an edge list.
Verdict recognise_adjacency(const Source& source) {
    constexpr std::size_t most_rows = 400;
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, ":, \t;")) return Verdict::no;
    std::string_view rest = opening;
    if (is_from_networkx(opening) || heads_neighbours(take_line(rest)) || holds_graph_literal(source))
        return Verdict::yes;
    const bool has_colon = has_any(opening, ":");
    const std::vector<Adjacency> all =
        adjacencies_in(opening.substr(0, has_colon ? opening.size() : 1U << 13U), most_rows);
    const std::span<const Adjacency> rows = std::span(all).subspan(has_title(all) ? 1 : 0);
    std::set<std::string_view> vertices;
    std::set<std::size_t> lengths;
    std::vector<std::string_view> neighbours;
    for (const Adjacency& row : rows) {
        if (!vertices.insert(row.vertex.text).second || could_be_squares(row, opening) ||
            (is_arrow_edge(row.line) && !has_label_before_arrow(row.line)))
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
        const std::string_view list = row.list;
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
