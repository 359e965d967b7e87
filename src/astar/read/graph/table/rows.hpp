#pragma once

#include <span>
#include <vector>

#include "astar/read/graph/fields.hpp"

namespace astar::graph {

/// The cells of a line, or none to leave it to the separator.
using LineSplitter = std::vector<Field> (*)(std::string_view line);

/// Reads the rows of a table of edges, a matrix or a list of estimates, as people and programs lay them out.
class RowReader {
public:
    RowReader() = default;
    RowReader(std::string_view opening, char separator);
    /// With the separator that fits `opening` best.
    static RowReader fitting(std::string_view opening);

    char separator() const { return separator_; }
    void prefer(LineSplitter splitter) { splitter_ = splitter; }
    /// Removes the next row that is neither empty nor a rule, and drops its empty cells at the end. False at the end.
    bool take(std::string_view& text, TableRow& row) const;
    /// The first rows of `text`.
    std::vector<TableRow> sample(std::string_view text) const;

private:
    void split_next(std::string_view& text, TableRow& row) const;

    char separator_ = ' ';
    LineSplitter splitter_ = nullptr;
    /// Tabs are repeated to line up the columns, and stand for no empty cells.
    bool is_aligned_ = false;
};

/// Whether the row begins as a comment does. It may be data all the same.
bool is_remark(const TableRow& row);
/// Empty, at the end of the row, if the row is too short.
Field cell_of(const TableRow& row, std::size_t column);
bool ends_in_empty_cell(const TableRow& row);
bool has_amount(const TableRow& row);
/// Whether most of the column's cells that are not empty are numbers.
bool holds_amounts(std::span<const TableRow> rows, std::size_t column);
/// Whether the column counts its rows, from 0 or 1.
bool is_serial(std::span<const TableRow> rows, std::size_t column);

void refuse_if_unclosed(const TableRow& row, const Source& source);
void refuse_if_broken(const FoundLiteral& literal, const Source& source);

}  // namespace astar::graph
