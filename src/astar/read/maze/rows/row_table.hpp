#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/maze/cell_matrix.hpp"
#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbol_grid.hpp"

namespace astar::maze {

/// A block's rows as a rectangle: split, without their margins, and padded where a blank is the floor. What it hands
/// out refers to it.
class RowTable {
public:
    /// Throws for rows of unequal length.
    RowTable(const Source& source, const RowBlock& block);

    Square size() const { return {static_cast<int>(rows_.size()), static_cast<int>(right_ - left_)}; }
    CellMatrix cells() const;
    SymbolGrid symbols() const;
    /// For a raster, in which an empty cell is a wall. Throws if the answer depends on whether the margin is.
    void ask_if_margin_counts() const;

private:
    struct CodedRow {
        std::string_view written;
        /// A code for each square.
        std::string_view codes;
        /// The columns of the first square that is not blank, and after the last.
        std::size_t begin = 0;
        std::size_t end = 0;
        /// The column of the first number or word of several characters.
        std::size_t first_long = SIZE_MAX;

        bool is_filled() const { return end > 0; }
    };
    using RowIterator = std::vector<CodedRow>::const_iterator;

    void code_rows();
    bool is_long(char code) const { return !splitting_.is_packed() && coder_.is_taken_as_written(code); }
    bool has_long_cells() const;
    bool has_row_of_no_data() const;
    bool is_blank_a_square() const;
    std::array<bool, 4> walled_sides(RowIterator first, RowIterator end) const;
    void crop();
    void settle_empty_lines();
    void check_lengths(bool counts_blanks) const;
    void check_last_row() const;
    void check_no_remarks() const;
    std::string_view square_in(const CodedRow& row, std::size_t column) const;
    Grid packed_codes() const;
    Grid recoded(SymbolCoder& coder) const;
    std::vector<int> filled_columns(const Grid& squares) const;

    const Source& source_;
    const RowBlock& block_;
    const Splitting& splitting_;
    SymbolCoder coder_;
    /// The codes of the rows that are not their own.
    std::shared_ptr<char[]> store_;
    std::vector<CodedRow> rows_;
    /// The columns that are the maze.
    std::size_t left_ = SIZE_MAX;
    std::size_t right_ = 0;
    std::ptrdiff_t empty_rows_above_ = 0;
    bool has_blank_squares_ = false;
    bool is_padded_ = false;
    std::optional<Grid> squares_;
    std::vector<Symbol> kinds_;
};

}  // namespace astar::maze
