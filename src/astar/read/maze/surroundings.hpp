#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/format.hpp"

namespace astar::maze {

/// What the text above and below a maze says of it.
struct Surroundings {
    std::array<std::string_view, 2> texts;
    /// Says what was skipped; empty if nothing was.
    std::string note;
    /// The line `cost: 13`, if the file is this program's own output.
    std::optional<std::string_view> cost_line;
    /// Words such as `start = (0, 0)`, beside which no end may be guessed.
    std::optional<std::string_view> mention_of_ends;
};

/// Reads all that lies outside `extent`. Throws if it speaks of hexagons, and for a line of numbers, unless that is the
/// first and gives one of the `sizes`. The first of those is in squares. Round a program's list, numbers are part of
/// it.
Surroundings read_surroundings(const Source& source, std::string_view extent, const std::vector<Square>& sizes,
                               bool is_program = false);

/// The numbers of `7 10`, `7x10` or `7`, where both are the same. A legend may follow `7x10`.
std::optional<Square> size_in(std::string_view line);
bool is_result_line(std::string_view line);

/// The runs of digits in `text`, up to `most` of them. One that is too long for any maze comes out as -1.
std::vector<int> numbers_in(std::string_view text, std::size_t most);

}  // namespace astar::maze
