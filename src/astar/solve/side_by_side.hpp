#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

namespace astar {

/// How many steps a search without a closed list gets beside others, if none of those takes more.
constexpr std::size_t steps_beside_others = 2'000;

/// Records searches that are to be shown in step. One without a closed list may take millions of steps where the others
/// take hundreds, so among several it is cut off: see `is_cut_off`.
///
/// `check` is given the number of entries so far after each search, and may throw. So does `record`.
std::vector<Recording> record_side_by_side(std::span<const Problem> problems, const Control& control = {},
                                           const std::function<void(std::size_t entries)>& check = {});

}  // namespace astar
