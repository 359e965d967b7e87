#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace astar {

constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
/// A digit, an ASCII letter or part of a character beyond ASCII.
constexpr bool is_word_byte(char byte) {
    return is_digit(byte) || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z') || (byte & 0x80) != 0;
}

/// Without blanks, tabs and carriage returns at either end.
inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

/// Whether `text` has one of these bytes. On a long text it is many times quicker than `find_first_of`.
bool has_any(std::string_view text, std::string_view bytes);

/// As `std::count`, but many times quicker on a long text.
std::size_t count_of(char byte, std::string_view text);

/// Whether every byte is a printable ASCII character or a blank.
bool is_plain_ascii(std::string_view text);
/// Removes the first line from `text` and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);
/// Removes the first run of non-blanks from `text` and returns it; empty at the end.
inline std::string_view take_word(std::string_view& text) {
    const char* first = text.begin();
    while (first != text.end() && is_blank(*first)) ++first;
    const char* last = first;
    while (last != text.end() && !is_blank(*last)) ++last;
    text = {last, text.end()};
    return {first, last};
}
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> parts, std::string_view separator);
/// ASCII letters only.
std::string lower_case(std::string_view text);
/// Whether `word` is one of the blank-separated, lower-case `choices`, letter case aside.
bool is_one_of(std::string_view word, std::string_view choices);
/// Empty unless all of `text` is a decimal whole number that fits.
std::optional<std::int64_t> parse_whole(std::string_view text);
/// `text` as one word of a shell command, quoted only if it needs to be.
std::string shell_word(std::string_view text);

/// The candidate that takes the fewest edits to spell `word`, letter case aside. Null if none comes close.
const std::string* nearest_spelling(std::string_view word, std::span<const std::string> candidates);
/// "; did you mean X?" for that candidate, or nothing. `prefix` goes before it.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates, std::string_view prefix = {});

}  // namespace astar
