#pragma once

#include "astar/model/comparison.hpp"
#include "astar/model/control.hpp"
#include "astar/model/problem.hpp"

namespace astar {

struct AuditOptions {
    /// Whether every fault is wanted, and not only one of each kind.
    bool lists_all = false;
    /// Whether to judge h as it was before a cost under 1 scaled it down.
    bool is_unscaled = false;
    Control control{};
};

/// Judges h, with its weight, at every place. Turn costs and `Rules::visit_all` are set aside.
Audit audit_estimate(Problem problem, const AuditOptions& options = {});

}  // namespace astar
