#pragma once

#include <vector>

#include "astar/map/units.hpp"

namespace astar {

/// h on a grid: the heuristic's distance to the nearest target, scaled and weighted.
class GridEstimate {
public:
    /// `targets` must be ascending.
    GridEstimate(const Grid& grid, const Rules& rules, const Units& units, const std::vector<Vertex>& targets);

    Ticks between(Square from, Square to) const;
    /// Zero if there are no targets.
    Ticks to_nearest(Square from) const;

private:
    struct TargetRow {
        int row = 0;
        std::vector<int> cols;
    };

    Ticks euclidean(std::int64_t rows, std::int64_t cols) const;
    Ticks to_nearest_in(const TargetRow& targets, Square from) const;

    bool is_euclidean_;
    Ticks straight_ = 0;
    /// What a move of one row and one column counts for.
    Ticks diagonal_ = 0;
    std::vector<TargetRow> target_rows_;
};

}  // namespace astar
