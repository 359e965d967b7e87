#pragma once

#include <vector>

#include "astar/model/comparison.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

/// Ways to run the textbook loop on a problem from beginning to end.
namespace astar {

/// Where a tree search stops if `Rules::max_expanded` is empty.
constexpr std::uint64_t default_tree_expansions = 1'000'000;

/// Throws `Error` if `Rules::max_expanded` cuts it off.
Outcome search(const Problem& problem);

/// Reports where `search` would throw.
MeasuredOutcome measure(const Problem& problem);

/// Throws `Error` past `limits::recorded_nodes`. A search cut off by `Rules::max_expanded` is recorded that far.
Recording record(const Problem& problem);

/// The places in the order of their expansion. Much lighter than a recording, and without its limit.
std::vector<Vertex> expansion_order(const Problem& problem);

/// With `Rules::backward`, from every place to its nearest goal instead.
Distances distances(const Problem& problem);

/// The cheapest cost from every place to where the search would end, turn costs aside: what h estimates.
Distances remaining_costs(Problem problem);

}  // namespace astar
