#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/format.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {

/// A name or a number: a view of the file, without its quotes.
struct Field {
    std::string_view text;
    char quote = 0;

    /// With each doubled quote made single.
    std::string spelt() const;
};

/// Whether `text` begins as a number does, so that it is a number or a slip for one.
bool begins_as_number(std::string_view text);
/// Whether a column or a label of this name holds weights.
bool is_weight_word(std::string_view word);

/// The length of the quoted or bracketed text that `text` begins with; 0 if there is none, or if it never closes.
std::size_t enclosed_length(std::string_view text);
/// Where the first of `marks` stands outside quotes and brackets; the size of `text` if none does.
std::size_t find_unenclosed(std::string_view text, std::string_view marks);
/// Trimmed and unquoted.
Field as_field(std::string_view text);
/// Trimmed, and without a comment that `#`, `//` or `%` begins.
std::string_view without_comment(std::string_view line);

/// A blank as `separator` stands for any run of blanks and tabs. Empty fields at the end are dropped.
void split_fields(std::string_view line, char separator, std::vector<Field>& fields);

struct NameAndNumber {
    Field name;
    /// Empty if there is none.
    std::string_view number;
};

/// Splits `New York 4`, `B: 4`, `B = 4` or `B (4)`. The number is not checked beyond its beginning.
NameAndNumber split_off_number(std::string_view text);

/// The whole lines at the top of the file that tell its format. Empty if the options speak of a maze's symbols.
std::string_view opening_lines(const Source& source);

}  // namespace astar::graph
