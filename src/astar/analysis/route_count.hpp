#pragma once

#include <string>

#include "astar/model/control.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// How many routes are cheapest, in decimal digits, however many those are. Routes differ in their places, and end at
/// their first goal. Throws `Error` for `Rules::visit_all`, and where a cheapest route can go round a loop of cost 0.
std::string count_cheapest_routes(Problem problem, const Control& control = {});

}  // namespace astar
