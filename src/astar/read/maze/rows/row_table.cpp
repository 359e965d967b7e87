#include "astar/read/maze/rows/row_table.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

#include "astar/model/pages.hpp"
#include "astar/read/ends.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {

RowTable::RowTable(const Source& source, const RowBlock& block)
    : source_(source), block_(block), splitting_(block.splitting), coder_(source, block.splitting.has_escapes) {
    code_rows();
    if (right_ == 0) throw Error(source.spot(block.extent), "the maze has no squares but blank ones");
    has_blank_squares_ = is_blank_a_square();
    if (block.width > 0) {
        std::tie(left_, right_, has_blank_squares_) = std::tuple(0, block.width, true);
    } else {
        crop();
        settle_empty_lines();
    }
    check_no_remarks();

    // Editors strip trailing blanks and tabs, but no commas; and blanks that lay in the margin are no reason to pad.
    const auto has_blank = [&](const CodedRow& row) { return row.codes.find(' ', left_) < right_; };
    const bool may_be_stripped = splitting_.separator == ' ' || splitting_.separator == '\t';
    if (!is_named(" ", source.options.floor)) {
        const bool keeps_blanks = has_blank_squares_ && std::ranges::any_of(rows_, has_blank);
        keeps_blanks&& may_be_stripped ? check_last_row() : check_lengths(keeps_blanks);
    }
    check_grid_size(rows_.size(), right_ - left_);
    is_padded_ = std::ranges::any_of(rows_, [&](const CodedRow& row) { return row.codes.size() < right_; });
    squares_ = packed_codes();
    kinds_ = count_symbols(*squares_, coder_);
}

void RowTable::code_rows() {
    const bool is_ruled = splitting_.kind == Splitting::Kind::bars;
    const bool has_cells = !splitting_.is_packed();
    std::size_t most_codes = 0;
    for (const std::string_view written : block_.rows) most_codes += written.size() + 1;
    char* next = nullptr;
    Pieces squares;
    for (const std::string_view written : block_.rows) {
        std::string_view codes = written;
        const bool is_escaped = splitting_.has_escapes && written.find('\\') < written.size();
        std::size_t first_long = SIZE_MAX;
        if (has_cells || splitting_.kind == Splitting::Kind::wide || is_escaped || !is_plain_ascii(written)) {
            if (!store_) next = (store_ = zeroed_array<char>(most_codes)).get();
            codes = splitting_.copy_even_squares(written, next);
            if (codes.empty()) {
                splitting_.split(written, squares);
                std::ranges::transform(squares, next, [&](std::string_view square) {
                    return has_cells ? coder_.code_of_cell(square) : coder_.code_of(square);
                });
                codes = {next, squares.size()};
            }
            next += codes.size();
            if (has_cells && !is_plain_ascii(codes))
                first_long = std::ranges::find_if(codes, [&](char code) { return is_long(code); }) - codes.begin();
        }
        CodedRow row{written, codes, codes.find_first_not_of(" \t"), codes.find_last_not_of(" \t") + 1,
                     first_long < codes.size() ? first_long : SIZE_MAX};
        if (is_ruled) std::tie(row.begin, row.end) = std::pair(0, codes.size());
        if (row.is_filled()) left_ = std::min(left_, row.begin);
        right_ = std::max(right_, row.end);
        rows_.push_back(row);
    }
}

bool RowTable::has_long_cells() const {
    return std::ranges::any_of(rows_, [](const CodedRow& row) { return row.first_long != SIZE_MAX; });
}

/// An empty row inside a table of numbers is what pandas makes of NaN.
bool RowTable::has_row_of_no_data() const {
    const auto has = [&](char code) {
        return std::ranges::any_of(rows_, [&](const CodedRow& row) { return row.codes.find(code) < row.end; });
    };
    const auto is_no_data = [&](const CodedRow& row) { return !row.is_filled() && row.codes.size() >= right_; };
    const auto first = std::ranges::find_if(rows_, &CodedRow::is_filled);
    const auto gap = std::find_if(first, rows_.end(), is_no_data);
    return std::any_of(gap, rows_.end(), std::mem_fn(&CodedRow::is_filled)) && has_long_cells() && !has('S') &&
           !has('#');
}

void RowTable::ask_if_margin_counts() const {
    const bool has_margin = splitting_.kind == Splitting::Kind::fields && (left_ > 0 || empty_rows_above_ > 0);
    if (!has_margin || !source_.options.start || !parse_square(*source_.options.start)) return;
    throw Error::question(source_.spot(rows_.front().written),
                          "the empty cells above or left of these numbers may be walls or a margin, which moves 0,0",
                          "add --wall ' ' if they are walls\nor delete them if they are a margin");
}

bool RowTable::is_blank_a_square() const {
    if (splitting_.kind == Splitting::Kind::bars) return false;
    if (is_named(" ", source_.options.floor)) return true;
    if (splitting_.kind == Splitting::Kind::fields && (is_named(" ", source_.options.wall) || has_row_of_no_data()))
        return true;
    const auto drawn_part = [&](const CodedRow& row) {
        return row.codes.substr(0, row.end).substr(std::min(left_, row.end));
    };
    const auto has = [&](char code) {
        return std::ranges::any_of(rows_, [&](const CodedRow& row) { return drawn_part(row).find(code) < row.end; });
    };
    const auto count = [&](char code) {
        std::size_t total = 0;
        for (const CodedRow& row : rows_) total += count_of(code, drawn_part(row));
        return total;
    };
    // Among more dots than blanks, a blank is a slip.
    if (has(' ')) return !has('.') || count(' ') >= count('.');

    const auto is_floor = [&](char code) {
        return is_long(code) || could_be_floor(coder_.text_of(code), source_.options);
    };
    const auto has_floor = [&](const CodedRow& row) { return std::ranges::any_of(drawn_part(row), is_floor); };
    const auto has_blank = [](const CodedRow& row) { return row.codes.find(' ') < row.codes.size(); };
    // A table's empty cell keeps its place where no empty column accounts for it.
    const auto ends_empty = [&](const CodedRow& row) {
        return row.is_filled() && row.end < right_ && row.codes.size() >= right_;
    };
    if (splitting_.kind == Splitting::Kind::fields && !has('.') && std::ranges::any_of(rows_, ends_empty)) return true;
    return std::ranges::any_of(rows_, has_blank) && std::ranges::none_of(rows_, has_floor);
}

/// Whether the top, the bottom, the left and the right are each mostly one symbol.
std::array<bool, 4> RowTable::walled_sides(RowIterator first, RowIterator end) const {
    const auto code_at = [](const CodedRow& row, std::size_t col) { return col < row.end ? row.codes[col] : ' '; };
    std::array<std::string, 4> sides;
    for (std::size_t col = left_; col < right_; ++col) {
        sides[0] += code_at(*first, col);
        sides[1] += code_at(*(end - 1), col);
    }
    for (; first != end; ++first) {
        sides[2] += code_at(*first, left_);
        sides[3] += code_at(*first, right_ - 1);
    }
    const auto is_wall = [&](char code) { return code != ' ' && !is_long(code) && (code < '2' || code > '9'); };
    std::array<bool, 4> walled{};
    std::ranges::transform(sides, walled.begin(), [&](const std::string& side) {
        return 3 * std::ranges::count_if(side, is_wall) >= 2 * std::ssize(side);
    });
    return walled;
}

/// Blanks round the maze are a margin, but where a blank is a square and there is no frame, equal rows are kept whole.
void RowTable::crop() {
    auto first = std::ranges::find_if(rows_, &CodedRow::is_filled);
    auto end = std::find_if(rows_.rbegin(), rows_.rend(), [](const CodedRow& row) { return row.is_filled(); }).base();
    const std::size_t length = first->codes.size();
    const auto is_as_long = [&](const CodedRow& row) { return row.codes.size() == length; };
    const auto is_blank_row = [&](const CodedRow& row) { return !row.is_filled() && is_as_long(row); };
    // A few symbols together in an empty field are no frame.
    const bool is_speck =
        std::min<std::size_t>(end - first, right_ - left_) < 3 && std::ranges::any_of(rows_, is_blank_row);
    if (has_blank_squares_ && std::all_of(first, end, is_as_long) &&
        (block_.is_literal || is_speck || std::ranges::count(walled_sides(first, end), false) > 0)) {
        left_ = 0;
        right_ = length;
        while (first != rows_.begin() && is_as_long(*(first - 1))) --first;
        end = std::find_if_not(end, rows_.end(), is_as_long);
        const CodedRow& edge = first->is_filled() ? *(end - 1) : *first;
        if (block_.is_set_off && !splitting_.is_packed() && !edge.is_filled()) {
            throw Error(source_.spot(edge.written),
                        "this empty row may be part of the maze, or only set it off from the words",
                        "delete the words, and the empty rows that are not squares");
        }
    }
    empty_rows_above_ = first - rows_.begin();
    rows_ = std::vector<CodedRow>(first, end);
}

/// An empty line inside is a row of blank floor, or double spacing, or else it parts two mazes.
void RowTable::settle_empty_lines() {
    const auto is_missing = [&](const CodedRow& row) {
        return !row.is_filled() && (!has_blank_squares_ || row.codes.size() < right_);
    };
    const auto is_present = [&](const CodedRow& row) { return !is_missing(row); };
    const auto touch = [&](const CodedRow& one, const CodedRow& next) { return is_present(one) && is_present(next); };
    const auto has_empty_cells = [](const CodedRow& row) { return !row.is_filled() && has_any(row.written, ",;"); };
    const bool is_double_spaced =
        std::ranges::adjacent_find(rows_, touch) == rows_.end() && std::ranges::none_of(rows_, has_empty_cells);
    // A table with one start is one maze, whatever empty rows it has.
    const bool has_commas = splitting_.separator == ',' || splitting_.separator == ';';
    const auto has_start = [](const CodedRow& row) { return row.codes.find('S') != std::string_view::npos; };
    const bool is_one_table = has_commas && std::ranges::count_if(rows_, has_start) == 1;
    if (is_one_table || (is_double_spaced && !has_blank_squares_)) std::erase_if(rows_, is_missing);

    for (auto gap = rows_.begin(); (gap = std::find_if(gap, rows_.end(), is_missing)) != rows_.end();) {
        const auto next = std::find_if(gap, rows_.end(), is_present);
        if (!has_blank_squares_ || has_commas || ((gap - 1)->begin == left_ && next->begin == left_)) {
            if (!is_double_spaced || rows_.size() < 5) throw second_maze(source_, next->written);
            std::erase_if(rows_, is_missing);
            return;
        }
        gap = next;
    }
}

std::string_view RowTable::square_in(const CodedRow& row, std::size_t column) const {
    const Pieces squares = splitting_.split(row.written);
    return column < squares.size() ? squares[column] : row.written.substr(row.written.size());
}

void RowTable::check_lengths(bool counts_blanks) const {
    const auto end_of = [&](const CodedRow& row) {
        return counts_blanks ? std::min(row.codes.size(), right_) : row.end;
    };
    std::map<std::size_t, std::size_t> rows_ending;
    std::size_t usual = 0;
    for (const CodedRow& row : rows_) {
        if (++rows_ending[end_of(row)] > rows_ending[usual]) usual = end_of(row);
    }
    for (const CodedRow& row : rows_) {
        const std::size_t end = end_of(row);
        if (end == usual) continue;
        if (const std::size_t dots = block_.extent.find("…"); dots < block_.extent.size()) {
            throw Error(source_.spot(block_.extent.substr(dots)),
                        "the rows differ in length, and this … is one character",
                        "if an editor made it of three dots, replace each … with ...");
        }
        std::string fix =
            formatted("{} squares, so that every row is as long", end < usual ? "add the missing" : "delete the extra");
        if (counts_blanks) {
            fix += "\nor add --floor ' ' if an empty or missing cell is floor";
        } else if (splitting_.kind == Splitting::Kind::fields && row.codes.size() >= std::max(end + 1, usual)) {
            fix += "\nor add --wall ' ' if an empty cell is a wall";
        } else if (end < usual && !splitting_.is_packed() && numbers_in(row.written, 3).size() == 2) {
            fix += "\nor, if the line gives an end, delete it and say --start R,C --goal R,C";
        }
        throw Error(
            source_.spot(square_in(row, std::min(end, usual))),
            formatted("this row has {} square{}, but {} {}", end - std::min(left_, end), end == left_ + 1 ? "" : "s",
                      rows_ending[usual] > 1 ? "others have" : "the first has", usual - std::min(left_, usual)),
            fix);
    }
}

/// Padding a file that was cut short would open its outer wall.
void RowTable::check_last_row() const {
    const CodedRow& last = rows_.back();
    if (last.codes.size() >= right_ || rows_.size() < 3) return;
    const std::array<bool, 4> walled = walled_sides(rows_.begin(), rows_.end() - 1);
    if (!walled[0] || !walled[2] || !walled[3]) return;
    throw Error::question(source_.spot(square_in(last, right_)), "the last row stops short, which opens the outer wall",
                          "add the missing squares if the file was cut short\nor --floor ' ' if they are floor");
}

/// Beside squares that are all symbols, words in the last column are remarks.
void RowTable::check_no_remarks() const {
    const auto has_long_square = [&](const CodedRow& row) { return row.first_long < right_ - 1; };
    if (splitting_.is_packed() || size().col < 3 || std::ranges::any_of(rows_, has_long_square)) return;
    for (const CodedRow& row : rows_) {
        const std::string_view last = row.first_long == right_ - 1 ? square_in(row, right_ - 1) : "";
        if (!has_word(last) || is_named(last, source_.options.wall) || is_named(last, source_.options.floor) ||
            is_named_as_end(last, source_.options) || is_marker(last))
            continue;
        throw Error(source_.spot(last), "the last column has words, and the others have squares",
                    "delete the column of remarks");
    }
}

}  // namespace astar::maze
