#pragma once

#include <cstddef>

#include "astar/read/answer/token.hpp"

namespace astar::answer {

/// Items that follow one another in a line.
struct Run {
    /// With any stray words and numbers among them, but without what is only noted of each: `S (f=5)`, `('S', 0)`.
    Tokens items;
    /// The first token after them.
    std::size_t end = 0;
};

/// `tokens[first]` must be an item.
Run run_from(const Tokens& tokens, std::size_t first);

/// The end of the words from `first` on that are no items.
std::size_t end_of_phrase(const Tokens& tokens, std::size_t first);
/// Whether those words are a remark or a label, and not the names of places that don't exist.
bool is_remark(const Tokens& tokens, std::size_t first, std::size_t end);

/// Reads `S to B to G` and `right, then down` as lists, and under the heading of a route also `S to B`.
void drop_linking_words(Tokens& tokens, bool is_under_route);

}  // namespace astar::answer
