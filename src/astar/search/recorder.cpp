#include "astar/search/recorder.hpp"

#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/model/limits.hpp"
#include "astar/text/format.hpp"

namespace astar {

Recorder::Recorder(const Space& space, const Rules& rules, bool with_refusals)
    : space_(space),
      with_refusals_(with_refusals),
      recording_{rules.algorithm, space.unit(), 0, rules.is_informed(), rules.has_closed_list()} {
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    ranking_ = facts.prunes() ? make_open_list(Takes::least_h, Ties::name) : make_open_list(facts.takes, rules.ties);
}

void Recorder::began(const Search& search, Side side) {
    for (const OpenEntry& entry : search.opened()) keep(search, side, entry);
    end_batch();
}

void Recorder::limited(const Search& search, Cost limit) {
    const auto first_node = static_cast<NodeId>(recording_.nodes.size() - search.opened().size());
    recording_.rounds.push_back({limit, recording_.steps.size(), first_node});
}

void Recorder::expanded(const Search& search, Side side, NodeId node) {
    recording_.steps.push_back({recorded(side, node), 0, static_cast<std::uint32_t>(recording_.pruned.size())});
    std::span<const OpenEntry> opened = search.opened();
    for (const Move& move : search.generated()) {
        if (!opened.empty() && opened[0].state == move.to && opened[0].g == search.node(node).g + move.cost) {
            keep(search, side, opened[0]);
            opened = opened.subspan(1);
        } else if (with_refusals_) {
            refuse(search, side, node, move);
        }
    }
    end_batch();
}

void Recorder::pruned(NodeId node) {
    recording_.pruned.push_back(recorded(Side::forward, node));
    if (!recording_.steps.empty()) ++recording_.steps.back().pruned_after;
}

Recording Recorder::finish(Outcome outcome) {
    std::uint32_t rank = 0;
    for (const NodeId node : in_order_of_taking()) recording_.nodes[node].rank = rank++;
    recording_.outcome = std::move(outcome);
    return std::move(recording_);
}

NodeId Recorder::recorded(Side side, NodeId node) const {
    return node == no_node ? no_node : numbers_[static_cast<std::size_t>(side)][node];
}

void Recorder::keep(const Search& search, Side side, const OpenEntry& entry) {
    if (recording_.nodes.size() >= limits::recorded_nodes) {
        throw Error::limit(
            formatted("this search is too long to record: it opens over {} entries", limits::recorded_nodes),
            "use a smaller map, or draw only the result with -o FILE.png --show-expanded");
    }
    std::vector<NodeId>& numbers = numbers_[static_cast<std::size_t>(side)];
    numbers.resize(entry.node + 1);
    numbers.back() = static_cast<NodeId>(recording_.nodes.size());
    batch_.push_back({entry.g, entry.h, entry.state, numbers.back()});
    recording_.nodes.push_back({.g = entry.g,
                                .h = entry.h,
                                .place = space_.place(entry.state),
                                .parent = recorded(side, search.node(entry.node).parent),
                                .replaces = recorded(side, entry.replaces),
                                .circumstance = space_.circumstance(entry.state),
                                .side = side});
}

void Recorder::refuse(const Search& search, Side side, NodeId parent, const Move& move) {
    using Reason = Recording::Refusal::Reason;
    recording_.refusals.push_back({search.node(parent).g + move.cost,
                                   search.is_informed() ? space_.estimate(move.to) : 0, space_.place(move.to),
                                   recorded(side, parent), static_cast<NodeId>(recording_.nodes.size()),
                                   search.is_repeat(move) ? Reason::repeat : Reason::over_limit});
}

void Recorder::end_batch() {
    ranking_->push(batch_);
    batch_.clear();
    NodeId& end = recording_.steps.empty() ? recording_.first_nodes : recording_.steps.back().nodes_after;
    end = static_cast<NodeId>(recording_.nodes.size());
}

std::vector<NodeId> Recorder::in_order_of_taking() {
    const std::vector<Recording::Entry>& nodes = recording_.nodes;
    std::vector<NodeId> order(nodes.size());
    for (NodeId& node : order) node = ranking_->pop().node;

    const AlgorithmFacts& facts = facts_of(recording_.algorithm);
    if (facts.prunes()) {
        std::vector<std::uint32_t> levels;
        levels.reserve(nodes.size());
        for (const auto& node : nodes) levels.push_back(node.parent == no_node ? 0 : levels[node.parent] + 1);
        std::ranges::stable_sort(order, {}, [&](NodeId node) { return levels[node]; });
    } else if (facts.has_two_sides()) {
        std::ranges::stable_sort(order, {}, [&](NodeId node) { return std::pair(nodes[node].g, nodes[node].side); });
    }
    return order;
}

}  // namespace astar
