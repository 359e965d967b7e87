#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/read.hpp"

/// The start and the goals of a grid, whatever its format. A `role` is "start" or "goal".
namespace astar {

/// Reads `R,C`, with or without brackets and blanks. Empty if `text` is not two whole numbers.
std::optional<Square> parse_square(std::string_view text);

/// The vertex at `asked`, whose negative numbers count from the end. Throws if it is off the maze or a wall, saying
/// so where swapping the numbers would fit.
Vertex place_end(const Grid& grid, Square asked, std::string_view role, bool may_be_closed = false);

/// The same for map coordinates. `end` is what messages call it: "the start 1m,2m".
Vertex place_on_map(const Grid& grid, const std::optional<Georeference>& scale, MapPoint point, const std::string& end,
                    bool may_be_closed);

/// The squares that have this code, ascending.
std::vector<Vertex> squares_with(const Grid& grid, std::uint8_t code, std::size_t most = SIZE_MAX);

/// What a value of `--start` or `--goal` names: `R,C`, map coordinates, or every square of a symbol. Never empty.
std::vector<Vertex> squares_named(const Reading& reading, const ReadOptions& options, const std::string& name,
                                  std::string_view role);

/// Puts `--start` and `--goal` in place of the ends that the file marked.
void place_named_ends(Reading& reading, const ReadOptions& options);

/// The ends that are needed, and that neither the file nor the flags gave.
struct MissingEnds {
    bool start = false;
    bool goal = false;

    explicit operator bool() const { return start || goal; }
    std::string_view words() const { return !goal ? "start" : start ? "start or goal" : "goal"; }
};

MissingEnds missing_ends(const Problem& problem, const ReadOptions& options);

/// Flags for them, with squares that would do.
std::string example_ends(const Grid& grid, MissingEnds missing);

/// Where a maze without markers begins and ends.
struct OpenEnds {
    Square start;
    Square goal;
    /// "corners" or "gaps in the border".
    std::string_view kind;
};

/// The top left and bottom right corners of a grid without thin walls, if both are open. Else, if gaps in the border
/// are the file's own and not padding, the middles of exactly two.
std::optional<OpenEnds> find_open_ends(const Grid& grid, bool trusts_gaps = true);

/// Takes any missing end from `open`, and says so for the announcement. Asks if an end is missing and `open` is empty.
std::string supply_missing_ends(Problem& problem, const ReadOptions& options, std::optional<OpenEnds> open);

}  // namespace astar
