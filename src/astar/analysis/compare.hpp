#pragma once

#include <span>

#include "astar/model/comparison.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// Judges h, with its weight, at every place. Turn costs and `Rules::visit_all` are set aside.
Audit audit_estimate(const Problem& problem);

/// `problems` must not be empty, and may differ only in their algorithm.
Comparison compare(std::span<const Problem> problems);

}  // namespace astar
