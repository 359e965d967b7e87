#pragma once

#include <array>

#include "astar/fast/batch/bit_line.hpp"
#include "astar/fast/batch/compass.hpp"

namespace astar::batch {

/// A grid of one terrain, reduced to the squares at the outer corners of its walls.
///
/// A cheapest route can be pulled taut like a string, and then bends only at such corners, grazing each. So two corners
/// are joined only if the line between them grazes both, and if the parallelogram that their cheapest routes cover
/// holds neither a wall nor another corner that the line would graze. This is Uras, Koenig and Hernández's subgoal
/// graph, less the edges that run into a corner's wall.
class CornerNetwork {
public:
    static bool suits(const Grid& grid, const Rules& rules);

    CornerNetwork(const Grid& grid, const StepPrices& prices);

    NodeIndex size() const { return static_cast<NodeIndex>(corners_.size()); }
    static bool is_symmetric() { return true; }

    void arcs_from(NodeIndex node, auto visit) const {
        for (const NodeLink& arc : std::span(arcs_.data() + first_arc_[node], arcs_.data() + first_arc_[node + 1]))
            visit(arc);
    }
    void arcs_into(NodeIndex node, auto visit) const { arcs_from(node, visit); }

    void prefetch(NodeIndex node) const { __builtin_prefetch(arcs_.data() + first_arc_[node]); }

    void add_links(Vertex place, std::vector<NodeLink>& links) const;
    std::optional<Length> shortcut(Vertex start, Vertex goal) const;
    auto estimator(Vertex goal) const {
        return [this, to = grid_.square(goal)](NodeIndex node) { return prices_.open_ground(to - corners_[node]); };
    }
    Cost cost(Length length) const { return prices_.cost(length); }
    std::vector<Vertex> route(Vertex start, std::span<const NodeIndex> nodes, Vertex goal) const;

private:
    /// What stops a scan, for lines of one slope.
    struct ScanStops {
        BitLine by_row;
        BitLine by_col;
    };

    // Both numberings include a border of walls.
    std::size_t by_row(Square at) const {
        return static_cast<std::size_t>(at.row + 1) * (grid_.cols() + 2) + at.col + 1;
    }
    std::size_t by_col(Square at) const {
        return static_cast<std::size_t>(at.col + 1) * (grid_.rows() + 2) + at.row + 1;
    }
    std::uint8_t kind(Square at) const { return kinds_[by_row(at)]; }
    bool can_move(Square from, Square step) const;

    void find_corners();
    void scan(Square from, std::uint8_t slopes, std::vector<NodeLink>& links) const;
    template <int down, int right>
    void scan_quadrant(Square from, Square limits, std::vector<NodeLink>& links) const;
    void link(Square from, Square offset, std::vector<NodeLink>& links) const;

    Grid grid_;
    StepPrices prices_;
    Compass compass_;
    std::vector<std::uint8_t> kinds_;
    std::vector<NodeIndex> node_at_;
    std::array<ScanStops, 2> stops_;
    std::vector<Square> corners_;
    /// For each corner, its illegal diagonal steps.
    std::vector<std::uint8_t> blocked_;
    std::vector<std::size_t> first_arc_;
    std::vector<NodeLink> arcs_;
};

}  // namespace astar::batch
