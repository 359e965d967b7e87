#include "astar/map/wall_distance.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "astar/model/error.hpp"
#include "astar/model/pages.hpp"
#include "astar/model/ticks.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// The least distance whose square does not fit.
constexpr std::uint32_t too_far = 1 << 16;

std::vector<std::uint32_t> distances_within_columns(const Grid& grid) {
    std::array<std::uint32_t, 256> open_mask{};
    for (std::size_t code = 0; code < open_mask.size(); ++code)
        open_mask[code] = grid.legend()[code].is_open() ? ~0U : 0;
    const auto cols = static_cast<std::size_t>(grid.cols());
    std::vector<std::uint32_t> distances;
    reserve_huge(distances, grid.size());
    distances.resize(grid.size());
    std::size_t at = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (const unsigned char code : grid.row(row)) {
            distances[at] = (row == 0 ? too_far : std::min(distances[at - cols] + 1, too_far)) & open_mask[code];
            ++at;
        }
    }
    for (at -= cols; at-- > 0;) distances[at] = std::min(distances[at], distances[at + cols] + 1);
    return distances;
}

/// The squared distance to one column's nearest wall, as it varies along a row.
struct Parabola {
    std::int64_t col;
    std::int64_t height;
    /// The first column at which it is the lowest.
    std::int64_t from;

    std::int64_t at(std::int64_t other) const { return (other - col) * (other - col) + height; }
};

/// Meijster's second phase: the lower envelope of the parabolas.
void spread_along_row(std::span<std::uint32_t> row, std::vector<Parabola>& lowest) {
    lowest.clear();
    for (std::int64_t col = 0; col < std::ssize(row); ++col) {
        if (row[col] == too_far) continue;
        Parabola next{col, std::int64_t{row[col]} * row[col], 0};
        while (!lowest.empty() && next.at(lowest.back().from) <= lowest.back().at(lowest.back().from))
            lowest.pop_back();
        if (!lowest.empty()) next.from = (next.at(0) - lowest.back().at(0)) / (2 * (col - lowest.back().col)) + 1;
        if (next.from < std::ssize(row)) lowest.push_back(next);
    }
    if (lowest.empty()) return std::fill(row.begin(), row.end(), UINT32_MAX);
    for (std::int64_t col = std::ssize(row); col-- > 0;) {
        row[col] = static_cast<std::uint32_t>(std::min<std::int64_t>(lowest.back().at(col), UINT32_MAX));
        if (col == lowest.back().from) lowest.pop_back();
    }
}

}  // namespace

std::vector<std::uint32_t> squared_wall_distances(const Grid& grid) {
    std::vector<std::uint32_t> distances = distances_within_columns(grid);
    std::vector<Parabola> lowest;
    for (int row = 0; row < grid.rows(); ++row) {
        spread_along_row(std::span(distances).subspan(grid.vertex({row, 0}), grid.cols()), lowest);
    }
    return distances;
}

std::uint32_t squared_reach(const Grid& grid, Decimal radius, Decimal square_side) {
    if (radius < Decimal{} || square_side <= Decimal{}) throw Error("a distance from a wall can't be negative");
    // Twelve digits of the side are far more than any map is drawn to, and few enough to be squared.
    int decimals = 0;
    while (square_side.scaled(decimals) < power_of_ten(11)) ++decimals;
    const Ticks side = square_side.scaled(decimals);
    const bool covers_all = radius.approximate() > square_side.approximate() * (grid.rows() + grid.cols());
    const Ticks reach = covers_all ? side * (grid.rows() + grid.cols()) : radius.scaled(decimals);
    if (reach >= side * (too_far - 1)) {
        throw Error::limit(formatted("a distance from a wall must be under {} squares", too_far - 1),
                           "use a smaller one");
    }
    return static_cast<std::uint32_t>(checked_product(reach, reach) / checked_product(side, side));
}

}  // namespace astar
