#pragma once

#include <string>
#include <string_view>

#include "astar/text/words.hpp"

/// Where the strings, comments and brackets of a program end.
namespace astar::syntax {

constexpr bool is_opener(char byte) { return byte == '(' || byte == '[' || byte == '{'; }
constexpr bool is_closer(char byte) { return byte == ')' || byte == ']' || byte == '}'; }
constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }
constexpr bool is_space(char byte) { return is_blank(byte) || byte == '\n'; }
constexpr bool is_name_byte(char byte) { return is_word_byte(byte) || byte == '_'; }

/// Removes blanks and comments.
void skip_filling(std::string_view& text);

/// The length of the string that `text` begins with; 0 if it does not close on its line.
std::size_t string_length(std::string_view text);

struct BracketScan {
    /// Up to and including the closing bracket, or else up to the fault.
    std::size_t length = 0;
    bool is_closed = false;
    /// Braces round statements hold code.
    bool is_block = false;
    /// The brackets still to be closed, outermost first.
    std::string open;
};

/// `text` must begin with an opening bracket.
BracketScan scan_brackets(std::string_view text);

/// A string, a pair of brackets with all that is in it, or one byte.
std::size_t piece_length(std::string_view text);

}  // namespace astar::syntax
