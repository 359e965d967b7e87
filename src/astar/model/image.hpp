#pragma once

#include <cstdint>
#include <vector>

namespace astar {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// The luma of ITU-R BT.601, on the scale of the samples.
constexpr int grey_of(int red, int green, int blue) { return (299 * red + 587 * green + 114 * blue + 500) / 1000; }

struct Image {
    int width = 0;
    int height = 0;
    /// Row by row from the top left, alpha not premultiplied.
    std::vector<Colour> pixels;
    /// For a file whose samples don't run to 255: each pixel's grey as it was stored, from 0 to `white`.
    std::vector<std::uint16_t> stored_greys{};
    int white = 255;

    int grey(std::size_t index) const {
        return stored_greys.empty() ? grey_of(pixels[index].red, pixels[index].green, pixels[index].blue)
                                    : stored_greys[index];
    }

    Colour& at(int row, int col) { return pixels[static_cast<std::size_t>(row) * width + col]; }
    Colour at(int row, int col) const { return pixels[static_cast<std::size_t>(row) * width + col]; }
};

}  // namespace astar
