#pragma once

#include <span>
#include <vector>

#include "astar/model/layout.hpp"
#include "astar/read/answer/token.hpp"

/// Squares and directions in an answer.
namespace astar::answer {

/// Turns pairs of numbers into squares or, in a line without any, words such as `up` and `RRD` into directions.
void find_grid_items(Tokens& tokens, const Layout& layout, bool diagonals);

/// The squares from `start` on that tokens of directions lead to.
std::vector<Square> follow_directions(std::span<const Token> directions, Square start, bool diagonals);

}  // namespace astar::answer
