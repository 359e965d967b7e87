#pragma once

#include <array>
#include <span>
#include <vector>

#include "astar/map/units.hpp"

namespace astar {

/// h on a grid: the heuristic's distance to the nearest target, scaled and weighted.
class GridEstimate {
public:
    GridEstimate(const Grid& grid, const Rules& rules, const Units& units, const std::vector<Vertex>& targets)
        : GridEstimate(grid, rules, units, targets, estimate_scale(grid)) {}
    /// `scale` must be `estimate_scale` or 1.
    GridEstimate(const Grid& grid, const Rules& rules, const Units& units, const std::vector<Vertex>& targets,
                 Decimal scale);

    Ticks between(Square from, Square to) const;
    /// Zero if there are no targets.
    Ticks to_nearest(Square from) const;

private:
    /// Some of the targets, in a tree that halves them until they fill a rectangle.
    struct Cluster {
        /// Their least and greatest row, column, row + column and row − column.
        std::array<int, 4> least{};
        std::array<int, 4> greatest{};
        /// The first half is the next cluster. Zero for a filled rectangle.
        std::size_t second_half = 0;
    };

    Ticks euclidean(std::int64_t rows, std::int64_t cols) const;
    void add_cluster(std::span<Square> targets);
    Ticks to_rectangle(const Cluster& cluster, Square from) const;
    Ticks lower_bound(const Cluster& cluster, Square from) const;
    void find_nearer(std::size_t index, Ticks bound, Square from, Ticks& least) const;

    bool is_euclidean_;
    Ticks straight_ = 0;
    /// What a move of one row and one column counts for.
    Ticks diagonal_ = 0;
    std::vector<Cluster> clusters_;
};

}  // namespace astar
