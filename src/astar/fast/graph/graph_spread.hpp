#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/graph.hpp"

namespace astar::fast::graph {

/// Finds g in rounds. Each expands all the open vertices within a span of the cheapest, in no order, which lets their
/// arcs be fetched from memory together. A vertex whose g then falls is expanded again.
class GraphSpread {
public:
    /// In units of the graph's last decimal.
    using Digits = std::int64_t;
    static constexpr Digits unreached = INT64_MAX;

    struct VertexLabel {
        Digits g = unreached;
        /// Of those that reach the vertex at that cost, the least by (g, vertex).
        Vertex parent = no_vertex;
    };

    /// `targets` must be ascending.
    GraphSpread(Graph graph, std::span<const Vertex> sources, std::span<const Vertex> targets, Digits limit);

    /// Settles every vertex that costs no more than the limit or the nearest target. False if it gives up.
    bool run(const Control& control);

    const std::vector<VertexLabel>& labels() const { return labels_; }
    /// Whether it took an arc of weight 0 between two vertices.
    bool has_met_free_arc() const { return has_met_free_arc_; }

private:
    struct OpenVertex {
        Digits g;
        Vertex vertex;
    };

    std::span<OpenVertex> take_due();
    void expand_all(std::span<OpenVertex> due);
    void expand(OpenVertex from);

    Graph graph_;
    std::span<const Vertex> targets_;
    Digits limit_;
    /// By a weight's decimals: what its digits are multiplied by.
    std::vector<Digits> scales_;
    std::vector<VertexLabel> labels_;
    std::vector<OpenVertex> open_;
    /// Kept long.
    std::vector<OpenVertex> due_;
    /// No open vertex costs less.
    Digits least_ = 0;
    Digits span_ = 0;
    std::uint64_t effort_ = 0;
    bool has_met_free_arc_ = false;
};

}  // namespace astar::fast::graph
