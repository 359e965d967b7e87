#pragma once

#include <span>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

/// The order in which a cheapest route from the start of `space` visits all `goals`, as indices into them. It takes one
/// search from the start and one from each goal, and then Held and Karp's table of the sets of goals. Where no route
/// visits them all, any order. Throws `Error` for too many goals.
std::vector<std::size_t> cheapest_tour_order(const Space& space, std::span<const Vertex> goals, const Control& control);

}  // namespace astar
