#include "astar/write/markup.hpp"

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar {

std::string markup_text(std::string_view text) {
    std::string safe;
    for (const char byte : printable(text)) {
        const bool is_special = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
        safe += is_special ? formatted("&#{};", int{byte}) : std::string(1, byte);
        // XML has no way to hold U+FFFE and U+FFFF, so they become U+FFFD.
        if (safe.ends_with("\xEF\xBF\xBE") || safe.ends_with("\xEF\xBF\xBF")) safe.back() = '\xBD';
    }
    return safe;
}

std::string hex_colour(Colour colour) {
    return formatted("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

}  // namespace astar
