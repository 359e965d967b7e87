#include "astar/write/trace/search_lists.hpp"

#include <algorithm>
#include <tuple>

#include "astar/write/trace/moment.hpp"

namespace astar {
namespace {

/// Keeps the lists of one round.
class ListKeeper {
public:
    ListKeeper(const Recording& recording, const RoundSpan& round)
        : recording_(recording), end_node_(round.end_node), next_node_(round.first_node) {
        lists.limit = round.limit;
        lists.begins_round = true;
        open_up_to(recording.nodes_after(round.first_step));
    }

    void take_step() {
        const NodeId node = lists.expanded;
        take_off(node);
        if (recording_.has_closed_list) {
            side_of(node).closed.emplace(lists.step, node);
            closed_at_[state_of(node)] = lists.step;
        }
        open_up_to(recording_.nodes_after(lists.step + 1));
        const std::uint32_t first = recording_.pruned_after(lists.step);
        lists.dropped = std::span(recording_.pruned).subspan(first, recording_.pruned_after(lists.step + 1) - first);
        for (const NodeId dropped : lists.dropped) take_off(dropped);
        lists.begins_round = false;
    }

    SearchLists lists;

private:
    using StateKey = std::tuple<Vertex, std::optional<Direction>, std::uint32_t, Side>;

    StateKey state_of(NodeId node) const {
        const Recording::Entry& entry = recording_.nodes[node];
        return {entry.place, entry.circumstance.heading, entry.circumstance.goals_left, entry.side};
    }
    SideLists& side_of(NodeId node) { return lists.sides[static_cast<std::size_t>(recording_.nodes[node].side)]; }
    void take_off(NodeId node) { side_of(node).open.erase(recording_.nodes[node].rank); }

    void open_up_to(NodeId end) {
        for (; next_node_ < std::min(end, end_node_); ++next_node_) {
            const Recording::Entry& entry = recording_.nodes[next_node_];
            if (entry.replaces != no_node) take_off(entry.replaces);
            if (const auto reopened = closed_at_.extract(state_of(next_node_))) {
                side_of(next_node_).closed.erase(reopened.mapped());
            }
            side_of(next_node_).open.emplace(entry.rank, next_node_);
        }
    }

    const Recording& recording_;
    NodeId end_node_;
    NodeId next_node_;
    std::map<StateKey, std::size_t> closed_at_;
};

}  // namespace

SearchLists walk_lists(const Recording& recording, std::size_t steps, const ShowLists& before, const ShowLists& after) {
    SearchLists last;
    for (const RoundSpan& round : round_spans(recording)) {
        ListKeeper keeper(recording, round);
        for (std::size_t step = round.first_step; step < std::min(round.end_step, steps); ++step) {
            keeper.lists.step = step;
            keeper.lists.expanded = recording.steps[step].expanded;
            if (before) before(keeper.lists);
            keeper.take_step();
            if (after) after(keeper.lists);
        }
        last = std::move(keeper.lists);
        if (steps <= round.end_step) break;
    }
    return last;
}

}  // namespace astar
