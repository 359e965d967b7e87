#include "astar/fast/batch/corner_network.hpp"

#include <climits>
#include <utility>

namespace astar::batch {
namespace {

// The kind of a square. A corner has the bit of each slope of line that can graze it.
constexpr std::uint8_t falling = 1;
constexpr std::uint8_t rising = 2;
constexpr std::uint8_t any_slope = falling | rising;
constexpr std::uint8_t wall_kind = 4;

/// The first step of the route that takes its diagonals first.
constexpr Square step_towards(Square from, Square to) {
    return {(to.row > from.row) - (to.row < from.row), (to.col > from.col) - (to.col < from.col)};
}

}  // namespace

bool CornerNetwork::suits(const Grid& grid, const Rules& rules) {
    return grid.cheapest() == grid.dearest() && grid.cheapest() != Decimal{} && !grid.has_thin_walls() &&
           !grid.has_barred_exits() && (!rules.diagonals || rules.corners == Corners::strict);
}

CornerNetwork::CornerNetwork(const Grid& grid, const StepPrices& prices)
    : grid_(grid),
      prices_(prices),
      compass_(prices),
      kinds_(by_row({grid.rows(), grid.cols()}) + 1, wall_kind),
      node_at_(kinds_.size()) {
    std::array<std::uint8_t, 256> kind_of_code{};
    for (int code = 0; code < 256; ++code) kind_of_code[code] = grid.legend()[code].is_open() ? 0 : wall_kind;
    for (int row = 0; row < grid.rows(); ++row) {
        std::uint8_t* next = &kinds_[by_row({row, 0})];
        for (const unsigned char code : grid.row(row)) *next++ = kind_of_code[code];
    }
    stops_.fill({BitLine(kinds_.size()), BitLine(kinds_.size())});
    find_corners();

    first_arc_.reserve(corners_.size() + 1);
    first_arc_.push_back(0);
    for (const Square corner : corners_) {
        scan(corner, kind(corner), arcs_);
        first_arc_.push_back(arcs_.size());
    }
}

void CornerNetwork::find_corners() {
    const auto mark_stop = [&](Square at, std::uint8_t slopes) {
        for (const std::uint8_t slope : {falling, rising}) {
            if ((slopes & slope) == 0) continue;
            stops_[slope - 1].by_row.set(by_row(at));
            stops_[slope - 1].by_col.set(by_col(at));
        }
    };
    const std::ptrdiff_t width = grid_.cols() + 2;
    for (int row = -1; row <= grid_.rows(); ++row) {
        std::uint8_t* here = &kinds_[by_row({row, -1})];
        for (int col = -1; col <= grid_.cols(); ++col, ++here) {
            if (*here == wall_kind) {
                mark_stop({row, col}, any_slope);
                continue;
            }
            if (((here[-width - 1] | here[-width + 1] | here[width - 1] | here[width + 1]) & wall_kind) == 0) continue;
            const auto juts = [&](std::ptrdiff_t down, int right) {
                return here[down + right] & ~(here[down] | here[right]) & wall_kind;
            };
            *here = ((juts(-width, 1) | juts(width, -1)) != 0 ? falling : 0) |
                    ((juts(-width, -1) | juts(width, 1)) != 0 ? rising : 0);
            if (*here == 0) continue;
            mark_stop({row, col}, *here);
            node_at_[by_row({row, col})] = size();
            corners_.push_back({row, col});
            std::uint8_t& blocked = blocked_.emplace_back();
            for (int diagonal = 0; diagonal < 4; ++diagonal) {
                blocked |= !can_move({row, col}, step_of(static_cast<Direction>(4 + diagonal))) << diagonal;
            }
        }
    }
}

bool CornerNetwork::can_move(Square from, Square step) const {
    return ((kind(from + step) | kind(from + Square{step.row, 0}) | kind(from + Square{0, step.col})) & wall_kind) == 0;
}

void CornerNetwork::link(Square from, Square offset, std::vector<NodeLink>& links) const {
    const int heading = Compass::heading_of(offset);
    NodeLink& added = links.emplace_back();
    added.length = prices_.open_ground(offset);
    added.node = node_at_[by_row(from + offset)];
    added.heading = 1U << heading;
    added.onward = compass_.onward(heading, blocked_[added.node]);
}

// Walks the diagonal, looking along the row and the column of each square. Whatever stops one look hides all that is
// as far from the diagonal, or farther, from the later ones.
template <int down, int right>
void CornerNetwork::scan_quadrant(Square from, Square limits, std::vector<NodeLink>& links) const {
    constexpr std::uint8_t slope = down == right ? falling : rising;
    const ScanStops& stops = stops_[slope - 1];
    const std::uint8_t* const kinds = kinds_.data();
    const std::ptrdiff_t below = down * std::ptrdiff_t{grid_.cols() + 2};
    const std::ptrdiff_t beside = right * std::ptrdiff_t{grid_.rows() + 2};
    std::size_t in_rows = by_row(from);
    std::size_t in_cols = by_col(from);
    for (int steps = 1;
         ((kinds[in_rows + below] | kinds[in_rows + right] | kinds[in_rows + below + right]) & wall_kind) == 0;
         ++steps) {
        in_rows += below + right;
        in_cols += beside + down;
        if ((kinds[in_rows] & slope) != 0) return link(from, {steps * down, steps * right}, links);
        if (limits.row > 1) {
            const int rows = stops.by_col.distance(in_cols, down, limits.row);
            if (rows < std::exchange(limits.row, rows) && kinds[in_rows + rows * below] != wall_kind) {
                link(from, {(steps + rows) * down, steps * right}, links);
            }
        }
        if (limits.col > 1) {
            const int cols = stops.by_row.distance(in_rows, right, limits.col);
            if (cols < std::exchange(limits.col, cols) && kinds[in_rows + cols * right] != wall_kind) {
                link(from, {steps * down, (steps + cols) * right}, links);
            }
        }
    }
}

[[gnu::flatten]] void CornerNetwork::scan(Square from, std::uint8_t slopes, std::vector<NodeLink>& links) const {
    // How far off the first stop for a slope is, one way along the column and the row.
    const auto reach = [&](std::uint8_t slope, int way) {
        return Square{stops_[slope - 1].by_col.distance(by_col(from), way, INT_MAX),
                      stops_[slope - 1].by_row.distance(by_row(from), way, INT_MAX)};
    };
    const Square falling_back = reach(falling, -1);
    const Square falling_on = reach(falling, 1);
    const Square rising_back = reach(rising, -1);
    const Square rising_on = reach(rising, 1);
    // A level or upright line grazes every corner.
    for (const Square offset :
         {Square{-std::min(falling_back.row, rising_back.row), 0}, Square{std::min(falling_on.row, rising_on.row), 0},
          Square{0, -std::min(falling_back.col, rising_back.col)},
          Square{0, std::min(falling_on.col, rising_on.col)}}) {
        if (kind(from + offset) != wall_kind) link(from, offset, links);
    }
    if ((slopes & falling) != 0) {
        scan_quadrant<-1, -1>(from, falling_back, links);
        scan_quadrant<1, 1>(from, falling_on, links);
    }
    if ((slopes & rising) != 0) {
        scan_quadrant<-1, 1>(from, {rising_back.row, rising_on.col}, links);
        scan_quadrant<1, -1>(from, {rising_on.row, rising_back.col}, links);
    }
}

void CornerNetwork::add_links(Vertex place, std::vector<NodeLink>& links) const {
    scan(grid_.square(place), any_slope, links);
}

[[gnu::flatten]] std::optional<Length> CornerNetwork::shortcut(Vertex start, Vertex goal) const {
    const Square from = grid_.square(start);
    const Square to = grid_.square(goal);
    for (Square at = from; at != to; at = at + step_towards(at, to)) {
        if (!can_move(at, step_towards(at, to))) return std::nullopt;
    }
    return prices_.open_ground(to - from);
}

std::vector<Vertex> CornerNetwork::route(Vertex start, std::span<const NodeIndex> nodes, Vertex goal) const {
    std::vector<Vertex> places{start};
    Square at = grid_.square(start);
    const auto walk_to = [&](Square to) {
        while (at != to) {
            const Square step = step_towards(at, to);
            if (step.row != 0 && step.col != 0 && !prices_.diagonals_pay()) {
                places.push_back(grid_.vertex(at + Square{step.row, 0}));
            }
            at = at + step;
            places.push_back(grid_.vertex(at));
        }
    };
    for (const NodeIndex node : nodes) walk_to(corners_[node]);
    walk_to(grid_.square(goal));
    return places;
}

}  // namespace astar::batch
