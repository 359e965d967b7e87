#include "astar/codec/codecs.hpp"
#include "astar/codec/encode.hpp"

#if ASTAR_WITH_PNG
#include <png.h>

#include <memory>
#include <new>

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

void encode_png(const Image& image, const ByteDrain& drain) {
    constexpr std::size_t pixels_worth_packing_well = 1 << 22;
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = image.pixels.size() > pixels_worth_packing_well ? PNG_IMAGE_FLAG_FAST : 0U};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    // Left unfilled, so that only the part that is used takes up memory.
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);
    // With a valid picture and room for the worst case, only memory can fail.
    if (!png_image_write_to_memory(&png, bytes.get(), &size, 0, image.pixels.data(), 0, nullptr))
        throw std::bad_alloc();
    drain({bytes.get(), size});
}

}  // namespace astar

#else

namespace astar {

Image codec::decode_png(std::string_view /*bytes*/) { throw not_built("PNG", "libpng"); }

void encode_png(const Image& /*image*/, const ByteDrain& /*drain*/) { throw codec::not_built("PNG", "libpng"); }

}  // namespace astar

#endif
