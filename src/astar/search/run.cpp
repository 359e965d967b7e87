#include "astar/search/run.hpp"

#include <algorithm>
#include <tuple>

#include "astar/map/grid_estimate.hpp"
#include "astar/model/error.hpp"
#include "astar/model/limits.hpp"
#include "astar/search/search.hpp"
#include "astar/text/format.hpp"

namespace astar::plain {
namespace {

/// Of all that a failed search reached, the node closest to a goal; among those, the cheapest and then the first.
NodeId node_nearest_a_goal(Problem problem, const Space& space, const Search& search) {
    problem.rules.heuristic.reset();
    problem.rules.weight = Decimal::whole(1);
    const Grid& grid = *problem.grid();
    const GridEstimate distance(grid, problem.rules, Units(problem), problem.goals);
    const auto key = [&](NodeId id) {
        const Search::Node& node = search.node(id);
        return std::tuple(distance.to_nearest(grid.square(space.place(node.state))), node.g, node.state, id);
    };
    auto least = key(0);
    for (NodeId id = 1; id < search.node_count(); ++id) least = std::min(least, key(id));
    return std::get<3>(least);
}

/// Steps until the search ends, calling `after_step(step)` each time.
template <typename Observer>
MeasuredOutcome finish(const Problem& problem, const Space& space, Search& search, const Control& control,
                       Observer after_step) {
    const Rules& rules = problem.rules;
    const std::uint64_t most_expanded = rules.max_expanded.value_or(rules.tree ? default_tree_expansions : UINT64_MAX);
    MeasuredOutcome measured;
    NodeId last = no_node;
    while (last == no_node && search.open_count() > 0) {
        measured.largest_open = std::max(measured.largest_open, search.open_count());
        measured.gave_up = search.expanded() == most_expanded;
        if (measured.gave_up) break;
        const Search::Step step = *search.step();
        after_step(step);
        if (search.expanded() % 4096 == 0) control.report(4096);
        if (step.is_goal) last = step.expanded;
    }

    Outcome& outcome = measured.outcome;
    if (last != no_node) outcome.cost = Cost(search.node(last).g, space.unit());
    outcome.expanded = search.expanded() - (outcome.cost && rules.berkeley ? 1 : 0);
    if (!outcome.cost && rules.nearest && !measured.gave_up) last = node_nearest_a_goal(problem, space, search);
    outcome.route = search.states_to(last);
    for (Vertex& state : outcome.route) state = space.place(state);
    if (rules.backward) std::reverse(outcome.route.begin(), outcome.route.end());
    return measured;
}

}  // namespace

MeasuredOutcome measure(const Problem& problem, const Control& control) {
    const auto space = make_space(problem);
    Search loop(*space, problem.rules);
    return finish(problem, *space, loop, control, [](Search::Step) {});
}

Outcome search(const Problem& problem, const Control& control) {
    MeasuredOutcome measured = measure(problem, control);
    if (!measured.gave_up) return std::move(measured.outcome);
    const bool may_loop = problem.rules.tree && !problem.rules.avoid_loops;
    throw Error(
        formatted("{} stopped at --max-expanded {} without reaching a goal{}", label_of(problem.rules.algorithm),
                  measured.outcome.expanded, may_loop ? "; a tree search can go round a loop for ever" : ""),
        may_loop ? "add --avoid-loops, leave out --tree, or raise --max-expanded" : "raise --max-expanded");
}

Recording record(const Problem& problem, bool, const Control& control) {
    const auto space = make_space(problem);
    Search loop(*space, problem.rules);
    Recording recording{problem.rules.algorithm, space->unit(), loop.node_count(),
                        facts_of(problem.rules.algorithm).uses_h, !problem.rules.tree};
    // A second open list gets every entry and is emptied only at the end, which ranks them all.
    const auto ranking = make_open_list(problem.rules);
    const auto keep_opened = [&] {
        if (loop.node_count() > limits::recorded_nodes) {
            throw Error(
                formatted("this search is too long to record: it opens over {} entries", limits::recorded_nodes),
                "use a smaller map, or draw only the result with -o FILE.png --show-expanded");
        }
        ranking->push(loop.opened());
        for (const OpenEntry& entry : loop.opened()) {
            const Search::Node& node = loop.node(entry.node);
            recording.nodes.push_back({entry.g, entry.h, space->place(entry.state), node.parent, entry.replaces});
        }
    };
    const auto keep_step = [&](Search::Step step) {
        keep_opened();
        recording.steps.push_back({step.expanded, loop.node_count()});
    };
    keep_opened();
    recording.outcome = finish(problem, *space, loop, control, keep_step).outcome;
    for (std::uint32_t rank = 0; rank < recording.nodes.size(); ++rank) recording.nodes[ranking->pop()].rank = rank;
    return recording;
}

ExpansionOrder expansion_order(const Problem& problem, const Control& control) {
    const auto space = make_space(problem);
    Search loop(*space, problem.rules);
    std::vector<Vertex> order;
    finish(problem, *space, loop, control,
           [&](Search::Step step) { order.push_back(space->place(loop.node(step.expanded).state)); });
    return {order};
}

Distances distances(const Problem& problem, const Reach&, const Control& control) {
    const auto space = make_space(problem);
    Search loop(*space, {.algorithm = Algorithm::dijkstra});
    Distances found{std::vector(problem.size(), Distances::unreachable), space->unit()};
    while (const auto step = loop.step()) {
        if (loop.expanded() % 4096 == 0) control.report(4096);
        const Search::Node& node = loop.node(step->expanded);
        Ticks& ticks = found.ticks[space->place(node.state)];
        if (ticks == Distances::unreachable) ticks = node.g;
    }
    return found;
}

}  // namespace astar::plain
