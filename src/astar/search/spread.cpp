#include "astar/search/spread.hpp"

#include <algorithm>

#include "astar/search/attempt.hpp"
#include "astar/search/recorder.hpp"
#include "astar/search/run.hpp"

namespace astar {
namespace {

class EndlessSpace final : public Space {
public:
    EndlessSpace(const Space& inner, std::vector<State> starts) : inner_(inner), starts_(std::move(starts)) {}

    std::vector<State> starts() const override { return starts_; }
    void successors(State from, std::vector<Move>& moves) const override { inner_.successors(from, moves); }
    bool is_goal(State /*state*/) const override { return false; }
    Ticks estimate(State /*state*/) const override { return 0; }
    void prefetch(State state) const override { inner_.prefetch(state); }
    State stride() const override { return inner_.stride(); }
    std::uint64_t state_count() const override { return inner_.state_count(); }
    Unit unit() const override { return inner_.unit(); }

private:
    const Space& inner_;
    std::vector<State> starts_;
};

std::vector<State> starts_of(const Problem& problem, const Space& space, const Reach& reach) {
    std::vector<State> starts = space.starts();
    if (problem.rules.backward) return starts;
    for (const Vertex start : reach.further_starts) starts.push_back(space.start_at(start));
    std::sort(starts.begin(), starts.end());
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    return starts;
}

bool is_beyond(const Reach& reach, Cost cost) {
    return reach.max_cost && cost > Cost(reach.max_cost->digits(), power_of_ten(reach.max_cost->decimals()));
}

}  // namespace

void spread(const Space& space, std::vector<State> starts, const Control& control,
            const std::function<bool(State, Ticks)>& settle) {
    const EndlessSpace endless(space, std::move(starts));
    Search loop(endless, {.algorithm = Algorithm::dijkstra});
    control.report(0);
    while (const auto step = loop.step()) {
        if (loop.expanded() % expansions_a_report == 0) control.report(expansions_a_report);
        const Search::Node node = loop.node(step->expanded);
        if (!settle(node.state, node.g)) return;
    }
}

std::vector<Ticks> costs_to_go(Problem problem, const Control& control) {
    problem.rules.backward = true;
    const auto space = make_space(problem, control);
    std::vector costs(space->state_count(), Distances::unreachable);
    spread(*space, space->starts(), control, [&](State state, Ticks g) {
        costs[state] = g;
        return true;
    });
    return costs;
}

Distances plain::distances(const Problem& problem, const Reach& reach, const Control& control) {
    const auto space = make_space(problem, control);
    Distances found{TickTable(problem.size()), space->unit()};
    spread(*space, starts_of(problem, *space, reach), control, [&](State state, Ticks g) {
        if (is_beyond(reach, Cost(g, found.unit))) return false;
        const Vertex place = space->place(state);
        if (!found.to(place)) found.ticks.set(place, g);
        return true;
    });
    return found;
}

Recording plain::record_distances(const Problem& problem, const Reach& reach, const Control& control) {
    const auto space = make_space(problem, control);
    const EndlessSpace endless(*space, starts_of(problem, *space, reach));
    Search loop(endless, problem.rules);
    Recorder recorder(*space, problem.rules, false);
    recorder.began(loop, Side::forward);
    while (loop.next() != no_node && !is_beyond(reach, Cost(loop.node(loop.next()).g, space->unit()))) {
        if (loop.expanded() % expansions_a_report == 0) control.report(0);
        recorder.expanded(loop, Side::forward, loop.step()->expanded);
    }
    return recorder.finish({.expanded = loop.expanded()});
}

}  // namespace astar
