#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "astar/model/problem.hpp"
#include "astar/read/answer/vocabulary.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {

/// What stands between two tokens. Of several things, the last of these counts.
enum class Joint : std::uint8_t { blank, comma, stop, arrow, back_arrow };

/// A piece of an answer. Punctuation makes no tokens, but is noted in the one that follows it.
struct Token {
    enum class Kind : std::uint8_t {
        word,
        number,
        /// `:` or `=`.
        sign,
        square,
        /// One step or several: `up`, `RRD`.
        directions
    };

    std::string_view text;
    /// For a word or a number that names a vertex.
    Vertex vertex = no_vertex;
    Square square{};
    Senses senses = 0;
    /// How many brackets are around it, and the fewest that there were since the token before.
    int depth = 0;
    int least_depth = 0;
    Kind kind = Kind::word;
    Joint joint = Joint::blank;
    bool is_quoted = false;

    bool is_item() const { return vertex != no_vertex || kind == Kind::square || kind == Kind::directions; }
    bool is_prose() const { return kind == Kind::word && !is_item(); }
    bool means(Senses any) const { return (senses & any) != 0; }
};

using Tokens = std::vector<Token>;

/// Not of arrows, dashes, boxes and emoji, which begin with the bytes E2, EF or F0.
constexpr bool is_name_byte(char byte) {
    return byte == '_' || (is_word_byte(byte) && byte != '\xE2' && byte != '\xEF' && byte != '\xF0');
}

/// `no_vertex` for directions, and for a place that the map lacks.
inline Vertex place_of(const Token& item, const Problem& problem) {
    const bool is_square = item.kind == Token::Kind::square && problem.grid()->contains(item.square);
    return is_square ? problem.grid()->vertex(item.square) : item.vertex;
}

/// From the beginning of one token to the end of a later one.
inline std::string_view text_between(const Token& first, const Token& last) {
    return {first.text.data(), last.text.data() + last.text.size()};
}

}  // namespace astar::answer
