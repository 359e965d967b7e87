#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "astar/model/grid.hpp"
#include "astar/read/answer/vocabulary.hpp"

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

/// From the beginning of one token to the end of a later one.
inline std::string_view text_between(const Token& first, const Token& last) {
    return {first.text.data(), last.text.data() + last.text.size()};
}

}  // namespace astar::answer
