#pragma once

#include "astar/read/graph/fields.hpp"

namespace astar::graph {

/// How the lines of an edge list are laid out, as its opening shows.
struct EdgeTable {
    static constexpr std::size_t no_column = SIZE_MAX;

    char separator = ' ';
    std::size_t from = 0;
    std::size_t to = 1;
    std::size_t weight = no_column;
    /// The most fields that a row may have.
    std::size_t columns = 2;
    /// The line that names the columns; empty if there is none.
    std::string_view header;

    static EdgeTable of(std::string_view opening);

    /// No fields for a comment, a rule or an empty row.
    void split(std::string_view line, std::vector<Field>& fields) const;
    /// The weight of a row, empty if the list has none. Empty itself if the row is no edge.
    std::optional<std::string_view> weight_of(std::span<const Field> fields) const;
};

}  // namespace astar::graph
