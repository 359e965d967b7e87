#pragma once

#include <optional>
#include <string_view>

#include "astar/read/picture/outline.hpp"
#include "astar/read/read.hpp"

namespace astar {

struct Walls {
    PixelTone tone = PixelTone::dark;
    /// Empty for obstacles in the open.
    std::optional<Outline> outline;
    /// For the announcement, with the comma before it.
    std::string_view remark{};

    std::string_view name() const { return tone == PixelTone::dark ? "dark" : "light"; }
    std::size_t gap_count() const { return outline ? outline->gaps.size() : 0; }
};

/// A pixel where the picture shows an end, and what the announcement calls it.
struct Sign {
    Square at;
    std::string_view name;
};

/// The tone of the walls, if `--wall` or `--floor` gives it.
std::optional<PixelTone> named_wall_tone(const ReadOptions& options);

/// Which tone is wall, and where the outer wall runs. Asks if the tone is in doubt.
Walls find_walls(const Tones& tones, const ReadOptions& options);

/// The middle of the paint of one colour, if it is a mark and not a line or scattered. A mark outside the maze, as an
/// arrow is, stands for the gap beside it.
std::optional<Sign> find_mark(const Tones& tones, PixelTone colour, const Walls& walls);

/// Asks where the walls make no frame, and join the two marks that the floor does not.
void ask_if_walls_are_floor(const Tones& tones, const Walls& walls, Square red, Square green,
                            const ReadOptions& options);

}  // namespace astar
