#include "terminal/colours.hpp"

#include <array>
#include <cstdlib>

#include "astar/write/palette.hpp"

namespace astar::terminal {
namespace {

enum Basic { black, red, green, yellow, blue, magenta, cyan, white };

struct Pigment {
    Colour colour;
    /// Chosen, not computed: the nearest of eight colours would be the same for several paints.
    Basic basic = black;
    bool is_dark = false;
};

/// Indexed by `Paint`. The place of `none` holds the ink.
constexpr std::array<Pigment, 10> pigments{{{palette::ink, black},
                                            {palette::floor, white},
                                            {palette::rough, white},
                                            {palette::wall, black, true},
                                            {palette::closed, cyan},
                                            {palette::open, yellow},
                                            {palette::route, red, true},
                                            {palette::current, magenta},
                                            {palette::goal, blue, true},
                                            {palette::start, green, true}}};

/// Of xterm's 256 colours, 16 to 231 are a cube and the rest are greys. The first 16 vary with the theme.
int nearest_of_256(Colour colour) {
    const auto step = [](int level) { return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40; };
    const int mean = (colour.red + colour.green + colour.blue) / 3;
    const bool is_grey = std::abs(colour.red - mean) < 16 && std::abs(colour.blue - mean) < 16;
    if (is_grey && mean < 243) return 232 + (mean - 3) / 10;
    return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

const Pigment& pigment_of(Paint paint) { return pigments[static_cast<std::size_t>(paint)]; }

int number_of(Paint paint, int colour_count) {
    const Colour colour = pigment_of(paint).colour;
    if (colour_count >= 1 << 24) return colour.red << 16 | colour.green << 8 | colour.blue;
    return colour_count >= 256 ? nearest_of_256(colour) : pigment_of(paint).basic;
}

}  // namespace

ColourPair colours_of(const Patch& patch, int colour_count) {
    if (patch.fill == Paint::none) return {patch.ink ? number_of(*patch.ink, colour_count) : -1, -1};
    const Paint legible = pigment_of(patch.fill).is_dark ? Paint::floor : Paint::none;
    return {number_of(patch.ink.value_or(legible), colour_count), number_of(patch.fill, colour_count)};
}

}  // namespace astar::terminal
