#include "astar/analysis/audit.hpp"

#include <algorithm>

#include "astar/map/grid_estimate.hpp"
#include "astar/search/spaces/space.hpp"
#include "astar/solve/distances.hpp"

namespace astar {
namespace {

class Auditor {
public:
    Auditor(const Problem& problem, const AuditOptions& options)
        : problem_(problem), options_(options), space_(make_space(problem)) {
        if (options.is_unscaled) scale_ = as_ratio(estimate_scale(*problem.grid()));
    }

    Audit audit() const {
        Audit audit;
        if (problem_.grid() && no_step_can_drop()) return audit;
        audit.drops = find_drops();
        // A consistent h that is 0 at the goals is admissible, which saves a search.
        const auto is_estimated = [&](Vertex goal) { return space_->is_goal(goal) && h(goal) > 0; };
        if (!audit.drops.empty() || std::any_of(problem_.goals.begin(), problem_.goals.end(), is_estimated)) {
            audit.overestimates = find_overestimates();
        }
        return audit;
    }

private:
    Ticks unscaled(Ticks ticks) const {
        return options_.is_unscaled ? checked_product(ticks / scale_.numerator, scale_.denominator) : ticks;
    }
    Ticks h(State state) const { return unscaled(space_->estimate(state)); }
    Cost cost(Ticks ticks) const { return {ticks, space_->unit()}; }

    /// A grid's h is a distance, so it changes in one step by no more than that step's own distance.
    bool no_step_can_drop() const {
        const Steps steps(*problem_.grid(), problem_.rules);
        const Units units(steps, problem_.rules);
        const GridEstimate estimate(steps.grid(), problem_.rules, units, {});
        const auto is_covered = [&](Square step, Ticks per_grain) {
            return unscaled(estimate.between({}, step)) <= per_grain * steps.least_grains();
        };
        return is_covered({0, 1}, units.straight_grain()) &&
               (!problem_.rules.diagonals || is_covered({1, 1}, units.diagonal_grain()));
    }

    /// Adds a fault to a list, or where only one is wanted, keeps it if it is the nearest to a goal so far.
    template <typename Fault>
    void keep(std::vector<Fault>& faults, const Fault& fault, Cost Fault::*distance) const {
        if (faults.empty() || options_.lists_all) {
            faults.push_back(fault);
        } else if (fault.*distance < faults[0].*distance) {
            faults[0] = fault;
        }
    }

    std::vector<Audit::Drop> find_drops() const {
        std::vector<Audit::Drop> drops;
        std::vector<Move> moves;
        for (State from = 0; from < problem_.size(); ++from) {
            if (from % 4096 == 0) options_.control.report(0);
            if (!space_->exists(from)) continue;
            const Ticks here = h(from);
            if (!options_.lists_all && !drops.empty() && here >= drops[0].h_from.ticks()) continue;
            space_->successors(from, moves);
            for (const Move& move : moves) {
                const Ticks there = h(move.to);
                if (here <= move.cost + there) continue;
                keep(drops, {from, move.to, cost(here), cost(move.cost), cost(there)}, &Audit::Drop::h_from);
            }
        }
        std::ranges::stable_sort(drops, {}, &Audit::Drop::h_from);
        return drops;
    }

    std::vector<Audit::Overestimate> find_overestimates() const {
        const Distances remaining = remaining_costs(problem_, options_.control);
        std::vector<Audit::Overestimate> found;
        for (Vertex place = 0; place < problem_.size(); ++place) {
            const std::optional<Cost> cheapest = remaining.to(place);
            if (!cheapest || (!options_.lists_all && !found.empty() && *cheapest >= found[0].cheapest)) continue;
            const Cost here = cost(h(place));
            if (here > *cheapest) keep(found, {place, here, *cheapest}, &Audit::Overestimate::cheapest);
        }
        std::ranges::stable_sort(found, {}, &Audit::Overestimate::cheapest);
        return found;
    }

    const Problem& problem_;
    const AuditOptions& options_;
    std::unique_ptr<Space> space_;
    Ratio scale_;
};

}  // namespace

Audit audit_estimate(Problem problem, const AuditOptions& options) {
    problem.rules.turn_cost = {};
    problem.rules.visit_all = false;
    problem.rules.sort_by = SortBy::none;
    return Auditor(problem, options).audit();
}

}  // namespace astar
