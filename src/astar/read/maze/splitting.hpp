#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astar/read/read.hpp"

namespace astar::maze {

/// Views into the source: its lines, or the squares of one.
using Pieces = std::vector<std::string_view>;

/// How a row falls into squares.
struct Splitting {
    enum class Kind {
        /// A square in every `pitch` characters, from `offset` on.
        characters,
        /// Each square is two terminal columns wide: an emoji, or a narrow character and a blank.
        wide,
        /// Squares between `separator`s.
        fields,
        /// Squares between runs of blanks.
        words,
        /// The boxed style: a bar on both sides of each square.
        bars,
        /// The items of a list in a program.
        items,
    };

    Kind kind = Kind::characters;
    char separator = ' ';
    std::size_t pitch = 1;
    std::size_t offset = 0;
    /// The rows are strings of a program, in which `\u2588` is one character.
    bool has_escapes = false;

    bool is_packed() const { return kind == Kind::wide || (kind == Kind::characters && pitch == 1); }
    /// Replaces `squares` with views into `row`. A blank square may be an empty view.
    void split(std::string_view row, Pieces& squares) const;
    Pieces split(std::string_view row) const;
    /// The quick way through a row like `S,.,#` or `'S', '.', '#'`: copies its squares to `out`, which has room for all
    /// of `row`. Empty for any other row.
    std::string_view copy_even_squares(std::string_view row, char* out) const;
    /// "commas", for the announcement; empty if nothing lies between the squares.
    std::string_view name() const;
    /// What to draw between two squares, so that the result looks like `row`.
    std::string drawn_separator(std::string_view row) const;
};

/// The first rows that are not blank: enough to tell how all are written.
Pieces sample_of(const Pieces& rows);

Splitting choose_splitting(const Pieces& rows, const ReadOptions& options);

}  // namespace astar::maze
