#include "astar/write/trace/moment.hpp"

#include <algorithm>
#include <array>

#include "astar/text/format.hpp"

namespace astar {

std::string_view meaning_of(Label label) {
    constexpr std::array meanings{"order of expansion", "g", "h", "f"};
    return meanings[static_cast<std::size_t>(label)];
}

Cost cost_of(const Recording& recording, NodeId node, Label label) {
    if (label == Label::f) return recording.f(node);
    return label == Label::h ? recording.h(node) : recording.g(node);
}

std::vector<RoundSpan> round_spans(const Recording& recording) {
    const auto nodes = static_cast<NodeId>(recording.nodes.size());
    std::vector<RoundSpan> spans;
    for (const Recording::Round& round : recording.rounds) {
        if (!spans.empty()) {
            spans.back().end_step = round.first_step;
            spans.back().end_node = round.first_node;
        }
        spans.push_back({round.limit, round.first_step, recording.steps.size(), round.first_node, nodes});
    }
    if (spans.empty()) spans.push_back({std::nullopt, 0, recording.steps.size(), 0, nodes});
    return spans;
}

bool has_two_sides(const Recording& recording) { return facts_of(recording.algorithm).has_two_sides(); }

Moment::Moment(const Recording& recording, std::size_t steps_taken) : recording_(&recording) {
    steps_taken = std::min(steps_taken, recording.steps.size());
    const std::vector<RoundSpan> spans = round_spans(recording);
    round_ =
        *std::find_if(spans.begin(), spans.end(), [&](const RoundSpan& span) { return steps_taken <= span.end_step; });
    round_.end_step = steps_taken;
    round_.end_node = std::min(round_.end_node, recording.nodes_after(steps_taken));

    fates_.resize(round_.end_node - round_.first_node);
    for (std::size_t step = round_.first_step; step < steps_taken; ++step) {
        const auto settle = [&](NodeId node, Fate fate) {
            fates_[node - round_.first_node] = {fate, static_cast<std::uint32_t>(step + 1)};
        };
        settle(recording.steps[step].expanded, Fate::expanded);
        const NodeId end = std::min(recording.nodes_after(step + 1), round_.end_node);
        for (NodeId node = recording.nodes_after(step); node < end; ++node) {
            if (recording.nodes[node].replaces != no_node) settle(recording.nodes[node].replaces, Fate::replaced);
        }
        for (auto index = recording.pruned_after(step); index < recording.pruned_after(step + 1); ++index) {
            settle(recording.pruned[index], Fate::dropped);
        }
    }
}

NodeId Moment::current() const { return steps_taken() == 0 ? no_node : recording_->steps[steps_taken() - 1].expanded; }

std::vector<Vertex> Moment::route() const {
    return is_finished() ? recording_->outcome.route : places_to(*recording_, current());
}

std::vector<NodeId> Moment::nodes_to_label(Label label, Vertex places) const {
    const bool by_order = label == Label::order;
    const auto key = [&](NodeId node) { return by_order ? Ticks(settled_at(node)) : recording_->nodes[node].g; };
    std::vector<NodeId> chosen(places, no_node);
    for (NodeId node = round_.first_node; node < round_.end_node; ++node) {
        if (by_order ? fate(node) != Fate::expanded : fate(node) == Fate::replaced) continue;
        NodeId& best = chosen[recording_->nodes[node].place];
        if (best == no_node || key(node) < key(best)) best = node;
    }
    return chosen;
}

std::string Moment::spell(Label label, NodeId node, bool is_in_a_square) const {
    if (node == no_node) return {};
    if (label == Label::order) return std::to_string(settled_at(node));
    const Cost cost = cost_of(*recording_, node, label);
    return is_in_a_square ? spell_briefly(cost) : cost.spell();
}

std::vector<Vertex> places_to(const Recording& recording, NodeId node) {
    std::vector<Vertex> places;
    for (; node != no_node; node = recording.nodes[node].parent) places.push_back(recording.nodes[node].place);
    std::reverse(places.begin(), places.end());
    return places;
}

std::string spell_briefly(const Cost& cost) {
    std::string exact = cost.spell();
    if (exact.size() <= 5 || exact.find('.') == std::string::npos) return exact;
    return cost.approximate() < 1 ? formatted("{:.2g}", cost.approximate()) : formatted("{:.1f}", cost.approximate());
}

}  // namespace astar
