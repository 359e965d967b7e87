// What a table of rows hands out: its cells for a raster, or its symbols for a maze.

#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/maze/rows/row_table.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {

CellMatrix RowTable::cells() const {
    CellMatrix matrix{size().row, size().col, {}, {}, block_.remarks};
    matrix.split_row = [this](int row, Pieces& cells) {
        const std::string_view written = rows_[row].written;
        splitting_.split(written, cells);
        cells.resize(right_, written.substr(written.size()));
        cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(left_));
        if (splitting_.pitch > 1) std::ranges::transform(cells, cells.begin(), trimmed);
    };
    matrix.layout.separator = splitting_.drawn_separator(rows_[rows_.size() / 2].written);
    if (block_.is_literal) {
        matrix.remarks.emplace_back("rows from a list literal");
    } else if (!splitting_.is_packed()) {
        matrix.remarks.push_back(formatted("rows split by {}", splitting_.name()));
    }
    if (splitting_.kind == Splitting::Kind::fields && (empty_rows_above_ > 0 || left_ > 0)) {
        matrix.remarks.push_back(
            formatted("its empty margin is left out, so 0,0 is the table's {},{}", empty_rows_above_, left_));
    }
    const auto reaches_right = [&](const CodedRow& row) { return row.end == right_; };
    if (splitting_.kind == Splitting::Kind::fields &&
        (!rows_.back().is_filled() || std::ranges::none_of(rows_, reaches_right))) {
        matrix.remarks.push_back(
            formatted("{} by {} squares, its empty last row or column included", matrix.rows, matrix.cols));
    }
    if (is_padded_) matrix.remarks.emplace_back("short rows padded with blanks");
    return matrix;
}

Grid RowTable::packed_codes() {
    const auto [height, width] = size();
    if (std::ranges::all_of(
            rows_, [&](const CodedRow& row) { return row.codes.data() == row.written.data() && row.end == right_; })) {
        Pieces whole_rows;
        for (const CodedRow& row : rows_) whole_rows.push_back(row.written.substr(left_, width));
        return grid_of_rows(source_, whole_rows);
    }
    std::string codes;
    codes.reserve(rows_.size() * width);
    Pieces squares;
    for (const CodedRow& row : rows_) {
        const std::size_t first = codes.size();
        if (row.is_filled()) codes += row.codes.substr(left_, row.end - left_);
        codes.resize(first + width, ' ');
        if (row.codes.find(long_cell) >= row.end) continue;
        splitting_.split(row.written, squares);
        for (std::size_t col = left_; col < row.end; ++col) codes[first + col - left_] = coder_.code_of(squares[col]);
    }
    return {height, width, Bytes(std::move(codes)), static_cast<std::size_t>(width), {}};
}

/// The other columns of a table that has a floor of its own, and empty cells only as whole columns. Else none.
std::vector<int> RowTable::filled_columns(const Grid& squares) const {
    const std::string_view top = squares.row(0);
    if (splitting_.kind != Splitting::Kind::fields || !has_any_byte(top, " ") || squares.rows() < 2 ||
        is_named(" ", source_.options.floor) || is_named(" ", source_.options.wall)) {
        return {};
    }
    bool has_floor = false;
    for (int row = 0; row < squares.rows(); ++row) {
        has_floor |= has_any_byte(squares.row(row), is_named("0", source_.options.wall) ? ".1" : ".0");
        if (!std::ranges::equal(top, squares.row(row),
                                [](char one, char other) { return (one == ' ') == (other == ' '); }))
            return {};
    }
    std::vector<int> columns;
    for (int col = 0; has_floor && col < squares.cols(); ++col) {
        if (top[col] != ' ') columns.push_back(col);
    }
    return columns;
}

SymbolGrid RowTable::symbols() {
    Grid squares = packed_codes();
    CellMatrix matrix = cells();
    std::vector<int> columns = filled_columns(squares);
    if (!columns.empty()) {
        std::string codes;
        for (int row = 0; row < squares.rows(); ++row) {
            for (const int col : columns) codes += squares.row(row)[col];
        }
        squares = Grid(squares.rows(), static_cast<int>(columns.size()), Bytes(std::move(codes)), columns.size(), {});
        matrix.remarks.emplace_back("without its empty columns");
    }
    SymbolGrid maze{.squares = squares,
                    .symbols = count_symbols(squares, coder_),
                    .written_at =
                        [this, columns](Square at) {
                            return square_in(rows_[at.row], left_ + (columns.empty() ? at.col : columns[at.col]));
                        },
                    .has_cells = !splitting_.is_packed(),
                    .is_ruled = splitting_.kind == Splitting::Kind::bars,
                    .is_padded = is_padded_,
                    .remarks = std::move(matrix.remarks),
                    .layout = std::move(matrix.layout)};
    if (std::ranges::count(maze.symbols, '\t', &Symbol::code) > 0) {
        throw Error(source_.spot(maze.written_at(squares.square(squares_with(squares, '\t', 1)[0]))),
                    "a tab may stand for any number of squares",
                    "write the squares out, or put a tab between every two");
    }
    return maze;
}

}  // namespace astar::maze
