#include "astar/codec/codecs.hpp"

#if ASTAR_WITH_PNG
#include <png.h>

#include <memory>

namespace astar {

Image codec::decode_png(std::string_view bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, png_image_free);
    if (!png_image_begin_read_from_memory(&png, bytes.data(), bytes.size())) throw damaged("PNG", png.message);

    Image image = blank_image(png.width, png.height);
    png.format = PNG_FORMAT_RGBA;
    // Otherwise 16-bit samples are taken for linear light, and every grey comes out paler.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr)) throw damaged("PNG", png.message);
    return image;
}

}  // namespace astar

#else

namespace astar {

Image codec::decode_png(std::string_view /*bytes*/) { throw not_built("PNG", "libpng"); }

}  // namespace astar

#endif
