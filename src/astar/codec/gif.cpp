#include "astar/codec/codecs.hpp"
#include "astar/codec/encode.hpp"

#if ASTAR_WITH_GIF
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "astar/codec/indexed.hpp"

namespace astar {
namespace {

[[noreturn]] void throw_gif_error(int code) {
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
    const char* reason = code == D_GIF_ERR_READ_FAILED ? "it ends too soon" : GifErrorString(code);
    throw codec::damaged("GIF", reason ? reason : "it breaks the format's rules");
}

void check_read(const GifFileType* gif, int result) {
    if (result != GIF_OK) throw_gif_error(gif->Error);
}

int take_gif_bytes(GifFileType* gif, GifByteType* into, int wanted) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t taken = rest.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(wanted));
    rest.remove_prefix(taken);
    return static_cast<int>(taken);
}

/// Reads up to the pixels of the first frame, and returns the index of its transparent colour.
int seek_first_frame(GifFileType* gif) {
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    for (;;) {
        GifRecordType record{};
        check_read(gif, DGifGetRecordType(gif, &record));
        if (record == IMAGE_DESC_RECORD_TYPE) break;
        if (record != EXTENSION_RECORD_TYPE) throw_gif_error(D_GIF_ERR_NO_IMAG_DSCR);

        int function = 0;
        GifByteType* block = nullptr;
        check_read(gif, DGifGetExtension(gif, &function, &block));
        if (block && function == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control);
        while (block) check_read(gif, DGifGetExtensionNext(gif, &block));
    }
    check_read(gif, DGifGetImageHeader(gif));
    return control.TransparentColor;
}

std::vector<int> rows_as_stored(const GifImageDesc& frame) {
    constexpr std::array<std::pair<int, int>, 5> passes{{{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}};
    std::vector<int> rows;
    for (const auto& [first, step] : passes) {
        if (frame.Interlace == (step == 1)) continue;
        for (int row = first; row < frame.Height; row += step) rows.push_back(frame.Top + row);
    }
    return rows;
}

/// Exceptions may not pass through giflib, so its bytes are gathered and drained afterwards.
int gather_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) try {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
} catch (const std::bad_alloc&) {
    return 0;
}

/// With valid frames, only memory can fail.
void check_written(int result) {
    if (result != GIF_OK) throw std::bad_alloc();
}

void put_gif_header(GifFileType* gif, const Image& first) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    EGifSetGifVersion(gif, true);
    check_written(EGifPutScreenDesc(gif, first.width, first.height, 8, 0, nullptr));
    check_written(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    check_written(EGifPutExtensionBlock(gif, looping.size(), looping.data()));
    check_written(EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()));
    check_written(EGifPutExtensionTrailer(gif));
}

void put_gif_frame(GifFileType* gif, codec::IndexedPatch patch, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, codec::IndexedPatch::unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check_written(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::array<GifColorType, 256> colours{};
    std::transform(patch.colours.begin(), patch.colours.end(), colours.begin(), [](Colour colour) {
        return GifColorType{colour.red, colour.green, colour.blue};
    });
    const int bits = GifBitSize(static_cast<int>(patch.colours.size()));
    const ColorMapObject table{1 << bits, bits, false, colours.data()};
    check_written(EGifPutImageDesc(gif, patch.left, patch.top, patch.width, patch.height, false, &table));
    check_written(EGifPutLine(gif, patch.indices.data(), static_cast<int>(patch.indices.size())));
}

}  // namespace

Image codec::decode_gif(std::string_view bytes) {
    int error = 0;
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, take_gif_bytes, &error), close);
    if (!gif) throw_gif_error(error);

    const int transparent = seek_first_frame(gif.get());
    const GifImageDesc& frame = gif->Image;
    const ColorMapObject* colours = frame.ColorMap ? frame.ColorMap : gif->SColorMap;
    if (!colours) throw_gif_error(D_GIF_ERR_NO_COLOR_MAP);
    check_size(frame.Width, frame.Height);

    Image image =
        blank_image(std::max(gif->SWidth, frame.Left + frame.Width), std::max(gif->SHeight, frame.Top + frame.Height));
    std::vector<GifPixelType> line(frame.Width);
    for (const int row : rows_as_stored(frame)) {
        check_read(gif.get(), DGifGetLine(gif.get(), line.data(), frame.Width));
        for (int col = 0; col < frame.Width; ++col) {
            if (line[col] == transparent) continue;
            if (line[col] >= colours->ColorCount) throw_gif_error(D_GIF_ERR_IMAGE_DEFECT);
            const GifColorType colour = colours->Colors[line[col]];
            image.at(row, frame.Left + col) = {colour.Red, colour.Green, colour.Blue};
        }
    }
    return image;
}

void encode_gif(std::size_t frames, const std::function<GifFrame(std::size_t)>& frame, const ByteDrain& drain) {
    std::string bytes;
    const auto close = [](GifFileType* file) { return EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, gather_gif_bytes, nullptr), close);
    if (!gif) throw std::bad_alloc();

    Image shown;
    for (std::size_t index = 0; index < frames; ++index) {
        GifFrame next = frame(index);
        if (index == 0) put_gif_header(gif.get(), next.image);
        put_gif_frame(gif.get(), codec::patch_between(shown, next.image), next.hundredths_of_a_second);
        shown = std::move(next.image);
        drain(bytes);
        bytes.clear();
    }
    check_written(close(gif.release()));
    drain(bytes);
}

}  // namespace astar

#else

namespace astar {

Image codec::decode_gif(std::string_view /*bytes*/) { throw not_built("GIF", "giflib"); }

void encode_gif(std::size_t /*frames*/, const std::function<GifFrame(std::size_t)>& /*frame*/,
                const ByteDrain& /*drain*/) {
    throw codec::not_built("GIF", "giflib");
}

}  // namespace astar

#endif
