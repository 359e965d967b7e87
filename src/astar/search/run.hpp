#pragma once

#include <vector>

#include "astar/model/comparison.hpp"
#include "astar/model/control.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

/// Ways to run the textbook loop on a problem from beginning to end.
namespace astar::plain {

/// Throws `Error` if `Rules::most_expanded` cuts it off.
Outcome search(const Problem& problem, const Control& control = {});

/// Reports where `search` would throw.
MeasuredOutcome measure(const Problem& problem, const Control& control = {});

/// Throws `Error` past `limits::recorded_nodes`. A search cut off by `Rules::most_expanded` is recorded that far.
Recording record(const Problem& problem, bool with_refusals, const Control& control = {});

/// The places in the order of their expansion. Much lighter than a recording, and without its limit.
ExpansionOrder expansion_order(const Problem& problem, const Control& control = {});

/// `problem` must have no end to stop at.
Distances distances(const Problem& problem, const Reach& reach, const Control& control = {});
Recording record_distances(const Problem& problem, const Reach& reach, const Control& control = {});

}  // namespace astar::plain
