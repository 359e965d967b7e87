#include "astar/analysis/routes.hpp"

#include <algorithm>
#include <tuple>

#include "astar/model/error.hpp"
#include "astar/search/search.hpp"
#include "astar/search/spread.hpp"
#include "astar/solve/check.hpp"

namespace astar {

/// The way on from a branch's fork. The branch's stem must be closed.
class RouteLister::BranchSpace final : public Space {
public:
    BranchSpace(const RouteLister& lister, const Branch& branch)
        : lister_(lister), whole_(*lister.space_), fork_((*branch.stops)[branch.fork].state), barred_(branch.barred) {}

    std::vector<State> starts() const override { return {fork_}; }

    void successors(State from, std::vector<Move>& moves) const override {
        whole_.successors(from, moves);
        std::erase_if(moves, [&](const Move& move) {
            return lister_.is_used_[whole_.place(move.to)] || estimate(move.to) == Distances::unreachable ||
                   (from == fork_ && std::binary_search(barred_.begin(), barred_.end(), move.to));
        });
    }

    bool is_goal(State state) const override { return whole_.is_goal(state); }
    Ticks estimate(State state) const override { return lister_.remaining_[state]; }
    std::uint64_t state_count() const override { return whole_.state_count(); }
    Unit unit() const override { return whole_.unit(); }

private:
    const RouteLister& lister_;
    const Space& whole_;
    State fork_;
    const std::vector<State>& barred_;
};

bool RouteLister::Branch::operator<(const Branch& other) const {
    return std::tuple(other.cost, is_searched, other.number) < std::tuple(cost, other.is_searched, number);
}

RouteLister::RouteLister(Problem problem, Control control) : control_(std::move(control)), is_used_(problem.size()) {
    if (problem.rules.visit_all) throw Error("--visit-all can't be combined with routes", "leave out --visit-all");
    problem.rules = problem.rules.cheapest();
    problem = checked(problem);
    space_ = make_space(problem);
    remaining_ = costs_to_go(problem, control_);
    if (remaining_[space_->starts().front()] == Distances::unreachable) return;
    wait({.stops = std::make_shared<const Stops>(Stops{{space_->starts().front(), 0}})});
}

std::optional<PricedRoute> RouteLister::next() {
    while (!waiting_.empty()) {
        std::pop_heap(waiting_.begin(), waiting_.end());
        Branch branch = std::move(waiting_.back());
        waiting_.pop_back();
        if (!branch.is_searched) {
            search(std::move(branch));
            continue;
        }
        split(branch);
        PricedRoute route{Cost(branch.cost, space_->unit())};
        for (const Stop& stop : *branch.stops) route.places.push_back(space_->place(stop.state));
        return route;
    }
    return std::nullopt;
}

void RouteLister::wait(Branch branch) {
    branch.number = branches_made_++;
    waiting_.push_back(std::move(branch));
    std::push_heap(waiting_.begin(), waiting_.end());
}

void RouteLister::search(Branch branch) {
    close_stem(branch);
    const BranchSpace space(*this, branch);
    Search loop(space, {});
    std::optional<Search::Step> step = loop.step();
    while (step && !step->is_goal) step = loop.step();
    control_.report(loop.expanded());
    if (!step) return;

    const Ticks g_at_fork = (*branch.stops)[branch.fork].g;
    Stops stops(branch.stops->begin(), branch.stops->begin() + static_cast<std::ptrdiff_t>(branch.fork));
    for (NodeId id = step->expanded; id != no_node; id = loop.node(id).parent) {
        stops.push_back({loop.node(id).state, g_at_fork + loop.node(id).g});
    }
    std::reverse(stops.begin() + static_cast<std::ptrdiff_t>(branch.fork), stops.end());
    branch.cost = stops.back().g;
    branch.is_searched = true;
    branch.stops = std::make_shared<const Stops>(std::move(stops));
    wait(std::move(branch));
}

void RouteLister::split(const Branch& listed) {
    const Stops& stops = *listed.stops;
    std::vector<Move> moves;
    for (std::size_t fork = listed.fork; fork + 1 < stops.size(); ++fork) {
        Branch branch{.stops = listed.stops, .fork = fork};
        if (fork == listed.fork) branch.barred = listed.barred;
        const State taken = stops[fork + 1].state;
        branch.barred.insert(std::upper_bound(branch.barred.begin(), branch.barred.end(), taken), taken);

        close_stem(branch);
        const BranchSpace space(*this, branch);
        space.successors(stops[fork].state, moves);
        if (moves.empty()) continue;
        const auto bound = [&](const Move& move) { return stops[fork].g + move.cost + space.estimate(move.to); };
        branch.cost = bound(moves.front());
        for (const Move& move : moves) branch.cost = std::min(branch.cost, bound(move));
        wait(std::move(branch));
    }
}

/// Branches of one route mostly come up together, so only the stops that differ from the last stem are touched.
void RouteLister::close_stem(const Branch& branch) {
    const auto mark = [&](std::size_t stop, bool used) { is_used_[space_->place((*stem_)[stop].state)] = used; };
    const std::size_t kept = stem_ == branch.stops ? branch.fork + 1 : 0;
    while (stem_length_ > kept) mark(--stem_length_, false);
    stem_ = branch.stops;
    while (stem_length_ <= branch.fork) mark(stem_length_++, true);
}

}  // namespace astar
