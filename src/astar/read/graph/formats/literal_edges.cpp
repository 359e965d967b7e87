#include "astar/read/graph/formats/literal_edges.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/table/columns.hpp"
#include "astar/read/graph/table/matrix.hpp"

namespace astar::graph {
namespace {

/// d3 gives an end by its place in the list of vertices. Without a 0, the places may count from 1.
void name_numbered_ends(std::span<TableRow> rows, std::array<std::size_t, 2> ends, std::span<const Field> listed) {
    const auto place_of = [](const Field& cell) { return cell.quote == 0 ? parse_whole(cell.text).value_or(-1) : -1; };
    if (std::ranges::any_of(listed, is_amount, &Field::text)) return;
    bool has_zero = false;
    for (const TableRow& row : rows) {
        for (const std::size_t end : ends) {
            const std::int64_t place = place_of(cell_of(row, end));
            if (place < 0 || place >= std::ssize(listed)) return;
            has_zero |= place == 0;
        }
    }
    for (TableRow& row : rows.first(has_zero ? rows.size() : 0)) {
        for (const std::size_t end : ends) row.cells[end] = listed[place_of(row.cells[end])];
    }
}

/// Turns the entries of a dictionary, or a list of edges, into the rows of a table.
class LiteralRows {
public:
    LiteralRows(Builder& builder, bool has_named_ends)
        : builder_(builder),
          has_named_ends_(has_named_ends),
          columns_(has_named_ends ? std::vector<std::string>{} : std::vector<std::string>{"from", "to"}) {}

    void take_entry(Literal entry) {
        if (const std::optional<Literal> name = name_of_record(entry)) entry.written_key = name->written();
        if (!entry.has_key()) refuse(entry, "this entry has no key");
        const Literal from = entry.key();
        builder_.vertex(field_of(from));
        if (entry.kind == Literal::Kind::word && is_one_of(entry.text, "none null")) return;
        if (entry.kind == Literal::Kind::word &&
            (is_amount(entry.text) ? !is_amount(from.text) : has_any(entry.text, "(["))) {
            refuse(entry, "the neighbours of a vertex belong here");
        }
        if (!entry.is_list()) return take_neighbour(from, entry);
        Literals items = entry.items();
        const auto ways = std::ranges::find_if(items, is_list_of_ways);
        if (ways != items.end()) {
            for (const Literal& item : items) {
                if (item.has_key() && names_estimates(item.key().text))
                    builder_.statements().estimates.push_back({field_of(from), item.text});
            }
            items = ways->items();
        }
        // `('B', 4)` without a list round it.
        if (items.size() == 2 && !is_dictionary(items) && !from.is_list() && !is_amount(from.text) &&
            !items[0].is_list() && is_number_literal(items[1]))
            items = {entry};
        for (const Literal& item : items) {
            item.has_key() && item.text.data() != entry.text.data() ? add(item, from, item.key(), {item})
                                                                    : take_neighbour(from, item);
        }
    }

    void take_edge(const Literal& edge) {
        Literals parts = (edge.has_key() && !has_named_ends_ ? edge.key() : edge).items();
        if (has_named_ends_ && is_dictionary(parts)) {
            rows_.push_back({edge.written()});
            return columns_.put_all(rows_.back(), edge);
        }
        if (edge.has_key()) parts.push_back(edge);
        take_parts(edge, std::move(parts));
    }

    void take_parts(const Literal& edge, Literals parts) {
        if (has_named_ends_ || parts.size() < 2 || is_dictionary(parts))
            refuse(edge, "an edge like the first belongs here");
        // The weight may come first, as it does for Kruskal's algorithm.
        if (parts.size() == 3 && is_number_literal(parts[0]) && !is_amount(parts[1].text) &&
            parts[2].kind == Literal::Kind::string) {
            std::rotate(parts.begin(), parts.begin() + 1, parts.end());
        }
        add(edge, parts[0], parts[1], {parts.begin() + 2, parts.end()});
    }

    void take_columns(const Literals& columns) {
        for (const Literal& column : columns) {
            const Literals values = column.items();
            if (rows_.empty()) rows_.assign(values.size(), {column.written()});
            if (values.size() != rows_.size()) refuse(column, "this column is not as long as the first");
            for (std::size_t at = 0; at < values.size(); ++at)
                columns_.put(rows_[at], column.key().spelt(), field_of(values[at]));
        }
    }

    void take_table(const Literals& headings, const Literals& rows) {
        for (const Literal& row : rows) {
            const Literals values = row.items();
            if (values.size() != headings.size()) refuse(row, "this row is not as long as the list of columns");
            rows_.push_back({row.written()});
            for (std::size_t at = 0; at < values.size(); ++at)
                columns_.put(rows_.back(), headings[at].spelt(), field_of(values[at]));
        }
    }

    void drop_zeros() {
        std::erase_if(rows_, [](const TableRow& row) { return is_no_edge(row.cells.back().text); });
    }

    std::string finish(std::span<const Field> listed = {}) {
        if (rows_.empty()) return "";
        EdgeSample table{columns_.headings(), std::move(rows_), columns_.headings().size()};
        const EdgeColumns columns(table, builder_.source(), true);
        name_numbered_ends(table.rows, {columns.from(), columns.to()}, listed);
        for (const TableRow& row : table.rows) columns.add(row, builder_);
        return table.width > 3 || table.headings.back() != (table.width == 2 ? "to" : "weight") ? columns.summary()
                                                                                                : "";
    }

private:
    [[noreturn]] void refuse(const Literal& item, const std::string& cause) const {
        throw Error(builder_.source().spot(item.written()), cause,
                    "write the ways out of a vertex as in 'A': {'B': 4, 'C': 2}");
    }

    /// `'B'`, `('B', 4)`, `(4, 'B')`, `{'B': 4}` or `{'to': 'B', 'cost': 4}`.
    void take_neighbour(const Literal& from, const Literal& item) {
        Literals parts = item.items();
        if (item.kind == Literal::Kind::word && !is_amount(item.text)) {
            const auto [name, weight] = split_off_number(item.text);
            if (!weight.empty()) return add(item, from, as_literal(name.text), {as_literal(weight)});
        }
        const bool is_point = from.is_list() && std::ranges::none_of(parts, &Literal::is_list);
        if (is_number_literal(item) && from.kind == Literal::Kind::string && !is_amount(from.text))
            refuse(item, "this could be a weight or a vertex");
        if (!item.is_list() || is_point) return add(item, from, item, {});
        if (parts.empty()) refuse(item, "a neighbour belongs here");
        if (is_dictionary(parts)) {
            const auto name = std::ranges::find_if(parts, [](const Literal& part) {
                return is_one_of(part.key().text,
                                 "to target node vertex neighbor neighbour dest destination id name city");
            });
            if (name == parts.end()) {
                for (const Literal& part : parts) add(part, from, part.key(), {part});
                return;
            }
            rows_.push_back({item.written(), {field_of(from), field_of(*name)}});
            parts.erase(name);
            for (const Literal& part : parts) columns_.put(rows_.back(), part.key().spelt(), field_of(part));
            return;
        }
        if (parts.size() == 2 && is_number_literal(parts[0]) && !is_number_literal(parts[1]) &&
            !is_dictionary(parts[1].items())) {
            std::swap(parts[0], parts[1]);
        }
        add(item, from, parts[0], {parts.begin() + 1, parts.end()});
    }

    /// `values` are a weight, several numbers, or attributes.
    void add(const Literal& item, const Literal& from, const Literal& to, Literals values) {
        TableRow& row = rows_.emplace_back(TableRow{item.written(), {field_of(from), field_of(to)}});
        if (values.size() == 1 && values[0].is_list()) {
            const Literal only = values[0];
            values = only.items();
            if (is_dictionary(values) && std::ranges::any_of(values, [](const Literal& value) {
                    return value.key().text == "0" && value.is_list();
                })) {
                // networkx numbers the parallel edges of a multigraph.
                rows_.pop_back();
                for (const Literal& parallel : values) add_attributes(item, from, to, parallel);
                return;
            }
            if (is_dictionary(values)) return columns_.put_all(row, only);
        }
        for (std::size_t at = 0; at < values.size(); ++at) {
            const bool is_argument = values[at].has_key() && values[at].written_key.begin() > to.text.begin();
            const std::string unnamed = values.size() == 1 ? "weight" : "value" + std::to_string(at + 1);
            columns_.put(row, is_argument ? values[at].key().spelt() : unnamed, field_of(values[at]));
        }
    }

    void add_attributes(const Literal& item, const Literal& from, const Literal& to, const Literal& attributes) {
        columns_.put_all(rows_.emplace_back(TableRow{item.written(), {field_of(from), field_of(to)}}), attributes);
    }

    Builder& builder_;
    bool has_named_ends_;
    AttributeColumns columns_;
    std::vector<TableRow> rows_;
};

/// In `{0: [(40, 1), (75, 2)], …}` the numbers that come first can't all be vertices, while the others can.
void check_order_of_pairs(const Literals& entries, const Source& source) {
    std::set<std::string_view> keys;
    for (const Literal& entry : entries) keys.insert(entry.key().text);
    std::set<std::string_view> strangers;
    for (const Literal& entry : entries) {
        for (const Literal& item : entry.items()) {
            const Literals pair = item.items();
            if (item.has_key() || pair.size() != 2 || !std::ranges::all_of(pair, is_number_literal) ||
                !keys.contains(pair[1].text))
                return;
            if (!keys.contains(pair[0].text)) strangers.insert(pair[0].text);
        }
    }
    if (strangers.size() < 2) return;
    throw Error(source.spot(*strangers.begin()), "this could be a weight or a vertex: it has no entry of its own",
                "write each pair as (neighbour, weight), and give every vertex an entry, even an empty one");
}

}  // namespace

std::string add_literal_edges(const Literal& list, GraphLiteral kind, std::span<const Field> listed, Builder& builder) {
    const Literals items = list.items();
    if (kind == GraphLiteral::numbered_neighbours) {
        for (std::size_t number = 0; number < items.size(); ++number) {
            const Vertex from = builder.numbered_vertex(number);
            for (const Literal& item : items[number].items()) {
                const Literals pair = item.items();
                const Vertex to = builder.numbered_vertex(*parse_whole(pair.empty() ? item.text : pair[0].text));
                builder.add_edge(from, to, pair.empty() ? "" : pair[1].text, false);
            }
        }
        return "";
    }
    if (kind == GraphLiteral::neighbours) check_order_of_pairs(items, builder.source());
    const bool is_list = kind == GraphLiteral::edges;
    const bool has_columns = is_list && items[0].has_key() && are_columns(items);
    const auto table = is_list ? as_split_table(items) : std::nullopt;
    LiteralRows rows(builder, has_columns || table || (is_list && is_edge_record(items[0])));
    if (table) {
        rows.take_table(table->first, table->second);
    } else if (has_columns) {
        rows.take_columns(items);
    } else {
        for (const Literal& item : items) is_list ? rows.take_edge(item) : rows.take_entry(item);
    }
    if (is_list || !is_full_matrix(items)) return rows.finish(listed);
    rows.drop_zeros();
    return rows.finish() + "; 0 is no edge, as in a matrix";
}

std::string add_edges_of_parts(std::span<const std::vector<Literal>> edges, Builder& builder) {
    LiteralRows rows(builder, false);
    for (const Literals& parts : edges)
        parts.size() == 1 ? rows.take_entry(parts[0]) : rows.take_parts(parts[0], parts);
    return rows.finish();
}

}  // namespace astar::graph
