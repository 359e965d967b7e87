#pragma once

#include <string>
#include <string_view>

#include "astar/model/image.hpp"

namespace astar {

/// `text` as the content of an XML or HTML element or attribute. Control characters are spelt out.
std::string markup_text(std::string_view text);

/// `#d55e00`, without the alpha.
std::string hex_colour(Colour colour);

}  // namespace astar
