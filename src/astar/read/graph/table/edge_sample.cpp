#include "astar/read/graph/table/edge_sample.hpp"

#include <algorithm>
#include <set>

#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

constexpr std::size_t most_columns_paired = 24;

bool share_a_value(const EdgeSample& sample, ColumnPair columns) {
    std::set<std::string_view> values;
    for (const TableRow& row : sample.rows) values.insert(cell_of(row, columns.first).text);
    return std::ranges::any_of(sample.rows,
                               [&](const TableRow& row) { return values.contains(cell_of(row, columns.second).text); });
}

}  // namespace

HeadingKind EdgeSample::kind_of(std::size_t column) const {
    return headings.empty() ? HeadingKind::unknown : heading_kind(headings[column]);
}

std::vector<std::size_t> EdgeSample::filled_columns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < width; ++column) {
        const auto is_filled = [&](const TableRow& row) { return !cell_of(row, column).text.empty(); };
        if (std::ranges::any_of(rows, is_filled)) columns.push_back(column);
    }
    return columns;
}

std::vector<ColumnPair> EdgeSample::likely_ends() const {
    if (std::vector<ColumnPair> named = named_ends(headings); !named.empty()) return named;
    std::vector<std::size_t> columns = filled_columns();
    // The word that stands in each row of `A to B 4` or `e 1 2 4`.
    std::erase_if(columns, [&](std::size_t column) {
        return width > 3 && std::ranges::all_of(rows, [&](const TableRow& row) {
                   return is_one_of(cell_of(row, column).text, "to e edge -");
               });
    });
    std::vector<std::size_t> texts = columns;
    std::erase_if(texts, [&](std::size_t column) { return holds_amounts(rows, column); });
    if (texts.size() == 2 && (share_a_value(*this, {texts[0], texts[1]}) || texts[1] == texts[0] + 1))
        return {{texts[0], texts[1]}};
    if (columns.size() > 2 && kind_of(columns[0]) == HeadingKind::id) columns.erase(columns.begin());
    const bool has_named_weight =
        std::erase_if(columns, [&](std::size_t column) { return kind_of(column) <= HeadingKind::measure; }) > 0;
    if (columns.size() < 2) return {};

    // Unless a heading may mean otherwise, the ends come first and the weight third.
    const bool may_lead = !headings.empty() && columns.size() == 3 && (has_named_weight || is_serial(rows, columns[0]));
    if (columns.size() <= 3 && texts.size() < 3 && !may_lead) return {{columns[0], columns[1]}};
    std::erase_if(columns, [&](std::size_t column) {
        return kind_of(column) == HeadingKind::unsuited && holds_amounts(rows, column);
    });
    std::vector<ColumnPair> pairs;
    const std::vector<std::size_t>& likely = texts.size() > 2 ? texts : columns;
    for (std::size_t at = 1; at < std::min(likely.size(), most_columns_paired); ++at) {
        const ColumnPair pair{likely[at - 1], likely[at]};
        const bool is_point =
            !headings.empty() && (headings[pair.first].starts_with('x') || headings[pair.second].starts_with('x'));
        if (!is_point && (texts.size() < 3 || share_a_value(*this, pair))) pairs.push_back(pair);
    }
    return pairs;
}

void AttributeColumns::put(TableRow& row, const std::string& key, Field value) {
    constexpr std::size_t most_attributes = 256;
    const auto column = static_cast<std::size_t>(std::ranges::find(headings_, key) - headings_.begin());
    if (column == most_attributes)
        throw Error::limit(formatted("the edges have more than {} attributes, which is the limit", column));
    if (column == headings_.size()) headings_.push_back(key);
    if (column >= row.cells.size()) row.cells.resize(column + 1, cell_of(row, column));
    row.cells[column] = value;
}

void AttributeColumns::put_all(TableRow& row, const Literal& attributes) {
    for (const Literal& item : attributes.items()) {
        const bool holds_more = item.is_list() && is_one_of(item.key().text, "data attributes properties attrs");
        for (const Literal& inner : holds_more ? item.items() : std::vector{item})
            put(row, inner.key().spelt(), field_of(inner));
    }
}

}  // namespace astar::graph
