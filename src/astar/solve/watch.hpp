#pragma once

#include <vector>

#include "astar/model/comparison.hpp"
#include "astar/model/control.hpp"
#include "astar/model/distances.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

/// Searches that say more than their result.
namespace astar {

/// Reports where `solve` would throw for `Rules::most_expanded`.
MeasuredOutcome measure(const Problem& problem, const Control& control = {});

enum class Refusals { left_out, kept };

/// Throws `Error` past `limits::recorded_nodes`. A search cut off by `Rules::most_expanded` is recorded that far.
Recording record(const Problem& problem, Refusals refusals = Refusals::left_out, const Control& control = {});

/// The search behind `distances`.
Recording record_distances(const Problem& problem, const Reach& reach, const Control& control = {});

/// The places in the order of their expansion. Much lighter than a recording, and without its limit.
ExpansionOrder expansion_order(const Problem& problem, const Control& control = {});

}  // namespace astar
