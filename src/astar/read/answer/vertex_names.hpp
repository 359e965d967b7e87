#pragma once

#include <string_view>

#include "astar/model/problem.hpp"
#include "astar/read/answer/token.hpp"

namespace astar::answer {

/// Finds a graph's names in an answer.
class VertexNames {
public:
    struct Match {
        std::size_t length = 0;
        Vertex vertex = no_vertex;
    };

    /// The problem must be a graph's.
    explicit VertexNames(const Problem& problem);

    /// The same names, but also found in lower case, upper case or with a capital.
    VertexNames in_any_case() const;

    Vertex find(std::string_view name) const;
    /// A name in quotes, or the longest one with blanks or punctuation, at the beginning of `text`.
    Match match_quoted_or_odd(std::string_view text) const;

    /// Parts `SBG` into its letters.
    void unpack(Tokens& tokens) const;
    /// Where only blanks part a list, `New York` may be one name or two. It is two if it can be, as `solve` writes it,
    /// unless only as one does a route follow the edges.
    void part_at_blanks(Tokens& list, bool is_route) const;

private:
    Match match_quoted(std::string_view text) const;
    bool has_edge(Vertex from, Vertex to) const;

    Problem problem_;
    std::size_t longest_ = 0;
    /// Of the names that are more than one word, as far as they are looked for without quotes.
    std::size_t longest_odd_ = 0;
    bool ignores_case_ = false;
};

}  // namespace astar::answer
