// What a table of rows hands out: its cells for a raster, or its symbols for a maze.

#include <algorithm>
#include <numeric>

#include "astar/model/pages.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/maze/rows/row_table.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

template <typename FillRow>
Grid grid_made_by(Square size, FillRow fill_row) {
    const auto width = static_cast<std::size_t>(size.col);
    const std::shared_ptr<char[]> codes = zeroed_array<char>(size.row * width);
    for (int row = 0; row < size.row; ++row) fill_row(row, &codes[row * width]);
    return {size.row, size.col, Bytes(codes, {codes.get(), size.row * width}), width, {}};
}

}  // namespace

CellMatrix RowTable::cells() const {
    CellMatrix matrix{size().row, size().col, kinds_, {}, {}, block_.remarks};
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

Grid RowTable::packed_codes() const {
    const auto is_whole = [&](const CodedRow& row) {
        return row.codes.size() >= right_ && row.codes.find('\t', row.end) >= right_;
    };
    if (!store_ && std::ranges::all_of(rows_, is_whole)) {
        Pieces whole_rows;
        for (const CodedRow& row : rows_) whole_rows.push_back(row.written.substr(left_, right_ - left_));
        return grid_of_rows(source_, whole_rows);
    }
    return grid_made_by(size(), [&](int at, char* codes) {
        const CodedRow& row = rows_[at];
        const std::size_t filled = row.is_filled() ? row.codes.copy(codes, row.end - left_, left_) : 0;
        std::fill(codes + filled, codes + right_ - left_, ' ');
    });
}

/// With one code for each symbol, however it is spelt.
Grid RowTable::recoded(SymbolCoder& coder) const {
    std::array<char, 256> codes{};
    std::iota(codes.begin(), codes.end(), 0);
    for (std::size_t code = 128; code < 128 + coder_.size(); ++code)
        codes[code] = coder.code_of(coder_.first_written(static_cast<char>(code)));
    for (const Vertex place : squares_with(*squares_, SymbolCoder::uncoded, 1))
        throw too_many_symbols(source_, square_in(rows_[place / size().col], left_ + place % size().col));
    return grid_made_by(size(), [&](int row, char* out) {
        std::ranges::transform(squares_->row(row), out, [&](std::uint8_t code) { return codes[code]; });
    });
}

/// The other columns of a table that has a floor of its own, and empty cells only as whole columns. Else none.
std::vector<int> RowTable::filled_columns(const Grid& squares) const {
    const std::string_view top = squares.row(0);
    if (splitting_.kind != Splitting::Kind::fields || !has_any(top, " ") || squares.rows() < 2 ||
        is_named(" ", source_.options.floor) || is_named(" ", source_.options.wall)) {
        return {};
    }
    bool has_floor = false;
    for (int row = 0; row < squares.rows(); ++row) {
        has_floor |= has_any(squares.row(row), is_named("0", source_.options.wall) ? ".1" : ".0");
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

SymbolGrid RowTable::symbols() const {
    const bool is_recoded = has_long_cells();
    SymbolCoder coder = is_recoded ? SymbolCoder(source_, splitting_.has_escapes) : coder_;
    Grid squares = is_recoded ? recoded(coder) : *squares_;
    CellMatrix matrix = cells();
    std::vector<int> columns = filled_columns(squares);
    if (!columns.empty()) {
        squares = grid_made_by({squares.rows(), static_cast<int>(columns.size())}, [&](int row, char* codes) {
            std::ranges::transform(columns, codes, [&](int col) { return squares.row(row)[col]; });
        });
        matrix.remarks.emplace_back("without its empty columns");
    }
    SymbolGrid maze{.squares = squares,
                    .symbols = is_recoded || !columns.empty() ? count_symbols(squares, coder) : kinds_,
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
