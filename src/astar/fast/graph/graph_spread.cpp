#include "astar/fast/graph/graph_spread.hpp"

#include <algorithm>

#include "astar/model/pages.hpp"
#include "astar/model/ticks.hpp"

namespace astar::fast::graph {

GraphSpread::GraphSpread(Graph graph, std::span<const Vertex> sources, std::span<const Vertex> targets, Digits limit)
    : graph_(std::move(graph)), targets_(targets), limit_(limit) {
    for (int missing = graph_.decimals(); missing >= 0; --missing)
        scales_.push_back(static_cast<Digits>(power_of_ten(missing)));
    reserve_huge(labels_, graph_.size());
    labels_.resize(graph_.size());
    for (const Vertex source : sources) {
        labels_[source].g = 0;
        open_.push_back({0, source});
    }
}

bool GraphSpread::run(const Control& control) {
    // A search in the exact order looks at each arc once. Graphs can be built on which rounds take far longer.
    const std::uint64_t most_effort = 16 * (graph_.edges().size() + graph_.size()) + 4096;
    while (!open_.empty() && least_ <= limit_) {
        take_due();
        expand_due();
        control.report(due_.size());
        if (effort_ > most_effort) return false;
    }
    return true;
}

/// The span follows the weights, so that about a tenth of the open vertices are due.
void GraphSpread::take_due() {
    const Digits bound = least_ + std::min(span_, limit_ - least_);
    Digits least = unreached;
    std::size_t kept = 0;
    std::size_t due = 0;
    due_.resize(open_.size());
    for (const OpenVertex open : open_) {
        const bool is_due = open.g <= bound;
        due_[due] = open_[kept] = open;
        due += is_due;
        kept += !is_due;
        least = std::min(least, is_due ? unreached : open.g);
    }
    effort_ += open_.size() / 8;
    if (due * 14 < open_.size()) span_ = std::min(std::max(span_ + span_ / 2, least - least_), unreached / 2);
    if (due * 7 > open_.size()) span_ /= 2;
    least_ = least;
    due_.resize(due);
    open_.resize(kept);
}

void GraphSpread::expand_due() {
    std::size_t fresh = 0;
    for (const OpenVertex open : due_) {
        due_[fresh] = open;
        fresh += labels_[open.vertex].g == open.g;
        __builtin_prefetch(graph_.arcs(open.vertex).data());
    }
    due_.resize(fresh);

    constexpr std::size_t arcs_ahead = 12;
    constexpr std::size_t labels_ahead = 4;
    for (std::size_t next = 0; next < fresh; ++next) {
        const std::span<const Arc> later = graph_.arcs(due_[std::min(next + arcs_ahead, fresh - 1)].vertex);
        __builtin_prefetch(later.data());
        __builtin_prefetch(later.data() + later.size() / 2);
        __builtin_prefetch(later.data() + later.size());
        if (next + labels_ahead < fresh) {
            for (const Arc& arc : graph_.arcs(due_[next + labels_ahead].vertex)) __builtin_prefetch(&labels_[arc.to]);
        }
        expand(due_[next]);
    }
}

inline void GraphSpread::expand(OpenVertex from) {
    if (labels_[from.vertex].g != from.g) return;
    if (std::binary_search(targets_.begin(), targets_.end(), from.vertex)) limit_ = std::min(limit_, from.g);
    const std::span<const Arc> arcs = graph_.arcs(from.vertex);
    effort_ += arcs.size() + 1;
    for (const Arc& arc : arcs) {
        const Digits g = from.g + arc.weight.digits() * scales_[arc.weight.decimals()];
        VertexLabel& label = labels_[arc.to];
        if (g > label.g || arc.to == from.vertex) continue;
        has_met_free_arc_ |= g == from.g;
        if (g < label.g) {
            label = {g, from.vertex};
            open_.push_back({g, arc.to});
            least_ = std::min(least_, g);
        } else if (label.parent != no_vertex &&
                   std::pair(from.g, from.vertex) < std::pair(labels_[label.parent].g, label.parent)) {
            label.parent = from.vertex;
        }
    }
}

}  // namespace astar::fast::graph
