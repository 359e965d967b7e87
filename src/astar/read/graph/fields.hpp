#pragma once

#include <string>
#include <string_view>

#include "astar/read/format.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {

/// A name or a number, as a view of the file. A literal's string has a backslash for its `quote`.
using Field = TableCell;

Field field_of(const Literal& literal);
/// The name that a field spells, before it is normalised.
std::string name_in(Field field);

bool has_word(std::string_view text);
/// Where the first of `marks` stands outside quotes and brackets; the size of `text` if none does.
std::size_t find_unenclosed(std::string_view text, std::string_view marks);
/// Trimmed, and without a comment that `#`, `//` or `%` begins.
std::string_view without_comment(std::string_view line);

/// Without the bullet, the `1.` or the `Edge 1:` before an item of a list.
std::string_view without_list_mark(std::string_view line);

struct NameAndNumber {
    Field name;
    /// With its unit. Empty if there is none.
    std::string_view number;
};

/// Splits `New York 4`, `B: 4`, `B - 4`, `B = 4 km`, `B (4)` or `B (cost 4)`. The number is not checked beyond its
/// beginning.
NameAndNumber split_off_number(std::string_view text);

/// The lines by which a graph's format is judged. Empty if they, or the options, show a maze.
std::string_view graph_opening(const Source& source);

}  // namespace astar::graph
