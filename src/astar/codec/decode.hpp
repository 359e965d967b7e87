#pragma once

#include <string_view>

#include "astar/model/image.hpp"

namespace astar {

/// Whether the bytes begin as a PNG, JPEG, GIF or Netpbm file does.
bool is_image(std::string_view bytes);

/// The first frame of such a file. Throws `Error` if it is damaged, has more than `limits::pixels`, or needs a library
/// that this build lacks.
Image decode_image(std::string_view bytes);

}  // namespace astar
