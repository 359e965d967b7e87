#include "astar/analysis/compare.hpp"

#include <algorithm>
#include <numeric>

#include "astar/map/units.hpp"
#include "astar/search/spaces/space.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"

namespace astar {
namespace {

/// Of several faults, each finder names the one nearest a goal, which is the easiest to check by hand.
class Auditor {
public:
    /// h is divided by `scale`.
    Auditor(Problem problem, Decimal scale) : problem_(std::move(problem)) {
        problem_.rules.turn_cost = {};
        problem_.rules.visit_all = false;
        space_ = make_space(problem_);
        divisor_ = as_ratio(scale).numerator;
        factor_ = as_ratio(scale).denominator;
    }

    Audit audit() const {
        Audit audit{std::nullopt, find_drop()};
        // A consistent h that is 0 at the goals is admissible, which saves a search.
        const auto is_estimated = [&](Vertex goal) { return space_->is_goal(goal) && h(goal) > 0; };
        if (audit.drop || std::any_of(problem_.goals.begin(), problem_.goals.end(), is_estimated)) {
            audit.overestimate = find_overestimate();
        }
        return audit;
    }

private:
    Ticks h(State state) const {
        const Ticks scaled = space_->estimate(state);
        return factor_ == 1 ? scaled : checked_product(scaled / divisor_, factor_);
    }
    Cost cost(Ticks ticks) const { return Cost(ticks, space_->unit()); }

    std::optional<Audit::Drop> find_drop() const {
        std::optional<Audit::Drop> drop;
        std::vector<Move> moves;
        for (State from = 0; from < problem_.size(); ++from) {
            if (!space_->exists(from)) continue;
            const Ticks here = h(from);
            if (drop && here >= drop->h_from.ticks()) continue;
            space_->successors(from, moves);
            const auto move = std::find_if(moves.begin(), moves.end(),
                                           [&](const Move& step) { return here > step.cost + h(step.to); });
            if (move != moves.end()) drop = {from, move->to, cost(here), cost(move->cost), cost(h(move->to))};
        }
        return drop;
    }

    std::optional<Audit::Overestimate> find_overestimate() const {
        const Distances remaining = remaining_costs(problem_);
        std::optional<Audit::Overestimate> found;
        for (Vertex place = 0; place < problem_.size(); ++place) {
            const std::optional<Cost> cheapest = remaining.to(place);
            if (!cheapest || (found && *cheapest >= found->cheapest)) continue;
            if (cost(h(place)) > *cheapest) found = {place, cost(h(place)), *cheapest};
        }
        return found;
    }

    Problem problem_;
    std::unique_ptr<Space> space_;
    Ticks divisor_ = 1;
    Ticks factor_ = 1;
};

std::optional<Cost> optimal_cost(Problem problem, std::span<const Comparison::Row> rows) {
    for (const Comparison::Row& row : rows) {
        if (row.algorithm == Algorithm::dijkstra && !row.measured.gave_up) return row.measured.outcome.cost;
    }
    problem.rules = problem.rules.cheapest();
    return solve(problem, {.with_rival = false}).chosen.cost;
}

}  // namespace

Audit audit_estimate(const Problem& problem) { return Auditor(problem, Decimal::whole(1)).audit(); }

Comparison compare(std::span<const Problem> problems) {
    Comparison comparison;
    for (const Problem& problem : problems) comparison.rows.push_back({problem.rules.algorithm, measure(problem)});
    const Problem& problem = problems.front();
    comparison.optimal_cost = optimal_cost(problem, comparison.rows);
    comparison.audit = audit_estimate(problem);
    if (is_estimate_scaled(problem) && problem.grid()->cheapest() > Decimal{}) {
        comparison.unscaled_audit = Auditor(problem, estimate_scale(*problem.grid())).audit();
    }
    return comparison;
}

}  // namespace astar
