#pragma once

#include <algorithm>

#include "astar/fast/batch/frontier.hpp"
#include "astar/fast/batch/landmarks.hpp"

namespace astar::batch {

/// A* between the links of two places, guided by landmarks. It keeps its memory, and nothing else, between runs.
template <Network Map>
class GuidedSearch {
public:
    explicit GuidedSearch(const Map& network)
        : network_(network), labels_(network.size()), onward_(network.size()), is_exit_(network.size()) {}

    /// The length of the cheapest route that begins with one of `entries` and ends with one of `exits`; or
    /// `too_long`, if there is no shorter one.
    [[gnu::flatten]] std::optional<Length> run(std::span<const NodeLink> entries, std::span<const NodeLink> exits,
                                               Vertex goal, std::span<const Landmark> landmarks,
                                               const Control& control) {
        forget();
        goal_ = goal;
        bound_.aim(landmarks, entries, exits);
        for (const NodeLink& exit : exits) {
            exits_.push_back(exit.node);
            is_exit_[exit.node] = true;
        }

        const auto estimate = network_.estimator(goal);
        NodeCosts* const labels = labels_.data();
        const auto follow = [&](const NodeLink& link, Length g_before) {
            NodeCosts& label = labels[link.node];
            const Length g = g_before + link.length;
            if (g >= label.g) return;
            if (label.g == endless) {
                touched_.push_back(link.node);
                network_.prefetch(link.node);
                label.h = std::max(estimate(link.node), bound_(link.node));
            }
            label.g = g;
            onward_[link.node] = link.onward;
            if (label.h < endless / 2) frontier_.push(g + label.h, link.node);
        };
        for (const NodeLink& entry : entries) follow(entry, 0);
        while (!frontier_.is_empty()) {
            const auto [f, node] = frontier_.pop();
            const Length g = labels[node].g;
            if (f != g + labels[node].h) continue;
            if (f >= too_long) return too_long;
            if (++expanded_ % expansions_a_report == 0) control.report(expansions_a_report);
            // The estimate of an exit is the length of its link.
            if (is_exit_[node]) return f;
            const Headings allowed = onward_[node];
            network_.arcs_from(node, [&](const NodeLink& arc) {
                if ((arc.heading & allowed) != 0) follow(arc, g);
            });
        }
        return std::nullopt;
    }

    std::uint64_t expanded() const { return expanded_; }

    /// The nodes of a route of the `length` that `run` found. Of all such routes it is the first in the order of the
    /// arcs, so it does not depend on which landmarks there happened to be.
    std::vector<NodeIndex> trace(std::span<const NodeLink> entries, Length length) {
        struct TracedNode {
            NodeIndex node;
            Length g;
            std::size_t depth;
        };
        // Depth first. A node of a cheapest route passes the tests below only with its least g, so one visit is enough.
        const auto estimate = network_.estimator(goal_);
        std::vector<TracedNode> pending;
        std::vector<NodeIndex> nodes;
        for (const NodeLink& entry : entries) pending.push_back({entry.node, entry.length, 0});
        while (nodes.empty() || !is_exit_[nodes.back()]) {
            const TracedNode visit = pending.back();
            pending.pop_back();
            NodeCosts& label = labels_[visit.node];
            if (visit.g > label.g || visit.g + std::max(estimate(visit.node), bound_(visit.node)) > length) continue;
            if (label.g == endless) touched_.push_back(visit.node);
            label.g = -1;
            nodes.resize(visit.depth);
            nodes.push_back(visit.node);
            network_.arcs_from(visit.node, [&](const NodeLink& arc) {
                const Length g = visit.g + arc.length;
                if (g <= labels_[arc.node].g) pending.push_back({arc.node, g, nodes.size()});
            });
        }
        return nodes;
    }

private:
    struct NodeCosts {
        Length g = endless;
        Length h = 0;
    };

    void forget() {
        for (const NodeIndex node : touched_) labels_[node].g = endless;
        for (const NodeIndex node : exits_) is_exit_[node] = false;
        touched_.clear();
        exits_.clear();
        frontier_.clear();
        expanded_ = 0;
    }

    const Map& network_;
    std::vector<NodeCosts> labels_;
    std::vector<Headings> onward_;
    std::vector<bool> is_exit_;
    std::vector<NodeIndex> touched_;
    std::vector<NodeIndex> exits_;
    Frontier frontier_;
    LandmarkBound bound_;
    Vertex goal_ = 0;
    std::uint64_t expanded_ = 0;
};

}  // namespace astar::batch
