#pragma once

#include <functional>

#include "astar/read/read.hpp"

/// What the readers of pictures and of robots' maps share.
namespace astar {

/// The grey that ROS map savers write for unexplored space.
constexpr Colour unexplored{205, 205, 205};

/// A maze with a square for each pixel of a part of a picture.
struct PixelMaze {
    std::shared_ptr<const Image> picture;
    /// The pixel that is square (0,0), and the rows and columns from there.
    Square corner;
    Square size;
    /// The native symbol for a pixel.
    std::function<char(Square pixel)> symbol_at;

    /// The ends that the picture shows, as pixels.
    std::optional<Square> start{};
    std::optional<Square> goal{};
    /// The pixel that a `--start` or `--goal` other than `R,C` means. Throws if it means none.
    std::function<Square(const std::string& text, std::string_view role)> locate{};
    /// Why an end may be missing, for the message that asks for it.
    std::string lack{};
};

/// Makes the grid and places its ends, those of the options first. Throws if a needed end is missing.
Reading read_pixels(const PixelMaze& maze, const ReadOptions& options);

}  // namespace astar
