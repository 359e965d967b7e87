#include <algorithm>
#include <charconv>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbol_grid.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

bool is_hex_digit(char c) { return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f'); }

bool is_hex_row(std::string_view line) {
    return line.size() > 1 && std::all_of(line.begin(), line.end(), is_hex_digit);
}

/// The sides whose walls are worth 1, 2, 4 and 8.
using WallBits = std::array<Direction, 4>;
constexpr WallBits usual_bits{Direction::up, Direction::right, Direction::down, Direction::left};

char sides_of(char digit, const WallBits& bits) {
    const int value = digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
    int sides = 0;
    for (std::size_t bit = 0; bit < bits.size(); ++bit) sides |= (value >> bit & 1) != 0 ? side_bit(bits[bit]) : 0;
    return static_cast<char>(sides);
}

/// How often the first two rows lack a wall along the top, or have a wall on one side only.
std::size_t faults_under(const WallBits& bits, std::string_view top, std::string_view second) {
    const auto has = [&](char digit, Direction side) { return (sides_of(digit, bits) & side_bit(side)) != 0; };
    std::size_t faults = second.empty() && top.size() < 64 ? top.size() : 0;
    for (std::size_t col = 0; col < top.size(); ++col) {
        faults += has(top[col], Direction::up) ? 0 : 1;
        faults += col > 0 && has(top[col], Direction::left) != has(top[col - 1], Direction::right) ? 1 : 0;
        faults += col < second.size() && has(top[col], Direction::down) != has(second[col], Direction::up) ? 1 : 0;
    }
    return faults;
}

/// The usual bits if they nearly fit, else the only others that fit without a fault.
std::optional<WallBits> fitting_bits(std::string_view top, std::string_view second) {
    // A gap in the top wall, or one wrong digit, leaves it this format.
    if (faults_under(usual_bits, top, second) <= std::min<std::size_t>(top.size() / 4, 4)) return usual_bits;
    std::vector<WallBits> fitting;
    WallBits bits = usual_bits;
    std::ranges::sort(bits);
    do {
        if (faults_under(bits, top, second) == 0) fitting.push_back(bits);
    } while (std::next_permutation(bits.begin(), bits.end()));
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

std::string kind_with(const WallBits& bits) {
    if (bits == usual_bits) return "hex wall codes";
    const auto name = [&](int bit) {
        return std::array{"north", "south", "west", "east"}[static_cast<int>(bits[bit])];
    };
    return formatted("hex wall codes ({} 1, {} 2, {} 4, {} 8)", name(0), name(1), name(2), name(3));
}

/// The first run of lines that begins with two rows of digits, or with one where `text` ends. It takes in faulty rows.
Pieces hex_rows(std::string_view text) {
    Pieces rows;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        const bool is_row = is_hex_row(line) || (!rows.empty() && line.size() == rows[0].size() &&
                                                 line.find_first_of(", ") == std::string_view::npos);
        if (!is_row && rows.size() > 1) break;
        if (!is_row || (rows.size() == 1 && line.size() > 2 * rows[0].size())) rows.clear();
        if (is_row) rows.push_back(line);
    }
    return rows;
}

/// `D53` for `13, 5, 3` or `{0x0D, 0x05, 0x03},`. Empty for any other line.
std::string as_hex_row(std::string_view line) {
    constexpr std::string_view marks = " \t\r,;[]{}";
    std::string digits;
    for (std::size_t at = 0; (at = line.find_first_not_of(marks, at)) < line.size();) {
        const bool is_hex = line.substr(at).starts_with("0x");
        unsigned code = 16;
        const char* const end = std::from_chars(&line[at] + (is_hex ? 2 : 0), line.end(), code, is_hex ? 16 : 10).ptr;
        if (code > 15) return "";
        digits += "0123456789ABCDEF"[code];
        at = end - line.begin();
    }
    return digits.size() > 2 ? digits : "";
}

/// Numbers up to 15 may as well be costs, unless a wall runs along the top and the left and each inner wall is there
/// twice.
bool has_separate_codes(std::string_view text) {
    std::vector<std::string> rows;
    while (!text.empty() && rows.size() < 3) {
        std::string row = as_hex_row(take_line(text));
        if (!row.empty()) rows.push_back(std::move(row));
    }
    const auto is_walled = [](const std::string& row) {
        return (sides_of(row[0], usual_bits) & side_bit(Direction::left)) != 0;
    };
    return rows.size() == 3 && rows[0] != rows[1] && rows[0].size() == rows[1].size() &&
           std::ranges::count_if(rows, is_walled) > 1 &&
           faults_under(usual_bits, rows[0], rows[1]) <= rows[0].size() / 8;
}

/// Hex codes have letters, a wall along the top, and each wall twice, which other digits match only by a rare chance.
Verdict recognise_hex(const Source& source) {
    if (source.options.wall) return Verdict::no;
    if (has_separate_codes(source.opening())) return Verdict::maybe;
    const Pieces rows = hex_rows(source.opening());
    if (rows.empty()) return Verdict::no;
    const std::string_view top = rows[0];
    const std::string_view second = rows.size() > 1 ? rows[1] : "";
    const auto has_letter = [](std::string_view row) {
        return std::any_of(row.begin(), row.end(), [](char c) { return c > '9' && is_hex_digit(c); });
    };
    if (!has_letter(top) && !has_letter(second)) return Verdict::no;
    // The top wall of a 0/1 matrix, perhaps with a marker in it, has no corners.
    if (top.find_first_not_of("01ABCEF") >= top.size() && top.find('1') < top.size()) return Verdict::no;
    return fitting_bits(top, second) ? Verdict::yes : Verdict::no;
}

Reading read_hex_digits(const Source& source) {
    const Pieces rows = hex_rows(source.text());
    const std::string fix = "write a digit for each cell: the sum of its walls, north 1, east 2, south 4 and west 8";
    if (rows.empty()) throw Error(formatted("{} has no rows of hexadecimal digits", source.options.file_name), fix);
    check_grid_size(rows.size(), rows[0].size());
    const Square size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    const WallBits bits = fitting_bits(rows[0], rows.size() > 1 ? rows[1] : "").value_or(usual_bits);
    std::string walls;
    for (const std::string_view row : rows) {
        const std::size_t fault =
            std::min<std::size_t>(std::find_if_not(row.begin(), row.end(), is_hex_digit) - row.begin(), size.col);
        if (fault < row.size() || row.size() != rows[0].size()) {
            throw Error(source.spot(row.substr(fault)), formatted("this is not a row of {} hex digits", size.col), fix);
        }
        for (const char digit : row) walls += sides_of(digit, bits);
    }

    std::string codes(walls.size(), ' ');
    std::string_view extent = spanning(rows.front(), rows.back());
    std::string_view rest = source.text().substr(spanning(source.text(), extent).size());
    for (std::string_view markers = "SG"; !markers.empty() && !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        if (line.empty()) continue;
        const std::vector<int> place = numbers_in(line, 3);
        if (place.size() != 2) break;
        if (place[0] < 0 || place[0] >= size.col || place[1] < 0 || place[1] >= size.row ||
            line.find('-') < line.size()) {
            throw Error(source.spot(line),
                        formatted("this is off the maze, which is {} wide and {} high", size.col, size.row),
                        "give the entry and then the exit as X,Y from zero at the top left");
        }
        codes[static_cast<std::size_t>(place[1]) * size.col + place[0]] = markers[0];
        markers.remove_prefix(1);
        extent = spanning(extent, line);
    }

    for (rest = source.text().substr(spanning(source.text(), extent).size()); !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        // A route such as EEEE is hex too.
        if (is_hex_row(line) && line.find_first_not_of('E') < line.size()) throw second_maze(source, line);
    }

    SymbolGrid maze = walled_cells(size, std::move(codes), std::move(walls), SymbolCoder(source));
    maze.written_at = [&](Square at) { return rows[at.row].substr(at.col, 1); };
    maze.kind = kind_with(bits);
    check_walls_agree(source, maze);
    ask_if_cut_short(source, maze.squares, rows.back(), "hex");
    maze.surroundings = read_surroundings(source, extent, {size});
    return read_symbols(source, maze);
}

Reading read_hex(const Source& source) {
    if (!has_separate_codes(source.opening())) return read_hex_digits(source);
    std::string text;
    for (std::string_view rest = source.text(); !rest.empty(); text += '\n') {
        const std::string_view line = take_line(rest);
        const std::string row = as_hex_row(line);
        text += row.empty() ? line : row;
    }
    return read_hex_digits({Bytes(std::move(text)), source.options});
}

}  // namespace
}  // namespace maze

const Format hex_format{"hex", "hex wall codes", maze::recognise_hex, maze::read_hex};

}  // namespace astar
