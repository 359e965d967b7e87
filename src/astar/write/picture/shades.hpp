#pragma once

#include <algorithm>
#include <array>

#include "astar/write/palette.hpp"

/// The colours that only pictures need, beside those of the palette.
namespace astar::palette {

constexpr Colour paper{0xFF, 0xFF, 0xFF};
constexpr Colour faint_ink{0x5B, 0x63, 0x73};
constexpr Colour edge{0x98, 0x9F, 0xAD};
constexpr Colour faint_edge{0xBF, 0xC4, 0xCD};
constexpr Colour grid_line{0x3B, 0x42, 0x52, 0x24};
constexpr Colour rough_ink{0x5E, 0x4F, 0x30};
/// Floor that is too near a wall.
constexpr Colour clearance{0xA9, 0xB1, 0xC2};
constexpr Colour one_way{0xE3, 0xDC, 0xF0};
constexpr Colour waypoint{0x4B, 0x23, 0x8F};
constexpr Colour struck_out{0xC2, 0x25, 0x55};

/// Ramps darken steadily, so that they read without colour too, and `ink` is legible on all of them.
using Ramp = std::array<Colour, 4>;
constexpr Ramp order_ramp{{{0xD3, 0xEF, 0xF7}, closed, {0x86, 0xAC, 0xE8}, {0x8B, 0x84, 0xD7}}};
constexpr Ramp heat_ramp{{{0xFC, 0xF0, 0xA8}, {0xFB, 0xC1, 0x72}, {0xEE, 0x8A, 0x7C}, {0xB5, 0x69, 0xB0}}};
constexpr Ramp ground_ramp{{floor, {0xE6, 0xDA, 0xB4}, {0xC8, 0xAF, 0x7E}, {0x9C, 0x80, 0x58}}};

/// Opaque. `share` runs from 0, all `from`, to 1, all `to`.
constexpr Colour mixed(Colour from, Colour to, double share) {
    const int weight = static_cast<int>(share * 256);
    const auto mix = [&](int first, int second) {
        return static_cast<std::uint8_t>((first * (256 - weight) + second * weight + 128) / 256);
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

/// The fill of a node that is struck out in this colour.
constexpr Colour behind(Colour stroke) { return stroke == faint_ink ? paper : mixed(paper, stroke, 0.1); }

constexpr Colour along(const Ramp& ramp, double share) {
    const double position = share * static_cast<double>(ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(position), ramp.size() - 2);
    return mixed(ramp[stop], ramp[stop + 1], position - static_cast<double>(stop));
}

}  // namespace astar::palette
