#include "astar/read/graph/formats/adjacency_rows.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/statements.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

using Names = std::unordered_set<std::string_view>;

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
    const std::optional<EdgeArrow> arrow = is_arrow_edge(line) ? find_arrow(line) : std::nullopt;
    std::string_view mark = line.substr(find_unenclosed(line, ":"), 1);
    if (arrow && arrow->text.begin() < mark.begin()) mark = arrow->text;
    Adjacency row{.line = line, .has_colon = !mark.empty(), .list = trimmed({mark.end(), line.end()})};
    if (take_joined_pairs(row)) return row;

    const std::string_view list = row.has_colon ? row.list : line;
    std::vector<Field> items;
    if (find_arrow(list) && (arrow || has_label_before_arrow(line))) {
        for (const std::string_view term : terms_between_arrows(list)) items.push_back(as_cell(term));
    } else {
        items = listed_items(row.has_colon && !list.starts_with('(') ? without_brackets(list) : list);
    }
    std::erase_if(items, [](const Field& item) { return item.text.empty(); });
    if (row.has_colon) items.insert(items.begin(), as_cell({line.begin(), mark.begin()}));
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

/// Takes `Vertex A: …` for `A: …`, and the 5 of `A(5): …` for h.
Adjacency without_label(Adjacency row) {
    std::string_view rest = row.vertex.text;
    if (row.vertex.quote != 0) return row;
    if (is_one_of(take_word(rest), "vertex node") && !rest.empty())
        row = adjacency_in({rest.begin(), row.line.end()}).value_or(row);
    if (!row.vertex.text.ends_with(')')) return row;
    const NameAndNumber parts = split_off_number(row.vertex.text);
    row.vertex = parts.name;
    row.estimate = parts.number;
    return row;
}

/// If it is by their bare names that the vertices are listed as neighbours.
void cut_labels(std::vector<Adjacency>& rows, const Names& neighbours) {
    const auto is_listed_bare = [&](const Adjacency& row) {
        return neighbours.contains(without_label(row).vertex.text);
    };
    if (std::ranges::any_of(rows, is_listed_bare)) std::ranges::transform(rows, rows.begin(), without_label);
}

/// Drops the `NULL` or `none` that ends a list, unless it has a line of its own.
void cut_list_ends(std::vector<Adjacency>& rows) {
    if (std::ranges::any_of(rows, [](const Adjacency& row) { return is_list_end(row.vertex.text); })) return;
    for (Adjacency& row : rows) {
        if (!row.has_colon || row.neighbours.empty()) continue;
        const auto& [name, weight] = row.neighbours.back();
        const bool is_last = row.neighbours.size() == 1 || find_arrow(row.list);
        if (is_last && name.quote == 0 && weight.empty() && is_list_end(name.text)) row.neighbours.pop_back();
    }
}

/// `A-2` or `A2` as a name and a number.
NameAndNumber part_joined_weight(std::string_view text) {
    const std::string_view number = text.substr(text.find_last_not_of("0123456789.") + 1);
    const std::string_view name = text.substr(0, text.size() - number.size());
    return {{name.substr(0, name.find_last_not_of("- ") + 1)}, number};
}

/// If every neighbour has such a weight, and it is without them that they name vertices.
void part_joined_weights(std::vector<Adjacency>& rows, const Names& neighbours) {
    Names bare;
    for (const std::string_view neighbour : neighbours) {
        const auto [name, weight] = part_joined_weight(neighbour);
        if (name.text.empty() || weight.empty()) return;
        bare.insert(name.text);
    }
    if (std::ranges::none_of(rows, [&](const Adjacency& row) { return bare.contains(row.vertex.text); })) return;
    for (Adjacency& row : rows) {
        for (NameAndNumber& neighbour : row.neighbours) {
            if (neighbour.number.empty() && neighbour.name.quote == 0)
                neighbour = part_joined_weight(neighbour.name.text);
        }
    }
}

}  // namespace

bool heads_neighbours(std::string_view line) {
    const std::vector<Field> cells = listed_items(line.substr(0, 64));
    const std::vector<std::string> second = heading_words(cells.size() > 2 ? cells[1].text : "");
    return second.size() == 2 && is_one_of(cells[0].text, "node vertex city state") && second[1] == "1" &&
           is_one_of(second[0], "n neighbor neighbour adj adjacent child");
}

std::vector<Adjacency> adjacencies_in(std::string_view text, std::size_t most) {
    std::vector<Adjacency> rows;
    if (std::string_view rest = text; heads_neighbours(take_line(rest))) text = rest;
    while (!text.empty() && rows.size() < most) {
        if (std::optional<Adjacency> row = adjacency_in(take_line(text))) rows.push_back(std::move(*row));
    }
    cut_list_ends(rows);
    Names neighbours;
    for (const Adjacency& row : rows) {
        for (const NameAndNumber& neighbour : row.neighbours) neighbours.insert(neighbour.name.text);
    }
    // A name of several words may stand alone on its line.
    for (Adjacency& row : rows) {
        if (has_any(row.line, " ") && neighbours.contains(row.line)) row = {row.line, {row.line}};
    }
    // Where no neighbour has a line, the two are not spelt alike.
    const auto is_listed = [&](const Adjacency& row) { return !row.has_colon || neighbours.contains(row.vertex.text); };
    if (std::ranges::none_of(rows, is_listed)) {
        cut_labels(rows, neighbours);
        part_joined_weights(rows, neighbours);
    }
    return rows;
}

}  // namespace astar::graph
