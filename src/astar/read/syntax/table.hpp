#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace astar {

/// A view of the text, without its quotes or the blanks round it. An empty one still points at its place.
struct TableCell {
    std::string_view text;
    /// `"`, `'` or 0.
    char quote = 0;

    /// With each doubled quote made single.
    std::string spelt() const;
};

struct TableDialect {
    /// A blank stands for any run of blanks and tabs. Between two of any other separator there is an empty cell.
    char separator = ',';
    /// `(0, 1)` and `{'weight': 4}` are not split.
    bool keeps_brackets = false;
};

struct TableRow {
    /// As written, without its line end. Quotes may carry it over several lines.
    std::string_view text;
    /// None for a blank line.
    std::vector<TableCell> cells;
    /// The `"` that opens a cell and is never closed, if there is one. That cell is taken as it stands.
    std::string_view unclosed;
};

/// Removes the first row from `text`, as RFC 4180 has it, and puts it in `row`. False at the end. Nothing is a comment.
/// Blanks may stand round a cell, and a cell on one line may be in single quotes.
bool take_row(std::string_view& text, TableDialect dialect, TableRow& row);

/// The cells of the first row of `text`.
std::vector<TableCell> split_cells(std::string_view text, TableDialect dialect);

/// `text` as a single cell: trimmed, and without quotes that enclose all of it.
TableCell as_cell(std::string_view text);

/// The `A` of Markdown's `**A**`.
std::string_view without_bold(std::string_view cell);

/// The length of the quoted or bracketed text that `text` begins with; 0 if there is none that closes on its line.
std::size_t enclosed_length(std::string_view text);

}  // namespace astar
