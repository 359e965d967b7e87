#pragma once

#include <vector>

#include "astar/read/answer/contents.hpp"

namespace astar::answer {

/// The numbers of an answer that are about its route, and not about a step or some other list. `route` and `order` are
/// the listings that count, if there are any.
std::vector<ClaimedCost> claimed_costs(const Contents& contents, const Listing* route, const Listing* order,
                                       bool denies_route);

}  // namespace astar::answer
