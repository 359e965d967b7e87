#pragma once

#include <cstdint>
#include <string_view>

#include "astar/model/error.hpp"
#include "astar/model/image.hpp"

/// What the files of this folder share.
namespace astar::codec {

static_assert(sizeof(Colour) == 4, "the libraries read and write pixels as RGBA bytes");

Image decode_png(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);
Image decode_gif(std::string_view bytes);
Image decode_netpbm(std::string_view bytes);
bool is_netpbm(std::string_view bytes);

/// Throws unless the picture has at least one pixel and is within the limit.
void check_size(std::uint64_t width, std::uint64_t height);
/// Transparent, and checked as above.
Image blank_image(std::uint64_t width, std::uint64_t height);

/// Turns and mirrors the picture as its EXIF block, from the TIFF header on, says that it is to be shown.
void turn_upright(Image& image, std::string_view exif);

Error damaged(std::string_view format, std::string_view reason);
Error not_built(std::string_view format, std::string_view library);

}  // namespace astar::codec
