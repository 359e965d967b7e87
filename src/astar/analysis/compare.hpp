#pragma once

#include <span>

#include "astar/analysis/audit.hpp"

namespace astar {

/// `problems` must not be empty, and may differ only in their algorithm.
Comparison compare(std::span<const Problem> problems, AuditOptions options = {});

}  // namespace astar
