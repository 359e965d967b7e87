#pragma once

#include "astar/model/image.hpp"

/// The one palette of the terminal, the pictures and the page. The hues are Okabe and Ito's, which readers with any
/// common colour blindness can tell apart. Every square is filled, so it reads the same on light and dark backgrounds.
namespace astar::palette {

constexpr Colour floor{0xF7, 0xF7, 0xF2};
constexpr Colour rough{0xC9, 0xBD, 0xA3};
constexpr Colour wall{0x3B, 0x42, 0x52};
constexpr Colour open{0xF0, 0xE4, 0x42};
constexpr Colour closed{0x9F, 0xD3, 0xF2};
/// The side of a bidirectional search that runs back from the goals.
constexpr Colour open_backward{0xF5, 0xC0, 0x6B};
constexpr Colour closed_backward{0xA5, 0xDE, 0xC4};
/// What a beam or hill climbing let go.
constexpr Colour dropped{0xD4, 0xD6, 0xDC};
constexpr Colour current{0xCC, 0x79, 0xA7};
constexpr Colour route{0xD5, 0x5E, 0x00};
constexpr Colour start{0x00, 0x9E, 0x73};
constexpr Colour goal{0x00, 0x72, 0xB2};
/// Text on the light fills; `floor` is the text on the dark ones.
constexpr Colour ink{0x1B, 0x1F, 0x27};

constexpr Colour ink_on(Colour fill) { return fill.red + 2 * fill.green + fill.blue < 500 ? floor : ink; }

}  // namespace astar::palette
