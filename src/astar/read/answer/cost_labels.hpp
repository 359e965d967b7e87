#pragma once

#include "astar/read/answer/token.hpp"

namespace astar::answer {

/// Makes `Cost (km): 5`, `cost(S,B,G) = 5`, `Cost: S-B (2) + B-G (3) = 5` and `Final g: 5` as plain as `Cost: 5`.
void simplify_cost_labels(Tokens& line, const Problem& problem);

}  // namespace astar::answer
