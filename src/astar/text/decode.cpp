#include "astar/text/decode.hpp"

#include <algorithm>
#include <cstdint>
#include <locale>

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// What a Windows shell's `>` writes. `bytes` begins with its mark. iconv would need its modules beside a static build.
Bytes from_utf16(std::string_view bytes, std::string_view name) {
    const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + high]) << 8 |
                                       static_cast<std::uint8_t>(bytes[at + 1 - high]));
    }
    std::u8string utf8(3 * units.size(), 0);
    std::mbstate_t state{};
    const char16_t* read_to = nullptr;
    char8_t* written_to = nullptr;
    std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, units.data(), units.data() + units.size(), read_to, utf8.data(), utf8.data() + utf8.size(),
             written_to);
    if (read_to != units.data() + units.size() || bytes.size() % 2 != 0) {
        throw Error(formatted("{} is damaged UTF-16", name), "save it again as UTF-8");
    }
    return Bytes(std::string(utf8.data(), written_to));
}

}  // namespace

Bytes as_text(Bytes bytes, std::string_view name) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.view().starts_with("\xFF\xFE") || bytes.view().starts_with("\xFE\xFF")) {
        bytes = from_utf16(bytes.view(), name);
    }
    if (bytes.view().starts_with(utf8_mark)) bytes = bytes.slice(utf8_mark.size());

    const std::string_view opening = bytes.view().substr(0, std::size_t{1} << 16);
    if (opening.find('\0') != std::string_view::npos) {
        throw Error(formatted("{} is not UTF-8 text", name), "save it as plain text in UTF-8");
    }
    if (opening.find('\n') != std::string_view::npos || opening.find('\r') >= opening.size() - 1) return bytes;
    // Spreadsheets on the Mac can still end their lines with CR alone.
    std::string text(bytes.view());
    std::replace(text.begin(), text.end(), '\r', '\n');
    return Bytes(std::move(text));
}

Spot spot_in(std::string_view text, std::string_view part, std::string_view name) {
    const std::string_view before = text.substr(0, static_cast<std::size_t>(part.data() - text.data()));
    const std::size_t line_start = before.rfind('\n') + 1;
    std::string_view rest = text.substr(line_start);
    return {std::string(name), static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
            character_count(before.substr(line_start)) + 1, std::string(take_line(rest))};
}

}  // namespace astar
