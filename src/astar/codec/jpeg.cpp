#include "astar/codec/codecs.hpp"

#if ASTAR_WITH_JPEG
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

// These two need <cstdio> before them, and this order.
#include <jpeglib.h>

#include <jerror.h>

namespace astar {
namespace {

/// libjpeg reports an error by never returning, so all that needs releasing lives here, outside the jump.
class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = on_message;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    void read(std::string_view bytes, Image& image) {
        if (setjmp(escape_) != 0) throw_last_error();
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, UINT16_MAX);
        jpeg_read_header(&jpeg_, TRUE);
        image = codec::blank_image(jpeg_.image_width, jpeg_.image_height);

        const bool is_ink = jpeg_.out_color_space == JCS_CMYK;
        if (!is_ink) jpeg_.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg_);
        for (int row = 0; row < image.height; ++row) {
            auto* samples = reinterpret_cast<JSAMPROW>(&image.at(row, 0));
            jpeg_read_scanlines(&jpeg_, &samples, 1);
        }
        if (is_ink) turn_ink_to_light(image);
        codec::turn_upright(image, exif_block());
    }

private:
    std::string_view exif_block() const {
        constexpr std::string_view label("Exif\0\0", 6);
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const std::string_view block(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (block.starts_with(label)) return block.substr(label.size());
        }
        return {};
    }

    [[noreturn]] static void give_up(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->escape_, 1);
    }

    /// libjpeg only warns when pixels are missing or wrong, and makes some up. They would be read as walls.
    static void on_message(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        const bool is_harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                                 code == JWRN_NOT_SEQUENTIAL;
        if (level < 0 && !is_harmless) give_up(jpeg);
    }

    [[noreturn]] void throw_last_error() {
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
        throw codec::damaged("JPEG", message.data());
    }

    /// CMYK files hold each ink inverted, as Adobe's programs write it.
    static void turn_ink_to_light(Image& image) {
        for (Colour& pixel : image.pixels) {
            const auto dimmed = [&](int light) { return static_cast<std::uint8_t>(light * pixel.alpha / 255); };
            pixel = {dimmed(pixel.red), dimmed(pixel.green), dimmed(pixel.blue)};
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
};

}  // namespace

Image codec::decode_jpeg(std::string_view bytes) {
    Image image;
    JpegReader().read(bytes, image);
    return image;
}

}  // namespace astar

#else

namespace astar {

Image codec::decode_jpeg(std::string_view /*bytes*/) { throw not_built("JPEG", "libjpeg-turbo"); }

}  // namespace astar

#endif
