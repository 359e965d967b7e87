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
    /// In place of symbols, for `--grey-costs`: what a pixel costs, or NaN for a wall. Nothing is cropped then.
    std::function<double(std::size_t pixel)> value_at{};
    std::optional<Georeference> georeference{};

    /// The ends that the picture shows, as pixels.
    std::optional<Square> start{};
    std::optional<Square> goal{};
    /// The coloured marks, which `--start` and `--goal` may name.
    std::optional<Square> red{};
    std::optional<Square> green{};
    /// Why an end may be missing, for the message that asks for it.
    std::string lack{};
};

/// The cost of a `shade` from 0 to `white`.
double cost_of_grey(const GreyCosts& costs, double shade, double white);

/// Makes the grid and places its ends, those of the options first. Throws if a needed end is missing.
Reading read_pixels(const PixelMaze& maze, const ReadOptions& options);

}  // namespace astar
