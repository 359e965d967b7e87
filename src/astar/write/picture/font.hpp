#pragma once

#include <functional>
#include <string_view>

#include "astar/model/image.hpp"
#include "astar/write/picture/point.hpp"

/// DejaVu Sans, through FreeType. A build without them estimates widths, and can't letter pixels.
namespace astar {

/// The height of a capital, for a size of 1.
constexpr double capital_height = 0.73;

struct Lettering {
    double size = 0;
    Colour colour;
    bool bold = false;
};

/// A character that the font lacks gets about the room that a viewer's own font will need.
double text_width(std::string_view text, double size, bool bold = false);

/// Throws `Error` unless `letter_pixels` would draw all of `text` as it should look.
void check_lettering(std::string_view text);

/// Calls `cover` for each pixel that the text touches, with the share of it that is inked. Throws as above.
void letter_pixels(Point baseline_left, std::string_view text, const Lettering& lettering,
                   const std::function<void(int row, int col, double share)>& cover);

}  // namespace astar
