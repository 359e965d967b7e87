#include "astar/map/grid_estimate.hpp"

#include <algorithm>
#include <cmath>

namespace astar {

GridEstimate::GridEstimate(const Grid& grid, const Rules& rules, const Units& units, const std::vector<Vertex>& targets)
    : is_euclidean_(rules.chosen_heuristic() == Heuristic::euclidean) {
    const Heuristic heuristic = rules.chosen_heuristic();
    const Decimal scale = estimate_scale(grid);
    if (heuristic != Heuristic::zero) straight_ = units.ticks({scale, rules.weight});
    if (heuristic == Heuristic::manhattan) {
        diagonal_ = 2 * straight_;
    } else if (heuristic == Heuristic::chebyshev) {
        diagonal_ = straight_;
    } else if (heuristic == Heuristic::octile && rules.diagonal_cost) {
        diagonal_ = units.ticks({scale, rules.weight, std::min(*rules.diagonal_cost, Decimal::whole(2))});
    } else {
        diagonal_ = units.times_root_two(straight_);
    }
    checked_product(straight_, Ticks{grid.rows()} + grid.cols());

    for (const Vertex target : targets) {
        const Square at = grid.square(target);
        if (target_rows_.empty() || target_rows_.back().row != at.row) target_rows_.push_back({at.row, {}});
        target_rows_.back().cols.push_back(at.col);
    }
}

Ticks GridEstimate::between(Square from, Square to) const {
    const std::int64_t rows = std::abs(from.row - to.row);
    const std::int64_t cols = std::abs(from.col - to.col);
    if (is_euclidean_) return euclidean(rows, cols);
    return std::abs(rows - cols) * straight_ + std::min(rows, cols) * diagonal_;
}

Ticks GridEstimate::to_nearest(Square from) const {
    if (target_rows_.empty() || straight_ == 0) return 0;
    if (target_rows_.size() == 1) return to_nearest_in(target_rows_.front(), from);

    // Works outwards from the square's own row, until the rows alone are further than the best so far.
    const auto middle = std::partition_point(target_rows_.begin(), target_rows_.end() - 1,
                                             [&](const TargetRow& targets) { return targets.row < from.row; });
    Ticks least = to_nearest_in(*middle, from);
    const auto scan = [&](auto targets, auto end) {
        for (; targets != end && std::abs(targets->row - from.row) * straight_ < least; ++targets) {
            least = std::min(least, to_nearest_in(*targets, from));
        }
    };
    scan(std::make_reverse_iterator(middle), target_rows_.rend());
    scan(middle + 1, target_rows_.end());
    return least;
}

Ticks GridEstimate::to_nearest_in(const TargetRow& targets, Square from) const {
    auto col = std::lower_bound(targets.cols.begin(), targets.cols.end() - 1, from.col);
    if (col != targets.cols.begin() && from.col - col[-1] < std::abs(*col - from.col)) --col;
    return between(from, {targets.row, *col});
}

Ticks GridEstimate::euclidean(std::int64_t rows, std::int64_t cols) const {
    // Only a whole number or a multiple of √2 can tie with a cost, so those two are exact and the rest are rounded.
    const std::int64_t squared = rows * rows + cols * cols;
    const long double length = std::sqrt(static_cast<long double>(squared));
    const std::int64_t whole = std::llround(length);
    const std::int64_t roots = std::llround(length / std::sqrt(2.0L));
    if (whole * whole == squared) return whole * straight_;
    if (2 * roots * roots == squared) return roots * diagonal_;
    return static_cast<Ticks>(length * static_cast<long double>(straight_));
}

}  // namespace astar
