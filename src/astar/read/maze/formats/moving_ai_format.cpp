// The maps of the Moving AI benchmarks: movingai.com/benchmarks/formats.html.

#include <algorithm>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbol_grid.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

/// Removes the next line that is not blank from `text` and returns it trimmed; empty at the end.
std::string_view take_filled_line(std::string_view& text) {
    std::string_view line = text.substr(0, 0);
    while (line.empty() && !text.empty()) line = trimmed(take_line(text));
    return line.empty() ? text : line;
}

/// The text from the line `type octile` on, or from the size where that line is missing. Empty if there is neither.
std::string_view from_octile_header(std::string_view text) {
    constexpr std::size_t longest_title = 4096;
    for (std::string_view rest = text.substr(0, longest_title); !rest.empty();) {
        const std::string_view here = text.substr(rest.data() - text.data());
        std::string_view line = take_line(rest);
        const std::string_view key = take_word(line);
        if (is_one_of(key, "type") && is_one_of(trimmed(line), "octile hex hexagonal")) return here;
        if (is_one_of(key, "height width") && parse_whole(trimmed(line))) {
            std::string_view ahead = rest;
            take_filled_line(ahead);
            if (is_one_of(take_filled_line(ahead), "map")) return here;
        }
    }
    return {};
}

/// Removes the header from `text`, and returns the height and the width.
Square take_octile_header(std::string_view& text, const Source& source) {
    const std::string fix = "a map begins with four lines: type octile, height N, width N, map";
    std::int64_t height = 0;
    std::int64_t width = 0;
    for (;;) {
        const std::string_view line = take_filled_line(text);
        std::string_view value = line;
        const std::string key = lower_case(take_word(value));
        if (key == "map" && height > 0 && width > 0) break;
        if (key == "type" && is_one_of(trimmed(value), "hex hexagonal"))
            throw hexagonal_map(source, line, "its type says so");
        if (key == "type") continue;
        if (key != "height" && key != "width") {
            const std::string_view missing = height == 0 ? "height" : width == 0 ? "width" : "line 'map'";
            throw Error(source.spot(line), formatted("the header has no {}", missing), fix);
        }
        const std::int64_t number = parse_whole(trimmed(value)).value_or(0);
        if (number <= 0) throw Error(source.spot(line), formatted("the {} must be a whole number above 0", key), fix);
        (key == "height" ? height : width) = number;
    }
    check_grid_size(height, width);
    return {static_cast<int>(height), static_cast<int>(width)};
}

/// Removes the rows from `text`.
Pieces take_octile_rows(std::string_view& text, Square size, const Source& source) {
    Pieces rows;
    while (std::ssize(rows) < size.row) {
        const std::string_view line = take_filled_line(text);
        if (line.empty()) {
            throw Error(source.spot(line),
                        formatted("the map ends after {} rows, but its height is {}", rows.size(), size.row),
                        "add the missing rows, or correct the height");
        }
        if (!is_plain_ascii(line) || has_any(line, " ")) {
            const auto* const odd = std::ranges::find_if(line, [](char code) { return code <= ' ' || code > '~'; });
            throw Error(
                source.spot({odd, line.end()}),
                formatted("'{}' can't be a square of a Moving AI map", printable(first_character({odd, line.end()}))),
                "use . for ground and @ for a wall");
        }
        if (std::ssize(line) != size.col) {
            throw Error(source.spot(line.substr(std::min<std::size_t>(line.size(), size.col))),
                        formatted("this row has {} squares, but the width is {}", line.size(), size.col),
                        "correct the row, or the width");
        }
        rows.push_back(line);
    }
    return rows;
}

Reading read_moving_ai(const Source& source) {
    std::string_view text = from_octile_header(source.text());
    if (text.empty()) text = source.text();
    const std::string_view header = text;
    const Square size = take_octile_header(text, source);
    const Pieces rows = take_octile_rows(text, size, source);
    if (!from_octile_header(text).empty()) throw second_maze(source, from_octile_header(text));

    const Grid squares = grid_of_rows(source, rows);
    SymbolGrid maze{.squares = squares,
                    .symbols = count_symbols(squares, SymbolCoder(source)),
                    .written_at = [&](Square at) { return rows[at.row].substr(at.col, 1); },
                    .legend = &moving_ai_legend,
                    .remarks = {"eight moves by default"}};
    const std::string_view next = take_filled_line(text);
    const auto is_terrain = [&](std::uint8_t code) {
        return std::ranges::count(maze.symbols, code, &Symbol::code) > 0;
    };
    if (!next.empty() && std::ranges::all_of(next, is_terrain)) {
        throw Error(source.spot(next), formatted("the map goes on after {} rows, which is its height", size.row),
                    "remove the extra rows, or correct the height");
    }
    maze.surroundings = read_surroundings(source, spanning(header, rows.back()), {size}, true);
    Reading reading = read_symbols(source, maze);
    reading.problem.rules.diagonals = true;
    return reading;
}

Verdict recognise_moving_ai(const Source& source) {
    return from_octile_header(source.text()).empty() ? Verdict::no : Verdict::yes;
}

}  // namespace
}  // namespace maze

const Format moving_ai_format{"movingai", "a Moving AI map", maze::recognise_moving_ai, maze::read_moving_ai};

}  // namespace astar
