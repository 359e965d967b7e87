#include <memory>
#include <string>
#include <utility>

#include "astar/codec/codecs.hpp"

#if ASTAR_WITH_EXIF
#include <libexif/exif-data.h>
#endif

namespace astar::codec {
namespace {

/// From 1, upright, to 8.
int orientation_in([[maybe_unused]] std::string_view exif) {
#if ASTAR_WITH_EXIF
    const std::string block = std::string("Exif\0\0", 6).append(exif);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
#else
    throw not_built("EXIF", "libexif");
#endif
}

template <typename Pixel>
void reorient(std::vector<Pixel>& pixels, std::size_t width, std::size_t height, int orientation) {
    if (pixels.empty()) return;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    std::vector<Pixel> shown(pixels.size());
    for (std::size_t row = 0; row < height; ++row) {
        for (std::size_t col = 0; col < width; ++col) {
            const std::size_t stored =
                (from_bottom ? height - 1 - row : row) * width + (from_right ? width - 1 - col : col);
            shown[orientation >= 5 ? col * height + row : row * width + col] = pixels[stored];
        }
    }
    pixels = std::move(shown);
}

}  // namespace

void turn_upright(Image& image, std::string_view exif) {
    const int orientation = exif.empty() ? 1 : orientation_in(exif);
    if (orientation < 2 || orientation > 8) return;
    reorient(image.pixels, image.width, image.height, orientation);
    reorient(image.stored_greys, image.width, image.height, orientation);
    if (orientation >= 5) std::swap(image.width, image.height);
}

}  // namespace astar::codec
