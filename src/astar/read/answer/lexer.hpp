#pragma once

#include <string_view>
#include <vector>

#include "astar/read/answer/token.hpp"
#include "astar/read/answer/vertex_names.hpp"

namespace astar::answer {

/// The lines of `text`, except that a list in brackets stays whole.
std::vector<std::string_view> logical_lines(std::string_view text);

/// The words, numbers and signs of a line, without its numbering and without wrappers such as `np.int64(0)`.
/// `names` is null on a grid.
Tokens lex(std::string_view line, const VertexNames* names);

}  // namespace astar::answer
