#include "astar/codec/codecs.hpp"
#include "astar/codec/encode.hpp"

#if ASTAR_WITH_PNG
#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <new>
#include <vector>

namespace astar {
namespace {

/// Uses libpng's classic interface, which leaves the samples as they were stored: a map's greys are data, not light.
/// An error is a jump, so all that needs releasing lives here, outside it.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, give_up, [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read(Image& image) {
        if (info_ == nullptr) throw std::bad_alloc();
        if (setjmp(png_jmpbuf(png_)) != 0) throw codec::damaged("PNG", message_.data());
        png_set_read_fn(png_, this, take_bytes);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_read_info(png_, info_);
        check_room();
        image = codec::blank_image(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        png_set_expand(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, UINT16_MAX, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);

        // The passes of an interlaced file add to rows that must still be there.
        const std::size_t row_bytes = png_get_rowbytes(png_, info_);
        const bool is_deep = png_get_bit_depth(png_, info_) == 16;
        if (is_deep) deep_rows_.resize(row_bytes * (passes > 1 ? image.height : 1));
        for (int pass = 1; pass <= passes; ++pass) {
            for (int row = 0; row < image.height; ++row) {
                png_bytep samples = is_deep ? &deep_rows_[passes > 1 ? row * row_bytes : 0] : &image.at(row, 0).red;
                png_read_row(png_, samples, nullptr);
                if (is_deep && pass == passes) take_deep_row(samples, row, image);
            }
        }
        png_uint_32 exif_bytes = 0;
        png_bytep exif = nullptr;
        if (png_get_eXIf_1(png_, info_, &exif_bytes, &exif) != 0) {
            codec::turn_upright(image, {reinterpret_cast<const char*>(exif), exif_bytes});
        }
    }

private:
    [[noreturn]] static void give_up(png_structp png, png_const_charp message) {
        auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
        std::snprintf(kept.data(), kept.size(), "%s", message);
        png_longjmp(png, 1);
    }

    static void take_bytes(png_structp png, png_bytep into, std::size_t wanted) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (rest.size() < wanted) png_error(png, "it ends too soon");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), wanted));
    }

    /// So that a few bytes can't claim a gigabyte: deflate packs no tighter than 1032 to 1.
    void check_room() const {
        const std::size_t rows = png_get_image_height(png_, info_);
        codec::check_size(png_get_image_width(png_, info_), rows);
        if (png_get_rowbytes(png_, info_) * rows / 1032 > rest_.size()) throw codec::damaged("PNG", "it ends too soon");
    }

    static void take_deep_row(png_const_bytep samples, int row, Image& image) {
        image.white = UINT16_MAX;
        for (int col = 0; col < image.width; ++col, samples += 8) {
            const auto sample = [&](std::size_t channel) {
                return samples[2 * channel] << 8 | samples[2 * channel + 1];
            };
            const auto shallow = [&](std::size_t channel) {
                return static_cast<std::uint8_t>((sample(channel) + 128) / 257);
            };
            image.at(row, col) = {shallow(0), shallow(1), shallow(2), shallow(3)};
            image.stored_greys.push_back(static_cast<std::uint16_t>(grey_of(sample(0), sample(1), sample(2))));
        }
    }

    std::string_view rest_;
    std::array<char, 200> message_{};
    png_structp png_;
    png_infop info_;
    std::vector<png_byte> deep_rows_;
};

}  // namespace

Image codec::decode_png(std::string_view bytes) {
    Image image;
    PngReader(bytes).read(image);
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
