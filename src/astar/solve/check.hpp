#pragma once

#include "astar/model/problem.hpp"

namespace astar {

/// The problem with its goals in order, as every engine takes it. Throws `Error` if it makes no sense: an end that is
/// off the map or in a wall, a rule out of range, or rules that can't be combined. With `Rules::backward` the start may
/// be `no_vertex`, and without it there may be no goal; the search then goes everywhere that it can.
Problem checked(Problem problem);

}  // namespace astar
