#include "astar/map/clearance.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "astar/model/error.hpp"
#include "astar/model/ticks.hpp"

namespace astar {
namespace {

/// For each distance in rows from a wall, how many columns to either side of it are within the clearance.
std::vector<int> half_widths(const Grid& grid, Decimal clearance, Decimal square_side) {
    // Far finer than any map is drawn, and coarse enough to be squared.
    constexpr int decimals = 9;
    const Ticks side = std::max<Ticks>(square_side.scaled(decimals), 1);
    const Ticks reach = std::min(clearance.scaled(decimals), side * (grid.rows() + Ticks{grid.cols()}));
    const Ticks most_squared = checked_product(reach, reach) / checked_product(side, side);
    std::vector<int> widths;
    int cols = grid.cols();
    for (int rows = 0; rows < grid.rows() && Ticks{rows} * rows <= most_squared; ++rows) {
        while (Ticks{rows} * rows + Ticks{cols} * cols > most_squared) --cols;
        widths.push_back(cols);
    }
    return widths;
}

/// Marks what is near a wall on one side: each column's latest wall covers a stretch of the row.
void sweep(const Grid& grid, const std::vector<int>& widths, bool downwards, std::vector<bool>& is_near) {
    const auto cols = static_cast<std::size_t>(grid.cols());
    std::vector<std::size_t> rows_from_wall(cols, widths.size());
    std::vector<int> stretch_end(cols);
    for (int step = 0; step < grid.rows(); ++step) {
        const int row = downwards ? step : grid.rows() - 1 - step;
        std::fill(stretch_end.begin(), stretch_end.end(), -1);
        for (int col = 0; col < grid.cols(); ++col) {
            std::size_t& distance = rows_from_wall[col];
            distance = grid.terrain({row, col}).is_open() ? distance + 1 : 0;
            if (distance >= widths.size()) continue;
            int& end = stretch_end[std::max(0, col - widths[distance])];
            end = std::max(end, col + widths[distance]);
        }
        int covered_to = -1;
        for (int col = 0; col < grid.cols(); ++col) {
            covered_to = std::max(covered_to, stretch_end[col]);
            if (col <= covered_to) is_near[grid.vertex({row, col})] = true;
        }
    }
}

/// A code that looks like `code` and is closed.
std::uint8_t add_closed_twin(Legend& legend, std::uint8_t code) {
    const auto unused = std::find_if_not(legend.rbegin(), legend.rend() - 1, std::mem_fn(&Terrain::is_used));
    if (unused == legend.rend() - 1) throw Error("the maze has too many different symbols for --clearance");
    *unused = {legend[code].symbol, {}};
    return static_cast<std::uint8_t>(&*unused - legend.data());
}

}  // namespace

Grid with_clearance(const Grid& grid, Decimal clearance, Decimal square_side) {
    if (grid.has_thin_walls()) {
        throw Error("--clearance can't be combined with walls drawn between cells", "leave out --clearance");
    }
    const std::vector<int> widths = half_widths(grid, clearance, square_side);
    std::vector<bool> is_near(grid.size());
    sweep(grid, widths, true, is_near);
    sweep(grid, widths, false, is_near);

    Legend legend = grid.legend();
    std::array<std::uint8_t, 256> twin{};
    std::array<bool, 256> occurs{};
    std::string codes(grid.size(), '\0');
    for (Vertex vertex = 0; vertex < grid.size(); ++vertex) {
        std::uint8_t code = grid.code(grid.square(vertex));
        if (is_near[vertex] && legend[code].is_open()) {
            if (twin[code] == 0) twin[code] = add_closed_twin(legend, code);
            code = twin[code];
        }
        occurs[code] = true;
        codes[vertex] = static_cast<char>(code);
    }
    for (std::size_t code = 0; code < legend.size(); ++code) {
        if (!occurs[code]) legend[code] = {};
    }
    return grid.with_codes(Bytes(std::move(codes)), static_cast<std::size_t>(grid.cols()), legend);
}

}  // namespace astar
