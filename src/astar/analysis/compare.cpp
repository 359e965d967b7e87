#include "astar/analysis/compare.hpp"

#include "astar/map/units.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"

namespace astar {
namespace {

std::optional<Cost> optimal_cost(Problem problem, std::span<const Comparison::Row> rows, const Control& control) {
    for (const Comparison::Row& row : rows) {
        const bool is_sure = facts_of(row.algorithm).promise == Promise::cheapest && !row.measured.gave_up;
        if (is_sure && problem.rules.goal_test == GoalTest::expanded) return row.measured.outcome.cost;
    }
    const bool may_end_in_a_wall = problem.rules.nearest;
    problem.rules = problem.rules.cheapest();
    problem.rules.nearest = may_end_in_a_wall;
    return solve(problem, {.with_rival = false, .control = control}).chosen.cost;
}

}  // namespace

Comparison compare(std::span<const Problem> problems, AuditOptions options) {
    Comparison comparison;
    for (const Problem& problem : problems) {
        comparison.rows.push_back({problem.rules.algorithm, measure(problem, options.control)});
    }
    const Problem& problem = problems.front();
    comparison.optimal_cost = optimal_cost(problem, comparison.rows, options.control);
    comparison.lists_all_faults = options.lists_all;
    comparison.audit = audit_estimate(problem, options);
    if (is_estimate_scaled(problem) && problem.grid()->cheapest() > Decimal{}) {
        options.is_unscaled = true;
        comparison.unscaled_audit = audit_estimate(problem, options);
    }
    return comparison;
}

}  // namespace astar
