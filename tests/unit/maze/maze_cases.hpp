#pragma once

#include <algorithm>
#include <string>

#include "astar/read/read.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/maze_text.hpp"
#include "astar/write/text/native_text.hpp"

namespace astar {

struct MazeCase {
    std::string_view text;
    /// Flags and their values, with blanks between.
    std::string_view flags;
    std::string_view expected;
};

inline std::string_view take_value(std::string_view& flags) {
    if (!flags.starts_with(" ' '")) return take_word(flags);
    flags.remove_prefix(4);
    return "' '";
}

inline ReadOptions maze_options(std::string_view flags) {
    ReadOptions options;
    while (!flags.empty()) {
        const std::string_view word = take_word(flags);
        const std::string_view flag = word.substr(0, word.find('='));
        const std::string value(as_cell(flag == word ? take_value(flags) : word.substr(flag.size() + 1)).text);
        if (flag == "--wall") options.wall = options.wall ? *options.wall + "\n" + value : value;
        if (flag == "--floor") options.floor = value;
        if (flag == "--labels")
            options.labels = value == "none" ? Labels::none : value == "rows" ? Labels::rows : Labels::columns;
        if (flag == "--max-climb") options.map.max_climb = Decimal::parse(value);
        if (flag == "--one-way")
            options.map.one_way.push_back(
                {value.substr(0, 1), static_cast<Direction>(std::string_view("udlr").find(value.back()))});
        if (flag == "--start") options.start = value;
        if (flag == "--goal") options.goals.push_back(value);
        if (flag == "--from") options.from = value;
        if (flag == "--cost") options.costs.push_back({value.substr(0, 1), *Decimal::parse(value.substr(2))});
    }
    return options;
}

/// With slashes between them.
inline std::string native_rows(const Reading& reading) {
    std::string rows = written_by([&](Sink& out) { write_native(out, reading.problem); });
    rows.pop_back();
    std::replace(rows.begin(), rows.end(), '\n', '/');
    return rows;
}

/// The maze as native rows, or the error with its place and its fix.
inline std::string maze_read_from(std::string_view text, std::string_view flags = "") {
    try {
        return native_rows(read_problem(std::string(text), maze_options(flags)));
    } catch (const Error& error) {
        const Spot spot = error.spot().value_or(Spot{"", 0, 0, ""});
        return formatted("{}:{}: {}\n{}", spot.line, spot.column, error.what(), error.fix());
    }
}

inline std::string maze_drawn_from(std::string_view text, std::string_view flags = "", Style style = Style::plain) {
    const Reading reading = read_problem(std::string(text), maze_options(flags));
    const Solution solution = solve(reading.problem);
    return written_by(
        [&](Sink& out) { write_maze(out, reading.problem, reading.layout, {style}, solution.chosen.route); });
}

}  // namespace astar
