#include "astar/map/smoothing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "astar/map/steps.hpp"
#include "astar/model/error.hpp"

namespace astar {
namespace {

/// Prices the straight lines between the centres of squares, in the grains of `Steps`.
class Sightlines {
public:
    explicit Sightlines(const Grid& grid) : steps_(grid, {}) {}

    double price(Square at) const { return static_cast<double>(steps_.grains(at)); }

    /// Empty if the line is blocked, or costs more than `most`.
    std::optional<double> cost(Square from, Square to, double most) const {
        const std::int64_t rows = std::abs(to.row - from.row);
        const std::int64_t cols = std::abs(to.col - from.col);
        const Direction vertical = to.row < from.row ? Direction::up : Direction::down;
        const Direction horizontal = to.col < from.col ? Direction::left : Direction::right;
        // Counted in parts of this size, the line meets the edges of squares at whole numbers.
        const std::int64_t row_gap = std::max<std::int64_t>(cols, 1);
        const std::int64_t col_gap = std::max<std::int64_t>(rows, 1);
        const std::int64_t parts = 2 * row_gap * col_gap;
        const double part = std::hypot(rows, cols) / static_cast<double>(parts);
        std::int64_t next_row = rows > 0 ? row_gap : parts;
        std::int64_t next_col = cols > 0 ? col_gap : parts;

        double total = 0;
        Square at = from;
        for (std::int64_t done = 0;;) {
            const std::int64_t edge = std::min({next_row, next_col, parts});
            total += static_cast<double>(edge - done) * part * price(at);
            if (total > most) return std::nullopt;
            if (edge == parts) return total;
            const bool leaves_row = next_row == edge;
            const bool leaves_col = next_col == edge;
            const bool can_leave = leaves_row && leaves_col ? can_pass_corner(at, vertical, horizontal)
                                                            : steps_.can_step(at, leaves_row ? vertical : horizontal);
            if (!can_leave) return std::nullopt;
            if (leaves_row) at = at + step_of(vertical);
            if (leaves_col) at = at + step_of(horizontal);
            next_row += leaves_row ? 2 * row_gap : 0;
            next_col += leaves_col ? 2 * col_gap : 0;
            done = edge;
        }
    }

private:
    bool can_pass_corner(Square at, Direction vertical, Direction horizontal) const {
        const auto can_go = [&](Direction first, Direction second) {
            return steps_.can_step(at, first) && steps_.can_step(at + step_of(first), second);
        };
        const bool is_left = horizontal == Direction::left;
        const Direction diagonal = vertical == Direction::up ? (is_left ? Direction::up_left : Direction::up_right)
                                                             : (is_left ? Direction::down_left : Direction::down_right);
        return can_go(vertical, horizontal) && can_go(horizontal, vertical) &&
               (steps_.grid().barred_exits(at) & side_bit(diagonal)) == 0;
    }

    Steps steps_;
};

/// Chooses the waypoints of one route, as indices into it.
class Smoother {
public:
    Smoother(const Problem& problem, std::span<const Vertex> route) : lines_(*problem.grid()) {
        const Rules& rules = problem.rules;
        const double diagonal = rules.diagonal_cost ? rules.diagonal_cost->approximate() : std::numbers::sqrt2;
        stops_.reserve(route.size());
        stops_.push_back({problem.grid()->square(route.front())});
        for (std::size_t index = 1; index < route.size(); ++index) {
            const Stop& last = stops_.back();
            const Square at = problem.grid()->square(route[index]);
            const Square step = at - last.at;
            const bool is_diagonal = step.row != 0 && step.col != 0;
            const double mean = (lines_.price(last.at) + lines_.price(at)) / 2;
            const double charged = rules.step_cost == StepCost::mean ? mean : lines_.price(at);
            const bool goes_on = index > 1 && step == last.at - stops_[index - 2].at;
            stops_.push_back({at, goes_on ? last.straight_since : index - 1,
                              last.charged + charged * (is_diagonal ? diagonal : 1),
                              last.driven + mean * (is_diagonal ? std::numbers::sqrt2 : 1)});
        }
    }

    std::vector<std::size_t> corners(std::size_t first, std::size_t last) const {
        std::vector<std::size_t> chosen{first};
        while (chosen.back() < last) chosen.push_back(farthest_from(chosen.back(), last));
        constexpr int rounds = 3;
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t index = 1; index + 1 < chosen.size(); ++index) {
                chosen[index] = tightest_between(chosen[index - 1], chosen[index], chosen[index + 1]);
            }
            chosen = without_needless(chosen);
        }
        return chosen;
    }

private:
    struct Stop {
        Square at;
        /// Where the straight run that ends here began.
        std::size_t straight_since = 0;
        /// The route's cost so far, as the search charged it and as a line would be priced.
        long double charged = 0;
        long double driven = 0;
    };

    /// Empty unless a line may replace this stretch.
    std::optional<double> line(std::size_t from, std::size_t to) const {
        constexpr double rounding = 1 + 1e-12;
        const auto driven = static_cast<double>(stops_[to].driven - stops_[from].driven);
        if (stops_[to].straight_since <= from) return driven;
        const auto charged = static_cast<double>(stops_[to].charged - stops_[from].charged);
        return lines_.cost(stops_[from].at, stops_[to].at, rounding * std::min(driven, charged));
    }

    /// Leaps double, so a long line takes few trials. What is hidden may come into sight again, so it looks on a
    /// little.
    std::size_t farthest_from(std::size_t from, std::size_t last) const {
        constexpr int patience = 3;
        std::size_t seen = from + 1;
        for (std::size_t leap = 2, misses = 0, to = seen; to < last && misses < patience; leap *= 2) {
            to = std::min(from + leap, last);
            if (line(from, to)) seen = to;
            misses = seen == to ? 0 : misses + 1;
        }
        for (std::size_t hidden = std::min(2 * seen - from, last); seen + 1 < hidden;) {
            const std::size_t middle = (seen + hidden) / 2;
            (line(from, middle) ? seen : hidden) = middle;
        }
        return seen;
    }

    /// Slides a waypoint along the route for as long as that makes its two lines cheaper.
    std::size_t tightest_between(std::size_t before, std::size_t corner, std::size_t after) const {
        const auto cost_by = [&](std::size_t index) {
            const std::optional<double> in = index > before && index < after ? line(before, index) : std::nullopt;
            const std::optional<double> out = in ? line(index, after) : std::nullopt;
            return out ? *in + *out : HUGE_VAL;
        };
        constexpr double worth_it = 1 - 1e-9;
        double least = cost_by(corner);
        for (std::size_t leap = (after - before) / 2; leap > 0; leap /= 2) {
            for (const std::size_t other : {corner - std::min(leap, corner), corner + leap}) {
                const double cost = cost_by(other);
                if (cost >= worth_it * least) continue;
                least = cost;
                corner = other;
            }
        }
        return corner;
    }

    std::vector<std::size_t> without_needless(const std::vector<std::size_t>& chosen) const {
        std::vector<std::size_t> kept;
        for (const std::size_t next : chosen) {
            while (kept.size() >= 2 && line(kept[kept.size() - 2], next)) kept.pop_back();
            kept.push_back(next);
        }
        return kept;
    }

    Sightlines lines_;
    std::vector<Stop> stops_;
};

}  // namespace

std::vector<Vertex> waypoints_of(const Problem& problem, std::span<const Vertex> route) {
    if (!problem.grid()) throw Error("--smooth can't be combined with a graph", "leave out --smooth");
    if (route.empty()) return {};
    const auto is_open = [&](Vertex place) {
        return place < problem.size() && problem.grid()->is_open(problem.grid()->square(place));
    };
    if (!std::all_of(route.begin(), route.end(), is_open))
        throw Error("the route to be smoothed leaves the open squares");

    const Smoother smoother(problem, route);
    std::vector<Vertex> waypoints{route.front()};
    for (std::size_t first = 0, last = 1; last < route.size(); ++last) {
        if (last + 1 < route.size() && !(problem.rules.visit_all && problem.is_goal(route[last]))) continue;
        const std::vector<std::size_t> corners = smoother.corners(first, last);
        for (std::size_t index = 1; index < corners.size(); ++index) waypoints.push_back(route[corners[index]]);
        first = last;
    }
    return waypoints;
}

}  // namespace astar
