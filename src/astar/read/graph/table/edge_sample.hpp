#pragma once

#include "astar/read/graph/table/headings.hpp"
#include "astar/read/graph/table/rows.hpp"

namespace astar::graph {

/// The first rows of a table of edges, from which its columns are told.
struct EdgeSample {
    /// Empty if the columns have no names.
    std::vector<std::string> headings;
    std::vector<TableRow> rows;
    std::size_t width = 0;

    HeadingKind kind_of(std::size_t column) const;
    /// The columns that are not empty throughout.
    std::vector<std::size_t> filled_columns() const;
    /// The pairs of columns that could be the ends, by their names or else by what they hold.
    std::vector<ColumnPair> likely_ends() const;
};

/// Gives each key of attributes such as `{'weight': 4}` a column, after those of the two ends.
class AttributeColumns {
public:
    explicit AttributeColumns(std::vector<std::string> first = {"from", "to"}) : headings_(std::move(first)) {}

    const std::vector<std::string>& headings() const { return headings_; }
    void put(TableRow& row, const std::string& key, Field value);
    void put_all(TableRow& row, const Literal& attributes);

private:
    std::vector<std::string> headings_;
};

}  // namespace astar::graph
