#include "astar/read/graph/formats/literal_kind.hpp"

#include <algorithm>
#include <set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

std::vector<std::string> keys_of(const Literals& items) {
    std::vector<std::string> keys;
    keys.reserve(items.size());
    for (const Literal& item : items) keys.push_back(item.key().spelt());
    return keys;
}

/// Whether the values of a dictionary name vertices, as those of a table of moves or of points do not.
bool lists_neighbours(const Literals& entries, bool is_meant) {
    std::set<std::string_view> keys;
    for (const Literal& entry : entries) keys.insert(entry.key().text);
    const bool has_numbers = std::ranges::any_of(keys, is_amount);
    std::size_t lists = 0;
    bool names_a_key = false;
    bool is_plausible = true;
    for (const Literal& entry : entries) {
        lists += entry.is_list() || is_one_of(entry.text, "none null") ? 1 : 0;
        const Literals items = entry.items();
        is_plausible &=
            has_numbers || items.empty() || is_dictionary(items) || !std::ranges::all_of(items, is_number_literal);
        for (const Literal& item : items) {
            names_a_key |= keys.contains(item.has_key() ? item.key().text : item.text) ||
                           is_one_of(item.key().text, "neighbors neighbours");
            for (const Literal& part : item.items()) names_a_key |= keys.contains(part.text) && !item.has_key();
        }
    }
    // `{start: [start]}` is code.
    const bool is_code = entries.size() == 1 && entries[0].key().kind == Literal::Kind::word && !has_numbers &&
                         !is_dictionary(entries[0].items());
    return !is_code && 2 * lists > entries.size() && is_plausible && (names_a_key || is_meant);
}

}  // namespace

std::optional<Literal> member_called(const Literals& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, [](const Literal& member) { return member.key().text; });
    return found == members.end() ? std::nullopt : std::optional(*found);
}

bool is_number_literal(const Literal& item) { return item.kind == Literal::Kind::word && is_amount(item.text); }
bool is_dictionary(const Literals& items) { return !items.empty() && items.front().has_key(); }

bool is_list_of_ways(const Literal& member) {
    return member.is_list() &&
           is_one_of(member.key().text, "neighbors neighbours edges children adj connections successors");
}

std::optional<Literal> name_of_record(const Literal& item) {
    const Literals members = item.has_key() ? Literals{} : item.items();
    const auto name = std::ranges::find_if(members, [](const Literal& member) {
        return !member.is_list() && is_one_of(member.key().text, "name id node vertex city");
    });
    return name != members.end() && std::ranges::any_of(members, is_list_of_ways) ? std::optional(*name) : std::nullopt;
}

bool are_columns(const Literals& entries) {
    const std::vector<std::string> keys = keys_of(entries);
    const auto is_value = [&](const Literal& item) {
        const bool is_by_row = !item.has_key() || parse_whole(item.key().text);
        return !item.is_list() && is_by_row && std::ranges::count(keys, item.text) == 0;
    };
    const std::size_t length = entries[0].items().size();
    const auto is_column = [&](const Literal& entry) {
        const Literals values = entry.items();
        return !is_one_of(entry.key().text, "maze grid map rows") && !values.empty() && values.size() == length &&
               std::ranges::all_of(values, is_value);
    };
    // `v1` and `v2` are rather vertices.
    const std::vector<ColumnPair> ends = keys.size() <= 32 ? named_ends(keys) : std::vector<ColumnPair>{};
    return !ends.empty() && !has_any(keys[ends[0].first], "01") && std::ranges::all_of(entries, is_column);
}

bool is_edge_record(const Literal& item) {
    const Literals members = item.items();
    return is_dictionary(members) && !named_ends(keys_of(members)).empty();
}

bool are_numbered_rows(const Literals& entries) {
    return entries[0].has_key() && parse_whole(entries[0].key().text) && is_edge_record(entries[0]);
}

std::optional<std::pair<Literals, Literals>> as_split_table(const Literals& entries) {
    const auto member = [&](std::string_view key) { return member_called(entries, key).value_or(Literal{}).items(); };
    const bool is_headed_list =
        !entries[0].has_key() && entries.size() > 1 && std::ranges::any_of(entries[1].items(), is_number_literal);
    const Literals headings = is_headed_list        ? entries[0].items()
                              : entries.size() <= 3 ? member("columns")
                                                    : Literals{};
    if (is_headed_list && (is_dictionary(headings) || std::ranges::any_of(headings, is_number_literal)))
        return std::nullopt;
    std::vector<std::string> names;
    for (const Literal& heading : headings) names.push_back(heading.spelt());
    if (named_ends(names).empty()) return std::nullopt;
    return std::pair(headings, is_headed_list ? Literals(entries.begin() + 1, entries.end()) : member("data"));
}

bool is_full_matrix(const Literals& entries) {
    const std::vector<std::string> keys = keys_of(entries);
    return keys.size() > 1 && std::ranges::all_of(entries, [&](const Literal& entry) {
               const Literals items = entry.items();
               return keys_of(items) == keys && Decimal::parse(items[&entry - entries.data()].text) == Decimal{};
           });
}

GraphLiteral graph_literal_kind(const Literal& list, bool is_meant) {
    constexpr std::size_t most_judged = 200;
    Literals items = list.items();
    if (items.empty()) return GraphLiteral::none;
    items.resize(std::min(items.size(), most_judged));
    const Literals first = (items[0].has_key() ? items[0].key() : items[0]).items();
    if (name_of_record(items[0])) return GraphLiteral::neighbours;
    if (as_split_table(items)) return GraphLiteral::edges;
    if (items[0].has_key()) {
        if (are_columns(items) || are_numbered_rows(items)) return GraphLiteral::edges;
        const bool has_edge_keys =
            first.size() == 2 && !items[0].is_list() && (is_meant || !is_number_literal(first[0]));
        if (has_edge_keys) return is_amount(items[0].text) ? GraphLiteral::edges : GraphLiteral::none;
        return lists_neighbours(items, is_meant) ? GraphLiteral::neighbours : GraphLiteral::none;
    }
    if (is_dictionary(first)) return is_edge_record(items[0]) ? GraphLiteral::edges : GraphLiteral::none;
    const auto is_edge = [&](const Literal& item) {
        const Literals parts = item.items();
        if (parts.size() < 2 || parts.size() > 3) return !item.is_list();
        const bool is_weighed = parts.size() == 3 && parts[0].kind == Literal::Kind::string &&
                                parts[1].kind == parts[0].kind && parts[2].kind != parts[0].kind;
        return has_word(parts[0].text) && has_word(parts[1].text) && (is_meant || is_weighed);
    };
    return items[0].is_list() && std::ranges::all_of(items, is_edge) ? GraphLiteral::edges : GraphLiteral::none;
}

bool lists_numbered_neighbours(const Literal& list, bool is_named) {
    const Literals rows = list.items();
    std::set<std::size_t> lengths;
    for (const Literal& row : rows) {
        if (!row.is_list() || row.has_key()) return false;
        const Literals items = row.items();
        lengths.insert(items.size());
        for (const Literal& item : items) {
            const Literals pair = item.items();
            const std::int64_t to = parse_whole(pair.size() == 2 ? pair[0].text : item.text).value_or(-1);
            if (item.has_key() || to < 0 || to >= std::ssize(rows)) return false;
        }
    }
    return !rows.empty() && (is_named || (lengths.size() > 1 && *lengths.begin() < 2));
}

}  // namespace astar::graph
