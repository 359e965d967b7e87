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
    /// The line `cost: 13`, if the file is this program's own output.
    std::optional<std::string_view> cost_line;
    /// Words such as `start = (0, 0)`, beside which no end may be guessed.
    std::optional<std::string_view> mention_of_ends;
};

/// Reads all that lies outside `extent`. Throws if it speaks of hexagons, and for a line of numbers, unless that is the
/// first and gives one of the `sizes`. Round a list literal there are no sizes, and numbers are part of the program.
Surroundings read_surroundings(const Source& source, std::string_view extent, const std::vector<Square>& sizes);

/// The numbers of `7 10`, `7x10` or `7`, where both are the same. A legend may follow `7x10`.
std::optional<Square> size_in(std::string_view line);
bool is_result_line(std::string_view line);

/// The runs of digits in `text`, up to `most` of them. One that is too long for any maze comes out as -1.
std::vector<int> numbers_in(std::string_view text, std::size_t most);

}  // namespace astar::maze
