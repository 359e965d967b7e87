#pragma once

#include <bit>

#include "astar/fast/batch/step_prices.hpp"
#include "astar/model/graph.hpp"

namespace astar::batch {

/// What the networks have in common whose nodes are the places of the map.
struct PlaceNetwork {
    static void prefetch(NodeIndex /*node*/) {}
    static void add_links(Vertex place, std::vector<NodeLink>& links) { links.push_back({0, place}); }
    static std::optional<Length> shortcut(Vertex /*start*/, Vertex /*goal*/) { return std::nullopt; }
    static std::vector<Vertex> route(Vertex /*start*/, std::span<const NodeIndex> nodes, Vertex /*goal*/) {
        return {nodes.begin(), nodes.end()};
    }
};

/// Any grid, with a node for each square.
class SquareNetwork : public PlaceNetwork {
public:
    explicit SquareNetwork(const StepPrices& prices);

    NodeIndex size() const { return grid_.size(); }
    bool is_symmetric() const { return is_symmetric_; }

    void arcs_from(NodeIndex node, auto visit) const {
        for_each_way(node, cells_[node].exits, [&](NodeIndex next, bool is_diagonal) {
            visit(NodeLink{price(node, next, is_diagonal), next});
        });
    }
    void arcs_into(NodeIndex node, auto visit) const {
        for_each_way(node, cells_[node].entries, [&](NodeIndex next, bool is_diagonal) {
            visit(NodeLink{price(next, node, is_diagonal), next});
        });
    }

    auto estimator(Vertex goal) const {
        return [this, to = grid_.square(goal)](NodeIndex node) { return prices_.open_ground(to - grid_.square(node)); };
    }
    Cost cost(Length length) const { return prices_.cost(length); }

private:
    struct SquareFacts {
        std::uint8_t code = 0;
        Directions exits = 0;
        Directions entries = 0;
    };

    void for_each_way(NodeIndex node, unsigned ways, auto visit) const {
        for (; ways != 0; ways &= ways - 1) {
            const int way = std::countr_zero(ways);
            visit(node + offsets_[way], way >= 4);
        }
    }
    std::int64_t grains(NodeIndex node) const {
        return grid_.has_cost_plane() ? grid_.cost_plane().digits[node]
                                      : prices_.steps().grains_of_code(cells_[node].code);
    }
    Length price(NodeIndex from, NodeIndex to, bool is_diagonal) const {
        return prices_.of_step(grains(to) + (prices_.steps().is_mean() ? grains(from) : 0), is_diagonal);
    }

    StepPrices prices_;
    Grid grid_;
    bool is_symmetric_ = false;
    std::array<int, 8> offsets_{};
    std::vector<SquareFacts> cells_;
};

/// A graph as it is, with lengths in units of its last decimal.
class GraphNetwork : public PlaceNetwork {
public:
    static bool suits(const Graph& graph) {
        return graph.decimals() <= 18 && graph.dearest().scaled(graph.decimals()) < too_long;
    }

    explicit GraphNetwork(const Graph& graph);

    NodeIndex size() const { return graph_.size(); }
    bool is_symmetric() const { return is_symmetric_; }

    void arcs_from(NodeIndex node, auto visit) const {
        for (const Arc& arc : graph_.arcs(node)) visit(NodeLink{length_of(arc), arc.to});
    }
    void arcs_into(NodeIndex node, auto visit) const {
        for (const Arc& arc : reversed_.arcs(node)) visit(NodeLink{length_of(arc), arc.to});
    }

    // The graph's own estimates aim at one goal, and need not be lower bounds even for that.
    static auto estimator(Vertex /*goal*/) {
        return [](NodeIndex /*node*/) { return Length{0}; };
    }
    Cost cost(Length length) const { return {length, Unit{power_of_ten(graph_.decimals()), graph_.decimals() > 6}}; }

private:
    Length length_of(const Arc& arc) const {
        return arc.weight.digits() * static_cast<Length>(power_of_ten(graph_.decimals() - arc.weight.decimals()));
    }

    Graph graph_;
    bool is_symmetric_;
    Graph reversed_;
};

}  // namespace astar::batch
