#include "astar/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>
#include <locale>

#include "astar/text/format.hpp"

namespace astar {
namespace {

struct Character {
    std::size_t bytes = 1;
    std::size_t width = 1;
    bool is_printable = false;
    char32_t point = 0xFFFD;
};

/// Asks the C library, in a locale of its own so that the user's settings change nothing.
Character decode(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) return {1, 1, first >= ' ' && first != 0x7F, first};

    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    wchar_t point = 0;
    std::mbstate_t state{};
    const std::size_t bytes = std::mbrtowc(&point, text.data(), text.size(), &state);
    const int width = wcwidth(point);
    uselocale(before);
    if (bytes > text.size() || point > 0x10FFFF) return {};
    return {bytes, width < 0 ? 1 : static_cast<std::size_t>(width), point >= 0xA0, static_cast<char32_t>(point)};
}

template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const Character character = decode(text);
        visit(text.substr(0, character.bytes), character);
        text.remove_prefix(character.bytes);
    }
}

}  // namespace

std::string_view first_character(std::string_view text) { return text.substr(0, decode(text).bytes); }

char32_t first_code_point(std::string_view text) { return decode(text).point; }

std::size_t character_count(std::string_view text) {
    std::size_t count = 0;
    for_each_character(text, [&](std::string_view, Character) { ++count; });
    return count;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for_each_character(text, [&](std::string_view, Character character) { width += character.width; });
    return width;
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string as_utf8(char32_t point) {
    std::array<char8_t, 4> bytes{};
    std::mbstate_t state{};
    const char32_t* read_to = nullptr;
    char8_t* written_to = nullptr;
    const auto result =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
            .out(state, &point, &point + 1, read_to, bytes.data(), bytes.data() + bytes.size(), written_to);
    const bool is_surrogate = (point & ~0x7FFU) == 0xD800;
    return result == std::codecvt_base::ok && !is_surrogate ? std::string(bytes.data(), written_to) : "\uFFFD";
}

bool is_printable(std::string_view text) {
    bool all = true;
    for_each_character(text, [&](std::string_view, Character character) { all = all && character.is_printable; });
    return all;
}

std::string printable(std::string_view text) {
    std::string safe;
    for_each_character(text, [&](std::string_view bytes, Character character) {
        if (character.is_printable) {
            safe += bytes;
        } else {
            for (const char byte : bytes) safe += formatted("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    });
    return safe;
}

}  // namespace astar
