#include "astar/write/picture/font.hpp"

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar {
namespace {

constexpr const char* lettering_fix = "write .svg or .html instead";

double estimated_width(std::string_view text) { return 0.64 * static_cast<double>(display_width(text)); }

}  // namespace
}  // namespace astar

#if ASTAR_WITH_FREETYPE
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <array>
#include <cmath>
#include <memory>
#include <new>

#define ASTAR_EMBED(name, file)                                                                           \
    asm(".pushsection .rodata\n.globl " #name ", " #name "_end\n.hidden " #name ", " #name "_end\n" #name \
        ":\n"                                                                                             \
        ".incbin \"" file "\"\n" #name "_end:\n.popsection")

ASTAR_EMBED(astar_plain_font, ASTAR_FONT);
ASTAR_EMBED(astar_bold_font, ASTAR_BOLD_FONT);
extern "C" const FT_Byte astar_plain_font[], astar_plain_font_end[], astar_bold_font[], astar_bold_font_end[];

namespace astar {
namespace {

class Faces {
public:
    Faces() {
        FT_Library library = nullptr;
        // With a sound font, only memory can fail.
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
        library_.reset(library);
        faces_ = {open(astar_plain_font, astar_plain_font_end), open(astar_bold_font, astar_bold_font_end)};
    }

    /// A face may be used by only one thread at a time.
    static FT_Face get(bool bold) {
        thread_local const Faces faces;
        return faces.faces_[bold ? 1 : 0];
    }

private:
    FT_Face open(const FT_Byte* first, const FT_Byte* end) const {
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library_.get(), first, end - first, 0, &face) != 0) throw std::bad_alloc();
        return face;
    }

    /// It owns the faces.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    std::array<FT_Face, 2> faces_{};
};

/// Hebrew, Arabic and their neighbours run from right to left or join their letters, and FreeType does neither.
bool needs_shaping(char32_t point) {
    return (point >= 0x0590 && point <= 0x08FF) || (point >= 0xFB1D && point <= 0xFDFF) ||
           (point >= 0xFE70 && point <= 0xFEFC);
}

/// Calls `visit(glyph, left)` for each character, and returns the width. Both are for a size of 1.
template <typename Visit>
double set_glyphs(FT_Face face, std::string_view text, const Visit& visit) {
    double left = 0;
    FT_UInt previous = 0;
    for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
        character = first_character(text);
        const FT_UInt glyph = FT_Get_Char_Index(face, first_code_point(character));
        FT_Vector kerning{};
        FT_Fixed advance = 0;
        FT_Get_Kerning(face, previous, glyph, FT_KERNING_UNSCALED, &kerning);
        FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance);
        left += static_cast<double>(kerning.x) / face->units_per_EM;
        visit(glyph, left);
        left += glyph == 0 ? estimated_width(character) : static_cast<double>(advance) / face->units_per_EM;
        previous = glyph;
    }
    return left;
}

}  // namespace

double text_width(std::string_view text, double size, bool bold) {
    return size * set_glyphs(Faces::get(bold), text, [](FT_UInt /*glyph*/, double /*left*/) {});
}

void check_lettering(std::string_view text) {
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
        const char32_t point = first_code_point(rest);
        const auto has = [&](bool bold) { return FT_Get_Char_Index(Faces::get(bold), point) != 0; };
        if (has(false) && has(true) && !needs_shaping(point)) continue;
        throw Error(formatted("'{}' can't be lettered in a PNG or GIF, which {} {} (U+{:04X})", text,
                              needs_shaping(point) ? "can't set the script of" : "has no font with",
                              first_character(rest), static_cast<unsigned>(point)),
                    lettering_fix);
    }
}

void letter_pixels(Point baseline_left, std::string_view text, const Lettering& lettering,
                   const std::function<void(int row, int col, double share)>& cover) {
    check_lettering(text);
    FT_Face face = Faces::get(lettering.bold);
    FT_Set_Char_Size(face, 0, std::lround(64 * lettering.size), 72, 72);
    const auto baseline = static_cast<int>(std::lround(baseline_left.y));
    set_glyphs(face, text, [&](FT_UInt glyph, double left) {
        const double x = baseline_left.x + left * lettering.size;
        FT_Vector within_pixel{std::lround(64 * (x - std::floor(x))), 0};
        FT_Set_Transform(face, nullptr, &within_pixel);
        if (FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0) throw std::bad_alloc();
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        const int top = baseline - face->glyph->bitmap_top;
        const int first = static_cast<int>(std::floor(x)) + face->glyph->bitmap_left;
        for (int row = 0; row < static_cast<int>(bitmap.rows); ++row) {
            for (int col = 0; col < static_cast<int>(bitmap.width); ++col) {
                if (const int ink = bitmap.buffer[row * bitmap.pitch + col]) cover(top + row, first + col, ink / 255.0);
            }
        }
    });
}

}  // namespace astar

#else

namespace astar {

double text_width(std::string_view text, double size, bool bold) {
    return size * estimated_width(text) * (bold ? 1.12 : 1);
}

void check_lettering(std::string_view /*text*/) {
    throw Error("a PNG or GIF can't be lettered, as astar was built without FreeType and the font DejaVu Sans",
                lettering_fix);
}

void letter_pixels(Point /*baseline_left*/, std::string_view text, const Lettering& /*lettering*/,
                   const std::function<void(int row, int col, double share)>& /*cover*/) {
    check_lettering(text);
}

}  // namespace astar

#endif
