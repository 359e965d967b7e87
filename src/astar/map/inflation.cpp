#include "astar/map/inflation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "astar/map/wall_distance.hpp"
#include "astar/model/error.hpp"
#include "astar/model/pages.hpp"
#include "astar/model/ticks.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

constexpr int factor_decimals = 2;
constexpr std::int64_t factor_unit = 100;

std::int64_t inflation_factor(double radius, std::uint32_t squared_distance) {
    // Keeps a factor that is whole in decimals from being rounded up for its error in binary.
    constexpr double shade = 1 - 1e-13;
    return static_cast<std::int64_t>(shade * factor_unit * (radius + 1) / std::sqrt(squared_distance)) + 1;
}

int decimals_of_costs(const Grid& grid) {
    if (grid.has_cost_plane()) return grid.cost_plane().decimals;
    int decimals = 0;
    for (const Terrain& terrain : grid.legend())
        decimals = std::max(decimals, terrain.cost.value_or(Decimal{}).decimals());
    return decimals;
}

}  // namespace

Grid with_inflation(const Grid& grid, Decimal radius, Decimal square_side) {
    if (grid.has_thin_walls()) {
        throw Error("--inflate can't be combined with walls drawn between cells", "leave out --inflate");
    }
    const std::uint32_t reach = squared_reach(grid, radius, square_side);
    if (reach == 0) return grid;
    const double squares = radius.approximate() / square_side.approximate();
    constexpr double widest = 1e9;
    if (squares > widest)
        throw Error::limit(formatted("--inflate is past the limit of {} squares", widest), "use less");

    // Costs that already have all the digits there is room for give up their last ones.
    const int decimals = decimals_of_costs(grid);
    const Ticks one = power_of_ten(decimals);
    const Ticks highest = std::max(grid.dearest().scaled(decimals), grid.cheapest() == Decimal{} ? one : 0);
    const Ticks most = checked_product(highest, inflation_factor(squares, 1));
    int dropped = 0;
    while (most / power_of_ten(dropped) >= Decimal::largest_whole) ++dropped;
    if (dropped > decimals + factor_decimals || highest > Decimal::largest_whole) throw_overflow();
    const Ticks divisor = power_of_ten(dropped);

    std::array<std::int64_t, 256> digits_of_code{};
    for (std::size_t code = 0; code < digits_of_code.size() && !grid.has_cost_plane(); ++code) {
        digits_of_code[code] = static_cast<std::int64_t>(grid.legend()[code].cost.value_or(Decimal{}).scaled(decimals));
    }
    const std::vector<std::uint32_t> distances = squared_wall_distances(grid);
    const std::int64_t* const plane = grid.cost_plane().digits.get();
    const auto digits = zeroed_array<std::int64_t>(grid.size());
    Vertex vertex = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (const unsigned char code : grid.row(row)) {
            if (const std::uint32_t distance = distances[vertex]; distance > 0) {
                const Ticks cost = plane ? plane[vertex] : digits_of_code[code];
                const std::int64_t factor = distance <= reach ? inflation_factor(squares, distance) : factor_unit;
                const Ticks inflated = cost == 0 ? one * (factor - factor_unit) : cost * factor;
                digits[vertex] =
                    static_cast<std::int64_t>(dropped == 0 ? inflated : (inflated + divisor - 1) / divisor);
            }
            ++vertex;
        }
    }
    return grid.with_cost_plane({digits, decimals + factor_decimals - dropped});
}

}  // namespace astar
