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
    reserve_huge(open_, graph_.size());
    reserve_huge(due_, graph_.size());
    for (const Vertex source : sources) {
        labels_[source].g = 0;
        open_.push_back({0, source});
    }
}

bool GraphSpread::run(const Control& control) {
    // A search in the exact order looks at each arc once. Graphs can be built on which rounds take far longer.
    const std::uint64_t most_effort = 16 * (graph_.edges().size() + graph_.size()) + 4096;
    while (!open_.empty() && least_ <= limit_) {
        const std::span<OpenVertex> due = take_due();
        // What is fetched for so many stays in the cache until it is used.
        constexpr std::size_t at_once = 768;
        for (std::size_t first = 0; first < due.size(); first += at_once) {
            const std::span<OpenVertex> some = due.subspan(first, std::min(at_once, due.size() - first));
            expand_all(some);
            control.report(some.size());
        }
        if (effort_ > most_effort) return false;
    }
    return true;
}

/// The span follows the weights, so that about a seventh of the open vertices are due.
std::span<GraphSpread::OpenVertex> GraphSpread::take_due() {
    const Digits bound = least_ + std::min(span_, limit_ - least_);
    if (due_.size() < open_.size()) due_.resize(open_.size());
    OpenVertex* due = due_.data();
    OpenVertex* kept = open_.data();
    // No branch here could be predicted. Those that are due wrap round to the greatest gaps.
    std::uint64_t least_gap = unreached - bound - 1;
    for (const OpenVertex open : open_) {
        const auto gap = static_cast<std::uint64_t>(open.g - bound - 1);
        *due = open;
        *kept = open;
        due += gap >> 63;
        kept += ~gap >> 63;
        least_gap = std::min(least_gap, gap);
    }
    const auto count = static_cast<std::size_t>(due - due_.data());
    const Digits least = bound + 1 + static_cast<Digits>(least_gap);
    effort_ += open_.size() / 8;
    if (count * 10 < open_.size()) span_ = std::min(std::max(span_ + span_ / 2, least - least_), unreached / 2);
    if (count * 5 > open_.size()) span_ /= 2;
    least_ = least;
    open_.resize(open_.size() - count);
    return {due_.data(), count};
}

void GraphSpread::expand_all(std::span<OpenVertex> due) {
    std::size_t fresh = 0;
    for (const OpenVertex open : due) {
        due[fresh] = open;
        fresh += labels_[open.vertex].g == open.g;
        __builtin_prefetch(graph_.arcs(open.vertex).data());
    }

    constexpr std::size_t arcs_ahead = 32;
    constexpr std::size_t labels_ahead = 12;
    for (std::size_t next = 0; next < fresh; ++next) {
        const std::span<const Arc> later = graph_.arcs(due[std::min(next + arcs_ahead, fresh - 1)].vertex);
        __builtin_prefetch(later.data());
        __builtin_prefetch(later.data() + later.size() / 2);
        __builtin_prefetch(later.data() + later.size());
        if (next + labels_ahead < fresh) {
            for (const Arc& arc : graph_.arcs(due[next + labels_ahead].vertex)) __builtin_prefetch(&labels_[arc.to]);
        }
        expand(due[next]);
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
            OpenVertex& opened = open_.emplace_back();
            opened.g = g;
            opened.vertex = arc.to;
            least_ = std::min(least_, g);
        } else if (label.parent != no_vertex &&
                   std::pair(from.g, from.vertex) < std::pair(labels_[label.parent].g, label.parent)) {
            label.parent = from.vertex;
        }
    }
}

}  // namespace astar::fast::graph
