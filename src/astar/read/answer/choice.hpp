#pragma once

#include <string_view>
#include <vector>

#include "astar/read/answer/contents.hpp"

namespace astar::answer {

struct AnswerSource {
    const Problem& problem;
    const Layout& layout;
    std::string_view text;
    std::string_view file_name;
};

/// Picks out the route, its cost and, if it is wanted, the order of expansion. The likeliest drawing comes first.
/// Throws `Error` if one that is needed is missing, and asks where two lists could be it.
Submission choose(const AnswerSource& source, const Contents& contents, std::vector<DrawnRoute> drawings,
                  bool wants_order);

}  // namespace astar::answer
