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

struct Image {
    int width = 0;
    int height = 0;
    /// Row by row from the top left, alpha not premultiplied.
    std::vector<Colour> pixels;

    Colour& at(int row, int col) { return pixels[static_cast<std::size_t>(row) * width + col]; }
    Colour at(int row, int col) const { return pixels[static_cast<std::size_t>(row) * width + col]; }
};

}  // namespace astar
