#pragma once

#include "astar/model/grid.hpp"

/// The lettering of PNG and GIF files. Capitals take rows 0 to 6, and descenders the rest.
namespace astar {

constexpr int glyph_rows = 9;
constexpr int glyph_cols = 5;

bool has_glyph(char character);
/// False off the glyph too.
bool glyph_has_dot(char character, Square at);

}  // namespace astar
