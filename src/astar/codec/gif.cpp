#include "astar/codec/codecs.hpp"

#if ASTAR_WITH_GIF
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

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

}  // namespace astar

#else

namespace astar {

Image codec::decode_gif(std::string_view /*bytes*/) { throw not_built("GIF", "giflib"); }

}  // namespace astar

#endif
