#include "terminal/colours.hpp"

#include <array>

#include "astar/write/palette.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar::terminal {
namespace {

enum Basic { black, red, green, yellow, blue, magenta, cyan, white };

/// The stand-ins are chosen, not computed: the nearest of eight colours would be the same for several paints, and the
/// nearest of xterm's 256 would make rough ground pink and the floor vanish on a white terminal.
struct Pigment {
    Colour colour;
    int of_256 = 0;
    Basic basic = black;
    bool is_dark = false;
};

/// Indexed by `Paint`. The place of `none` holds the ink.
constexpr auto pigments = std::to_array<Pigment>({{palette::ink, 234, black},
                                                  {palette::floor, 255, white},
                                                  {palette::ground_ramp[1], 223, white},
                                                  {palette::rough, 180, white},
                                                  {palette::ground_ramp[3], 137, white},
                                                  {palette::wall, 239, black, true},
                                                  {palette::dropped, 251, white},
                                                  {palette::closed_backward, 158, cyan},
                                                  {palette::closed, 153, cyan},
                                                  {palette::open_backward, 215, yellow},
                                                  {palette::open, 227, yellow},
                                                  {palette::route, 166, red, true},
                                                  {palette::current, 175, magenta},
                                                  {palette::goal, 25, blue, true},
                                                  {palette::start, 29, green, true}});
static_assert(pigments.size() == static_cast<std::size_t>(Paint::start) + 1);

const Pigment& pigment_of(Paint paint) { return pigments[static_cast<std::size_t>(paint)]; }

int number_of(Paint paint, int colour_count) {
    const Colour colour = pigment_of(paint).colour;
    if (colour_count >= 1 << 24) return colour.red << 16 | colour.green << 8 | colour.blue;
    return colour_count >= 256 ? pigment_of(paint).of_256 : pigment_of(paint).basic;
}

}  // namespace

ColourPair colours_of(const TextPatch& patch, int colour_count) {
    if (patch.fill == Paint::none) return {patch.ink ? number_of(*patch.ink, colour_count) : -1, -1};
    const Paint legible = pigment_of(patch.fill).is_dark ? Paint::floor : Paint::none;
    return {number_of(patch.ink.value_or(legible), colour_count), number_of(patch.fill, colour_count)};
}

}  // namespace astar::terminal
