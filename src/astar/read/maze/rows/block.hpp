#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/format.hpp"
#include "astar/read/maze/splitting.hpp"

namespace astar::maze {

/// The part of a file that is the maze.
struct RowBlock {
    Pieces rows;
    Splitting splitting;
    /// From the beginning of the maze to its end. What lies outside this is skipped.
    std::string_view extent;
    bool is_literal = false;
    /// Empty rows at its top or bottom may only set it off from the words beyond them.
    bool is_set_off = false;
    /// If not 0, the labels have shown that there are this many columns, and that every line is a row.
    std::size_t width = 0;
    /// For the announcement: what was left out of it.
    std::vector<std::string> remarks;
};

/// The list of strings or of lists that holds the maze, if the text is a piece of a program.
std::optional<RowBlock> find_literal_block(const Source& source);

/// The lines from the first that reads as a row to the last, with any lines of blanks that touch them.
RowBlock find_line_block(const Source& source);

/// Cuts labels that can't be squares, such as `Row 1:`, `1 |` or R's `[1,]`, off the lines that count up with them, and
/// empties the heading that goes with them. Returns the text that they and the heading span.
std::optional<std::string_view> cut_row_labels(Pieces& lines);

/// Takes off a first line that numbers the columns and a first column that numbers the rows. Asks where they could be
/// squares.
void remove_labels(const Source& source, RowBlock& block);

/// Throws for rows that are staggered or drawn as hexagons.
void refuse_hexagons(const Source& source, const RowBlock& block);

constexpr std::string_view total_words = "total totals sum";

/// Nothing but blanks and a spreadsheet's separators.
inline bool is_vacant(std::string_view line) { return line.find_first_not_of(" \t\r,;") == std::string_view::npos; }

inline std::string_view spanning(std::string_view first, std::string_view last) { return {first.begin(), last.end()}; }

/// The line before the one that `part` begins.
inline std::string_view line_above(const Source& source, std::string_view part) {
    std::string_view above(source.text().begin(), part.begin());
    above.remove_suffix(above.ends_with('\n') ? 1 : 0);
    return above.substr(above.rfind('\n') + 1);
}

Error second_maze(const Source& source, std::string_view where);
Error hexagonal_map(const Source& source, std::string_view where, std::string_view sign,
                    std::string_view fix_for_squares = "");

}  // namespace astar::maze
