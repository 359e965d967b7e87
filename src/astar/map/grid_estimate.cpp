#include "astar/map/grid_estimate.hpp"

#include <algorithm>
#include <cmath>

namespace astar {
namespace {

std::array<int, 4> axes_of(Square at) { return {at.row, at.col, at.row + at.col, at.row - at.col}; }

}  // namespace

GridEstimate::GridEstimate(const Grid& grid, const Rules& rules, const Units& units, const std::vector<Vertex>& targets,
                           Decimal scale)
    : is_euclidean_(rules.chosen_heuristic() == Heuristic::euclidean) {
    const Heuristic heuristic = rules.chosen_heuristic();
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

    std::vector<Square> squares;
    squares.reserve(targets.size());
    for (const Vertex target : targets) squares.push_back(grid.square(target));
    if (!squares.empty() && straight_ != 0) add_cluster(squares);
}

void GridEstimate::add_cluster(std::span<Square> targets) {
    Cluster cluster{axes_of(targets[0]), axes_of(targets[0])};
    for (const Square target : targets) {
        for (std::size_t axis = 0; axis < cluster.least.size(); ++axis) {
            cluster.least[axis] = std::min(cluster.least[axis], axes_of(target)[axis]);
            cluster.greatest[axis] = std::max(cluster.greatest[axis], axes_of(target)[axis]);
        }
    }
    const std::size_t index = clusters_.size();
    clusters_.push_back(cluster);
    const std::int64_t rows = cluster.greatest[0] - cluster.least[0] + 1;
    const std::int64_t cols = cluster.greatest[1] - cluster.least[1] + 1;
    if (rows * cols <= std::ssize(targets)) return;

    const std::size_t half = targets.size() / 2;
    std::ranges::nth_element(targets, targets.begin() + half, {}, [&](Square at) {
        return rows > cols ? std::pair(at.row, at.col) : std::pair(at.col, at.row);
    });
    add_cluster(targets.first(half));
    clusters_[index].second_half = clusters_.size();
    add_cluster(targets.subspan(half));
}

Ticks GridEstimate::between(Square from, Square to) const {
    const std::int64_t rows = std::abs(from.row - to.row);
    const std::int64_t cols = std::abs(from.col - to.col);
    if (is_euclidean_) return euclidean(rows, cols);
    return std::abs(rows - cols) * straight_ + std::min(rows, cols) * diagonal_;
}

Ticks GridEstimate::to_nearest(Square from) const {
    if (clusters_.size() <= 1) return clusters_.empty() ? 0 : to_rectangle(clusters_[0], from);
    Ticks least = most_ticks;
    find_nearer(0, 0, from, least);
    return least;
}

Ticks GridEstimate::to_rectangle(const Cluster& cluster, Square from) const {
    return between(from, {std::clamp(from.row, cluster.least[0], cluster.greatest[0]),
                          std::clamp(from.col, cluster.least[1], cluster.greatest[1])});
}

/// Exact for a filled rectangle. The slanting axes keep a diagonal line of targets from all seeming to be nearer.
Ticks GridEstimate::lower_bound(const Cluster& cluster, Square from) const {
    if (cluster.second_half == 0) return to_rectangle(cluster, from);
    const std::array<int, 4> at = axes_of(from);
    const auto gap = [&](std::size_t axis) {
        return std::abs(std::int64_t{at[axis]} - std::clamp(at[axis], cluster.least[axis], cluster.greatest[axis]));
    };
    return std::max(to_rectangle(cluster, from), std::max(gap(2), gap(3)) * diagonal_ / 2);
}

void GridEstimate::find_nearer(std::size_t index, Ticks bound, Square from, Ticks& least) const {
    if (bound >= least) return;
    const std::size_t second = clusters_[index].second_half;
    if (second == 0) {
        least = bound;
        return;
    }
    std::pair nearer(lower_bound(clusters_[index + 1], from), index + 1);
    std::pair further(lower_bound(clusters_[second], from), second);
    if (further < nearer) std::swap(nearer, further);
    find_nearer(nearer.second, nearer.first, from, least);
    find_nearer(further.second, further.first, from, least);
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
