#pragma once

#include <string>
#include <string_view>

namespace astar {

/// The first UTF-8 character of `text`, which must not be empty; a single byte if that is not valid.
std::string_view first_character(std::string_view text);
/// Its number; U+FFFD if it is not valid.
char32_t first_code_point(std::string_view text);
std::size_t character_count(std::string_view text);
/// Terminal columns.
std::size_t display_width(std::string_view text);
/// `text` with blanks added on the right, up to `width` terminal columns.
std::string padded(std::string_view text, std::size_t width);

/// One character. Anything that is not one becomes U+FFFD.
std::string as_utf8(char32_t point);

/// Whether `text` is valid UTF-8 without control characters.
bool is_printable(std::string_view text);
/// `text` with control characters and invalid bytes spelt as `\x1b`, so that a terminal can't act on them.
std::string printable(std::string_view text);

}  // namespace astar
