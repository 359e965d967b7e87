#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astar/read/read.hpp"

namespace astar::maze {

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
    };

    Kind kind = Kind::characters;
    char separator = ' ';
    std::size_t pitch = 1;
    std::size_t offset = 0;

    bool is_packed() const { return kind == Kind::characters && pitch == 1; }
    /// Replaces `squares` with views into `row`. A blank square may be an empty view.
    void split(std::string_view row, std::vector<std::string_view>& squares) const;
    /// "commas", for the announcement; empty if nothing lies between the squares.
    std::string_view name() const;
    /// What to draw between two squares, so that the result looks like `row`.
    std::string drawn_separator(std::string_view row) const;
};

/// Takes off the quotes or brackets, and the comma after them, if every row has its own.
void unwrap_rows(std::vector<std::string_view>& rows);

Splitting choose_splitting(const std::vector<std::string_view>& rows, const ReadOptions& options);

}  // namespace astar::maze
