#pragma once

#include <memory>

#include "astar/search/spaces/space.hpp"

namespace astar {

/// The problem's space, but one in which a route through every goal may take them in any order. It has no h.
std::unique_ptr<Space> make_walking_space(const Problem& problem);

}  // namespace astar
