#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "astar/read/format.hpp"

namespace astar::maze {

/// The part of a file that is the maze. Each row is a view into the source.
struct Block {
    std::vector<std::string_view> rows;
    /// From the beginning of the maze to its end. What lies outside this is skipped.
    std::string_view extent;
    bool is_literal = false;
};

/// The list of strings or of lists that holds the maze, if the text is a piece of a program.
std::optional<Block> find_literal(const Source& source);

/// The lines from the first that reads as a row to the last, with any lines of blanks that touch them.
Block find_rows(const Source& source);

/// Nothing but blanks and a spreadsheet's separators.
inline bool is_vacant(std::string_view line) { return line.find_first_not_of(" \t\r,;") == std::string_view::npos; }

bool is_letter(std::string_view character);
/// Whether `line` has a run of letters that a row is unlikely to spell.
bool has_word(std::string_view line);

inline std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

/// How much of a file is looked at to tell its format.
inline std::string_view opening_of(const Source& source) { return source.text().substr(0, std::size_t{1} << 15); }

[[noreturn]] void refuse_second_maze(const Source& source, std::string_view where);

}  // namespace astar::maze
