#include "astar/model/replay.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace astar {

bool is_cut_off(const Recording& recording) {
    if (recording.outcome.cost) return false;
    std::array<std::int64_t, 2> open_on_side{};
    const auto count_of = [&](NodeId node) -> std::int64_t& {
        return open_on_side[static_cast<std::size_t>(recording.nodes[node].side)];
    };
    for (NodeId node = 0; node < recording.nodes.size(); ++node) {
        if (recording.nodes[node].replaces == no_node) ++count_of(node);
    }
    for (const Recording::Step& step : recording.steps) --count_of(step.expanded);
    for (const NodeId node : recording.pruned) --count_of(node);
    return open_on_side[0] > 0 && (open_on_side[1] > 0 || !facts_of(recording.algorithm).has_two_sides());
}

Replay::Replay(const Recording& recording, Vertex places)
    : recording_(&recording),
      newest_(places, no_node),
      earlier_at_place_(recording.nodes.size()),
      expanded_(places, no_node),
      expanded_before_(recording.steps.size()),
      is_open_(recording.nodes.size()),
      is_pruned_(recording.nodes.size()) {
    for (NodeId node = 0; node < recording.first_nodes; ++node) add(node);
    seek(0);
}

void Replay::seek(std::size_t steps_taken) {
    for (; steps_taken_ < steps_taken && !is_finished(); ++steps_taken_) {
        const Recording::Step& step = recording_->steps[steps_taken_];
        is_open_[step.expanded] = false;
        expanded_before_[steps_taken_] =
            std::exchange(expanded_[recording_->nodes[step.expanded].place], step.expanded);
        for (NodeId node = recording_->nodes_after(steps_taken_); node < step.nodes_after; ++node) add(node);
        set_pruned(steps_taken_, true);
    }
    for (; steps_taken_ > steps_taken; --steps_taken_) {
        const Recording::Step& step = recording_->steps[steps_taken_ - 1];
        set_pruned(steps_taken_ - 1, false);
        for (NodeId node = step.nodes_after; node > recording_->nodes_after(steps_taken_ - 1); --node) remove(node - 1);
        is_open_[step.expanded] = true;
        expanded_[recording_->nodes[step.expanded].place] = expanded_before_[steps_taken_ - 1];
    }
    const auto& rounds = recording_->rounds;
    const auto next = std::partition_point(
        rounds.begin(), rounds.end(), [&](const Recording::Round& round) { return round.first_step < steps_taken_; });
    if (!rounds.empty()) round_ = next == rounds.begin() ? *next : next[-1];
}

NodeId Replay::current_node() const {
    return steps_taken_ == 0 ? no_node : recording_->steps[steps_taken_ - 1].expanded;
}

NodeId Replay::closed_at(Vertex place) const {
    const NodeId closed = expanded_[place];
    if (closed == no_node || closed < round_.first_node) return no_node;
    const NodeId newest = newest_[place];
    if (!recording_->has_closed_list || !is_open_[newest]) return closed;
    // A state that is opened again leaves the closed list.
    const Recording::Entry& before = recording_->nodes[closed];
    const Recording::Entry& now = recording_->nodes[newest];
    return before.circumstance == now.circumstance && before.side == now.side ? no_node : closed;
}

NodeId Replay::node_at(Vertex place) const {
    if (const NodeId closed = closed_at(place); closed != no_node) return closed;
    return newest_[place] < round_.first_node ? no_node : newest_[place];
}

Standing Replay::standing(Vertex place) const {
    const NodeId node = node_at(place);
    if (node == no_node || is_pruned_[node]) return Standing::unseen;
    if (node == current_node()) return Standing::current;
    return is_open_[node] ? Standing::open : Standing::closed;
}

std::vector<NodeId> Replay::open_nodes() const {
    std::vector<NodeId> open;
    for (NodeId node = 0; node < recording_->nodes_after(steps_taken_); ++node) {
        if (is_open_[node]) open.push_back(node);
    }
    const auto& nodes = recording_->nodes;
    std::sort(open.begin(), open.end(),
              [&](NodeId left, NodeId right) { return nodes[left].rank < nodes[right].rank; });
    return open;
}

std::vector<Vertex> Replay::route() const {
    if (is_finished()) return recording_->outcome.route;
    std::vector<Vertex> places;
    for (NodeId node = current_node(); node != no_node; node = recording_->nodes[node].parent) {
        places.push_back(recording_->nodes[node].place);
    }
    std::reverse(places.begin(), places.end());
    return places;
}

void Replay::add(NodeId node) {
    const Recording::Entry& added = recording_->nodes[node];
    if (added.replaces != no_node) is_open_[added.replaces] = false;
    earlier_at_place_[node] = newest_[added.place];
    newest_[added.place] = node;
    is_open_[node] = true;
}

void Replay::remove(NodeId node) {
    const Recording::Entry& removed = recording_->nodes[node];
    is_open_[node] = false;
    newest_[removed.place] = earlier_at_place_[node];
    if (removed.replaces != no_node) is_open_[removed.replaces] = true;
}

void Replay::set_pruned(std::size_t step, bool pruned) {
    for (auto index = recording_->pruned_after(step); index < recording_->pruned_after(step + 1); ++index) {
        is_open_[recording_->pruned[index]] = !pruned;
        is_pruned_[recording_->pruned[index]] = pruned;
    }
}

}  // namespace astar
