#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "astar/model/grid.hpp"
#include "astar/model/image.hpp"

namespace astar {

/// `red`, `green` and `tinted` are paint on the floor: marks, arrows, a route drawn earlier.
enum class PixelTone : std::uint8_t { dark, light, red, green, tinted, speck };

enum class Lighting {
    even,
    /// Uneven, so each pixel was judged by those around it.
    evened_out,
    /// Some parts could be walls or shadows. The tones are those of one threshold.
    unclear
};

/// A picture reduced to one tone for each pixel.
struct Tones {
    int rows = 0;
    int cols = 0;
    std::vector<PixelTone> pixels;
    Lighting lighting = Lighting::even;
    /// The pixels that count as dark are those of a bright frame, and the dark ones are floor.
    bool has_bright_walls = false;

    bool contains(Square at) const { return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols; }
    PixelTone& operator[](Square at) { return pixels[static_cast<std::size_t>(at.row) * cols + at.col]; }
    PixelTone operator[](Square at) const { return pixels[static_cast<std::size_t>(at.row) * cols + at.col]; }
};

Tones tones_of(const Image& image);

enum class Joined { by_sides, by_corners_too };

/// Turns the connected patches of `tone` that are far smaller than its largest into `PixelTone::speck`.
Tones without_specks(Tones tones, PixelTone tone, Joined joined = Joined::by_corners_too);

/// The smallest rectangle around some pixels.
struct Box {
    Square least;
    Square most;

    explicit Box(Square first) : least(first), most(first) {}
    void add(Square at);
    int rows() const { return most.row - least.row + 1; }
    int cols() const { return most.col - least.col + 1; }
    std::int64_t area() const { return std::int64_t{rows()} * cols(); }
    int longer_side() const { return rows() > cols() ? rows() : cols(); }
};

/// Gives the patch at `seed` another tone, and returns the box around it.
Box flood(Tones& tones, Square seed, PixelTone to, Joined joined = Joined::by_corners_too);

/// `pixels` must not be empty.
Box box_around(std::span<const Square> pixels);
/// The one of `pixels` that is nearest to their centre.
Square middle_of(std::span<const Square> pixels);

}  // namespace astar
