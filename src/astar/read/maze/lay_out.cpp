#include <algorithm>
#include <map>
#include <span>

#include "astar/read/maze/sheet.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/format.hpp"

namespace astar::maze {
namespace {

struct Row {
    std::string_view written;
    /// A code for each square.
    std::string_view codes;
    /// The columns of the first symbol that is not a blank, and after the last.
    std::size_t begin = 0;
    std::size_t end = 0;

    bool is_filled() const { return end > 0; }
};

/// The rows, and the columns of them that are the maze.
struct Area {
    std::vector<Row> rows;
    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
};

bool is_plain_ascii(std::string_view row) {
    // In blocks of a fixed size, which the compiler turns into vector instructions.
    constexpr std::size_t block = 32;
    const auto is_odd = [](char c) { return static_cast<std::uint8_t>(c - ' ') > '~' - ' '; };
    for (; row.size() >= block; row.remove_prefix(block)) {
        std::uint8_t odd = 0;
        for (std::size_t i = 0; i < block; ++i) odd |= static_cast<std::uint8_t>(is_odd(row[i]));
        if (odd != 0) return false;
    }
    return std::none_of(row.begin(), row.end(), is_odd);
}

/// Rows of packed ASCII are their own codes; the others' are kept in `store`.
Area coded_rows(const Source& source, const Block& block, const Splitting& splitting, Sheet& sheet,
                std::string& store) {
    Coder coder(source, sheet);
    std::vector<std::string_view> squares;
    Area area;
    for (const std::string_view written : block.rows) {
        std::string_view codes = written;
        if (!splitting.is_packed() || !is_plain_ascii(written)) {
            // Room for every row at once, so that the views stay valid.
            if (store.empty())
                store.reserve(spanning(block.rows.front(), block.rows.back()).size() + block.rows.size());
            splitting.split(written, squares);
            const std::size_t offset = store.size();
            for (const std::string_view square : squares) store += coder.code_of(square);
            codes = std::string_view(store).substr(offset);
        }
        Row row{written, codes, codes.find_first_not_of(" \t"), codes.find_last_not_of(" \t") + 1};
        if (sheet.is_ruled) row = {written, codes, 0, codes.size()};
        if (row.is_filled()) area.left = std::min(area.left, row.begin);
        area.right = std::max(area.right, row.end);
        area.rows.push_back(row);
    }
    return area;
}

bool is_blank_the_floor(const Area& area, const Sheet& sheet, const ReadOptions& options) {
    if (sheet.is_ruled) return false;
    if (is_named(" ", options.floor)) return true;
    const auto drawn_part = [&](const Row& row) {
        return row.codes.substr(0, row.end).substr(std::min(area.left, row.end));
    };
    const auto count = [&](char code) {
        std::ptrdiff_t total = 0;
        for (const Row& row : area.rows) total += std::count(drawn_part(row).begin(), drawn_part(row).end(), code);
        return total;
    };
    bool has_inner_blank = false;
    bool has_blank = false;
    bool has_dot = false;
    for (const Row& row : area.rows) {
        has_inner_blank |= drawn_part(row).find(' ') != std::string_view::npos;
        has_blank |= row.codes.find(' ') != std::string_view::npos;
        has_dot |= drawn_part(row).find('.') != std::string_view::npos;
    }
    // Among more dots than blanks, a blank is a slip.
    if (has_inner_blank) return !has_dot || count(' ') >= count('.');

    const auto has_other_floor = [&](const Row& row) {
        return std::any_of(row.codes.begin(), row.codes.begin() + row.end, [&](char code) {
            const std::string& symbol = sheet.symbols[static_cast<std::uint8_t>(code)];
            return code != ' ' && could_be_floor(symbol.empty() ? std::string(1, code) : symbol, options);
        });
    };
    return has_blank && std::none_of(area.rows.begin(), area.rows.end(), has_other_floor);
}

/// Whether the rows are mostly symbols along all four sides.
bool is_framed(const Area& area, std::span<const Row> rows) {
    const auto is_drawn = [&](const Row& row, std::size_t col) { return col < row.end && row.codes[col] != ' '; };
    std::array<std::size_t, 4> drawn{};
    for (std::size_t col = area.left; col < area.right; ++col) {
        drawn[0] += is_drawn(rows.front(), col) ? 1 : 0;
        drawn[1] += is_drawn(rows.back(), col) ? 1 : 0;
    }
    for (const Row& row : rows) {
        drawn[2] += is_drawn(row, area.left) ? 1 : 0;
        drawn[3] += is_drawn(row, area.right - 1) ? 1 : 0;
    }
    return 3 * std::min(drawn[0], drawn[1]) >= 2 * (area.right - area.left) &&
           3 * std::min(drawn[2], drawn[3]) >= 2 * rows.size();
}

/// Blanks round the maze are a margin, but on a blank floor without a frame, rows of equal length are kept whole.
void crop(Area& area, bool has_blank_floor, bool is_literal) {
    const auto is_filled = [](const Row& row) { return row.is_filled(); };
    auto first = std::find_if(area.rows.begin(), area.rows.end(), is_filled);
    auto end = std::find_if(area.rows.rbegin(), area.rows.rend(), is_filled).base();
    const std::size_t length = first->codes.size();
    const auto is_as_long = [&](const Row& row) { return row.codes.size() == length; };
    const auto is_blank_row = [&](const Row& row) { return !row.is_filled() && is_as_long(row); };
    // A few symbols together in an empty field are no frame.
    const bool is_speck = std::min<std::size_t>(end - first, area.right - area.left) < 3 &&
                          std::any_of(area.rows.begin(), area.rows.end(), is_blank_row);
    if (has_blank_floor && std::all_of(first, end, is_as_long) &&
        (is_literal || is_speck || !is_framed(area, {first, end}))) {
        area.left = 0;
        area.right = length;
        while (first != area.rows.begin() && is_as_long(*(first - 1))) --first;
        end = std::find_if_not(end, area.rows.end(), is_as_long);
    }
    area.rows = std::vector<Row>(first, end);
}

/// An empty line inside is a row of blank floor, or double spacing, or else it parts two mazes.
void settle_empty_lines(const Source& source, Area& area, bool has_blank_floor) {
    std::vector<Row>& rows = area.rows;
    const auto is_missing = [&](const Row& row) {
        return !row.is_filled() && (!has_blank_floor || row.codes.size() < area.right);
    };
    const auto is_present = [&](const Row& row) { return !is_missing(row); };
    const auto touch = [&](const Row& one, const Row& next) { return is_present(one) && is_present(next); };
    const bool is_double_spaced = std::adjacent_find(rows.begin(), rows.end(), touch) == rows.end();
    if (is_double_spaced && !has_blank_floor) std::erase_if(rows, is_missing);

    const auto is_at_edge = [&](const Row& row) { return row.begin == area.left; };
    for (auto gap = rows.begin(); (gap = std::find_if(gap, rows.end(), is_missing)) != rows.end();) {
        const auto next = std::find_if(gap, rows.end(), is_present);
        if (!has_blank_floor || (is_at_edge(*(gap - 1)) && is_at_edge(*next))) {
            if (!is_double_spaced || rows.size() < 5) refuse_second_maze(source, next->written);
            std::erase_if(rows, is_missing);
            return;
        }
        gap = next;
    }
}

std::string_view square_in(std::string_view row, const Splitting& splitting, std::size_t column) {
    std::vector<std::string_view> squares;
    splitting.split(row, squares);
    return column < squares.size() ? squares[column] : row.substr(row.size());
}

void check_lengths(const Source& source, const Area& area, const Splitting& splitting) {
    std::map<std::size_t, std::size_t> rows_ending;
    std::size_t usual = 0;
    for (const Row& row : area.rows) {
        if (++rows_ending[row.end] > rows_ending[usual]) usual = row.end;
    }
    for (const Row& row : area.rows) {
        if (row.end == usual) continue;
        std::string fix = row.end < usual ? "add the missing squares, so that every row is as long"
                                          : "delete the extra squares, so that every row is as long";
        if (row.end < usual && !splitting.is_packed() && numbers_in(row.written, 3).size() == 2) {
            fix += "\nor, if the line gives an end, delete it and say --start R,C --goal R,C";
        }
        throw Error(source.spot(square_in(row.written, splitting, std::min(row.end, usual))),
                    formatted("this row has {} squares, but {} {}", row.end - area.left,
                              rows_ending[usual] > 1 ? "others have" : "the first has", usual - area.left),
                    fix);
    }
}

/// The source itself serves as the codes where its rows are whole and evenly spaced.
void take_codes(const Source& source, const Area& area, Sheet& sheet) {
    const std::vector<Row>& rows = area.rows;
    const char* origin = rows[0].written.data();
    sheet.stride = rows.size() > 1 ? rows[1].written.data() - origin : sheet.cols;
    bool is_in_place = true;
    for (std::size_t r = 0; r < rows.size(); ++r) {
        sheet.is_padded |= rows[r].codes.size() < area.right;
        is_in_place &= rows[r].codes.data() == rows[r].written.data() && rows[r].end == area.right &&
                       static_cast<std::size_t>(rows[r].written.data() - origin) == r * sheet.stride;
    }
    if (is_in_place) {
        sheet.codes = source.bytes.slice(origin - source.text().data() + area.left);
        return;
    }
    sheet.stride = sheet.cols;
    std::string codes(rows.size() * sheet.stride, ' ');
    for (std::size_t r = 0; r < rows.size(); ++r) {
        if (rows[r].is_filled()) rows[r].codes.copy(&codes[r * sheet.stride], rows[r].end - area.left, area.left);
    }
    sheet.codes = Bytes(std::move(codes));
}

}  // namespace

Sheet lay_out(const Source& source, const Block& block, const Splitting& splitting) {
    Sheet sheet;
    sheet.is_ruled = splitting.kind == Splitting::Kind::bars;
    std::string store;
    Area area = coded_rows(source, block, splitting, sheet, store);
    if (area.right == 0) throw Error(source.spot(block.extent), "the maze has no squares but blank ones");

    const bool has_blank_floor = is_blank_the_floor(area, sheet, source.options);
    crop(area, has_blank_floor, block.is_literal);
    settle_empty_lines(source, area, has_blank_floor);
    // Blanks that lay only in the margin are no reason to pad.
    const auto has_blank = [&](const Row& row) {
        return row.codes.substr(0, area.right).find(' ', area.left) < area.right;
    };
    const bool pads = is_named(" ", source.options.floor) || std::any_of(area.rows.begin(), area.rows.end(), has_blank);
    if (!has_blank_floor || !pads) check_lengths(source, area, splitting);
    check_grid_size(area.rows.size(), area.right - area.left);
    sheet.rows = static_cast<int>(area.rows.size());
    sheet.cols = static_cast<int>(area.right - area.left);
    take_codes(source, area, sheet);
    sheet.count_symbols();

    for (int r = 0; r < sheet.rows && sheet.has(' ') && !sheet.first_blank; ++r) {
        const std::size_t blank = sheet.row(r).find(' ');
        if (blank < sheet.row(r).size() && area.left + blank < area.rows[r].end) sheet.first_blank = {r, int(blank)};
    }
    sheet.written_at = [splitting, left = area.left, rows = std::move(area.rows)](Square at) {
        return square_in(rows[at.row].written, splitting, left + at.col);
    };
    if (sheet.has('\t')) {
        throw Error(source.spot(sheet.written_at(sheet.squares_of('\t', 1)[0])),
                    "a tab may stand for any number of squares",
                    "write the squares out, or put a tab between every two");
    }
    return sheet;
}

}  // namespace astar::maze
