#include "astar/read/syntax/brackets.hpp"

#include <algorithm>
#include <array>

namespace astar::syntax {
namespace {

constexpr std::size_t deepest_literal = 32;

constexpr std::array<bool, 256> shapes_a_literal = [] {
    std::array<bool, 256> shapes{};
    for (const unsigned char byte : std::string_view("([{}])\"';#/")) shapes[byte] = true;
    return shapes;
}();

/// The length of the blank or the comment that `text` begins with. The `#` of `[S, #, .]` is a wall.
std::size_t filling_length(std::string_view text) {
    if (is_space(text.front())) return 1;
    if (text.front() == '\\') return trimmed(text.substr(0, text.substr(0, 80).find('\n'))).size() == 1 ? 1 : 0;
    // Lua's comments. NumPy prints `--` for a masked value.
    if (text.starts_with("-- ") && text.size() > 3 && text[3] >= 'A' && text[3] != ']')
        return std::min(text.find('\n'), text.size());
    if (text.front() != '#' && text.front() != '/') return 0;
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    const bool is_wall = text.size() > 1 && (text[1] == ',' || is_closer(text[1]));
    return (text.front() == '#' && !is_wall) || text.starts_with("//") ? std::min(text.find('\n'), text.size()) : 0;
}

}  // namespace

void skip_filling(std::string_view& text) {
    for (std::size_t length = 0; !text.empty() && (length = filling_length(text)) > 0;) text.remove_prefix(length);
}

std::size_t string_length(std::string_view text) {
    if (text.size() > 2 && text[2] == text.front() && !is_quote(text[1]) && text[1] != '\\' && text[1] != '\n')
        return 3;
    const std::string_view inner = text.substr(1, text.find(text.front(), 1) - 1);
    if (inner.size() + 1 < text.size() && !has_any(inner, "\\\n")) return inner.size() + 2;
    for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text.front()) return at + 1;
    }
    return 0;
}

[[gnu::flatten]] BracketScan scan_brackets(std::string_view text) {
    const auto is_shaping = [](unsigned char byte) { return shapes_a_literal[byte]; };
    std::string open;
    for (std::size_t at = 0;
         (at = std::find_if(text.begin() + at, text.end(), is_shaping) - text.begin()) < text.size();) {
        const char byte = text[at];
        std::size_t length = 1;
        if (is_opener(byte)) {
            if (open.size() == deepest_literal) return {at, false, false, open};
            open += byte == '(' ? ')' : byte == '[' ? ']' : '}';
        } else if (is_closer(byte)) {
            if (byte != open.back()) return {at, false, false, open};
            open.pop_back();
            if (open.empty()) return {at + 1, true};
        } else if (is_quote(byte)) {
            length = string_length(text.substr(at));
            if (length == 0 && !is_name_byte(text[at - 1])) return {at, false, false, open};
        } else if (byte == ';' && open.back() == '}') {
            return {at, false, true};
        } else if (byte == '#' || byte == '/') {
            length = filling_length(text.substr(at));
        }
        at += std::max<std::size_t>(length, 1);
    }
    return {text.size(), false, false, open};
}

std::size_t piece_length(std::string_view text) {
    if (is_opener(text.front())) return scan_brackets(text).length;
    return is_quote(text.front()) ? std::max<std::size_t>(string_length(text), 1) : 1;
}

}  // namespace astar::syntax
