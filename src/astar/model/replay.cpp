#include "astar/model/replay.hpp"

#include <algorithm>

namespace astar {

Replay::Replay(const Recording& recording, Vertex places)
    : recording_(&recording),
      newest_(places, no_node),
      earlier_at_place_(recording.nodes.size()),
      open_at_place_(places),
      is_open_(recording.nodes.size()),
      is_pruned_(recording.nodes.size()) {
    for (NodeId node = 0; node < recording.first_nodes; ++node) add(node);
    seek(0);
}

void Replay::seek(std::size_t steps_taken) {
    for (; steps_taken_ < steps_taken && !is_finished(); ++steps_taken_) {
        const Recording::Step& step = recording_->steps[steps_taken_];
        set_open(step.expanded, false);
        for (NodeId node = recording_->nodes_after(steps_taken_); node < step.nodes_after; ++node) add(node);
        set_pruned(steps_taken_, true);
    }
    for (; steps_taken_ > steps_taken; --steps_taken_) {
        const Recording::Step& step = recording_->steps[steps_taken_ - 1];
        set_pruned(steps_taken_ - 1, false);
        for (NodeId node = step.nodes_after; node > recording_->nodes_after(steps_taken_ - 1); --node) remove(node - 1);
        set_open(step.expanded, true);
    }
    const auto& rounds = recording_->rounds;
    const auto next = std::partition_point(
        rounds.begin(), rounds.end(), [&](const Recording::Round& round) { return round.first_step <= steps_taken_; });
    if (next != rounds.begin()) round_ = next[-1];
}

Standing Replay::standing(Vertex place) const {
    if (node_at(place) == no_node) return Standing::unseen;
    if (steps_taken_ > round_.first_step &&
        recording_->nodes[recording_->steps[steps_taken_ - 1].expanded].place == place) {
        return Standing::current;
    }
    if (open_at_place_[place] > 0) return Standing::open;
    return is_pruned_[newest_[place]] ? Standing::unseen : Standing::closed;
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
    NodeId node = steps_taken_ == round_.first_step ? no_node : recording_->steps[steps_taken_ - 1].expanded;
    for (; node != no_node; node = recording_->nodes[node].parent) places.push_back(recording_->nodes[node].place);
    std::reverse(places.begin(), places.end());
    return places;
}

void Replay::add(NodeId node) {
    const Recording::Entry& added = recording_->nodes[node];
    if (added.replaces != no_node) set_open(added.replaces, false);
    earlier_at_place_[node] = newest_[added.place];
    newest_[added.place] = node;
    set_open(node, true);
}

void Replay::remove(NodeId node) {
    const Recording::Entry& removed = recording_->nodes[node];
    set_open(node, false);
    newest_[removed.place] = earlier_at_place_[node];
    if (removed.replaces != no_node) set_open(removed.replaces, true);
}

void Replay::set_pruned(std::size_t step, bool pruned) {
    for (auto index = recording_->pruned_after(step); index < recording_->pruned_after(step + 1); ++index) {
        set_open(recording_->pruned[index], !pruned);
        is_pruned_[recording_->pruned[index]] = pruned;
    }
}

void Replay::set_open(NodeId node, bool open) {
    is_open_[node] = open;
    std::uint32_t& count = open_at_place_[recording_->nodes[node].place];
    count = open ? count + 1 : count - 1;
}

}  // namespace astar
