#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/format.hpp"

namespace astar::maze {

/// What the text above and below a maze says of it.
struct Surroundings {
    /// Says what was skipped; empty if nothing was.
    std::string note;
    /// The file is this program's own output, with a route.
    bool has_result = false;
    /// Words such as `start = (0, 0)`, beside which no end may be guessed.
    std::optional<std::string_view> mention_of_ends;
};

/// Reads all that lies outside `extent`. Throws for a line of numbers, unless it is the first and gives one of the
/// `sizes`. Round a list literal there are no sizes, and numbers are part of the program.
Surroundings read_surroundings(const Source& source, std::string_view extent, const std::vector<Square>& sizes);

/// The numbers of `7 10`, `7x10` or `7`, where both are the same.
std::optional<Square> size_in(std::string_view line);
bool is_result_line(std::string_view line);

/// The runs of digits in `text`, up to `most` of them. One that is too long for any maze comes out as -1.
std::vector<int> numbers_in(std::string_view text, std::size_t most);

}  // namespace astar::maze
