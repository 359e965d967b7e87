#include "astar/read/raster/terrain.hpp"

#include <algorithm>
#include <array>

#include "astar/model/pages.hpp"
#include "astar/model/ticks.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr int all_ways = 8;

std::string barred_so_far(const Grid& grid) {
    std::string barred(grid.size(), '\0');
    for (Vertex place = 0; place < grid.size() && grid.has_barred_exits(); ++place) {
        barred[place] = static_cast<char>(grid.barred_exits(grid.square(place)));
    }
    return barred;
}

Grid with_one_way_squares(const Grid& grid, const std::vector<OneWay>& one_way) {
    std::array<Directions, 256> allowed{};
    for (const OneWay& square : one_way) {
        for (std::size_t code = 0; code < allowed.size(); ++code) {
            const Terrain& terrain = grid.legend()[code];
            if (terrain.symbol != square.symbol) continue;
            if (!terrain.is_open()) {
                throw Error(formatted("'{}' can't be both a wall and one-way", square.symbol),
                            "leave it out of --wall or --one-way");
            }
            allowed[code] |= side_bit(square.way);
        }
    }
    if (std::ranges::count(allowed, 0) == std::ssize(allowed)) return grid;
    std::string barred = barred_so_far(grid);
    Vertex place = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (const unsigned char code : grid.row(row)) {
            if (allowed[code] != 0) barred[place] = static_cast<char>(barred[place] | ~allowed[code]);
            ++place;
        }
    }
    return grid.with_barred_exits(Bytes(std::move(barred)));
}

/// Letters run from `a` to `z`, with the start's marker at the foot and the goal's at the top.
Decimal height_of(const std::string& symbol, const Layout& layout, bool has_letters) {
    if (symbol.size() == 1 && symbol[0] >= 'a' && symbol[0] <= 'z') return Decimal::whole(symbol[0] - 'a');
    if (has_letters && symbol == layout.start_mark) return {};
    if (has_letters && symbol == layout.goal_mark) return Decimal::whole('z' - 'a');
    if (const std::optional<Decimal> number = Decimal::parse(symbol); number && !has_letters) return *number;
    throw Error(
        formatted("--max-climb needs a height for every open square, and '{}' has none", symbol),
        formatted("write all heights as numbers, or all as the letters a to z\nor add --wall={} if it is a wall",
                  shell_word(symbol)));
}

CostPlane heights_of_symbols(const Grid& grid, const Layout& layout) {
    const Legend& legend = grid.legend();
    const bool has_letters =
        std::any_of(&legend['a'], &legend['z' + 1], [](const Terrain& letter) { return letter.is_open(); });
    std::array<Decimal, 256> heights{};
    int decimals = 0;
    for (std::size_t code = 0; code < legend.size(); ++code) {
        if (legend[code].is_open()) heights[code] = height_of(legend[code].symbol, layout, has_letters);
        decimals = std::max(decimals, heights[code].decimals());
    }
    std::array<std::int64_t, 256> digits_of_code{};
    for (std::size_t code = 0; code < legend.size(); ++code) {
        const Ticks digits = heights[code].scaled(decimals);
        if (digits > Decimal::largest_whole || -digits > Decimal::largest_whole) throw_overflow();
        digits_of_code[code] = static_cast<std::int64_t>(digits);
    }
    const auto digits = zeroed_array<std::int64_t>(grid.size());
    std::int64_t* next = digits.get();
    for (int row = 0; row < grid.rows(); ++row) {
        for (const unsigned char code : grid.row(row)) *next++ = digits_of_code[code];
    }
    return {digits, decimals};
}

/// The greatest rise in the plane's digits that is no more than `climb`.
std::int64_t rise_within(Decimal climb, int decimals) {
    const Decimal any_rise(Decimal::largest_whole, decimals);
    if (climb.approximate() > 3 * any_rise.approximate()) return 2 * Decimal::largest_whole;
    const int dropped = std::min(climb.decimals() - decimals, 18);
    return static_cast<std::int64_t>(dropped > 0 ? climb.digits() / power_of_ten(dropped) : climb.scaled(decimals));
}

Grid with_cliffs(const Grid& grid, const CostPlane& heights, Decimal climb) {
    const std::int64_t most = rise_within(climb, heights.decimals);
    std::string barred = barred_so_far(grid);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int way = 0; way < all_ways; ++way) {
            const Square step = step_of(static_cast<Direction>(way));
            if (row + step.row < 0 || row + step.row == grid.rows()) continue;
            const std::int64_t* const here = &heights.digits[grid.vertex({row, 0})];
            const std::int64_t* const there = &heights.digits[grid.vertex({row + step.row, 0})];
            char* const exits = &barred[grid.vertex({row, 0})];
            for (int col = std::max(-step.col, 0), end = grid.cols() - std::max(step.col, 0); col < end; ++col) {
                exits[col] = static_cast<char>(exits[col] | int{there[col + step.col] - here[col] > most} << way);
            }
        }
    }
    return grid.with_barred_exits(Bytes(std::move(barred)));
}

void limit_climbing(Reading& reading, const ReadOptions& options) {
    Grid grid = *reading.problem.grid();
    if (*options.map.max_climb < Decimal{}) throw Error("--max-climb must be 0 or more");
    if (!reading.layout.heights.digits) {
        if (reading.layout.picture) {
            throw Error::question("--max-climb needs to know what heights the greys stand for",
                                  "add --grey-costs 0,255, with the heights of black and of white");
        }
        reading.layout.heights = heights_of_symbols(grid, reading.layout);
        Legend legend = grid.legend();
        for (Terrain& terrain : legend) {
            const bool is_priced = std::ranges::count(options.costs, terrain.symbol, &SymbolCost::symbol) > 0;
            if (terrain.is_open() && !is_priced) terrain.cost = Decimal::whole(1);
        }
        grid = grid.with_legend(std::move(legend));
    }
    reading.problem.map = with_cliffs(grid, reading.layout.heights, *options.map.max_climb);
}

}  // namespace

void apply_map_options(Reading& reading, const ReadOptions& options) {
    const MapOptions& map = options.map;
    const Layout& layout = reading.layout;
    const auto refuse = [&](bool is_useless, std::string_view flag, std::string_view needed) {
        if (!is_useless) return;
        throw Error(formatted("{} is for {}, which {} is not", flag, needed, options.file_name),
                    formatted("leave out {}", flag));
    };
    const bool has_symbols = reading.problem.grid() && layout.is_text && layout.written_cells.view().empty();
    refuse(map.grey_costs && !layout.picture, "--grey-costs", "a picture");
    refuse(map.unknown && !layout.picture, "--unknown", "a ROS map");
    refuse(map.max_climb && !reading.problem.grid(), "--max-climb", "a grid of heights");
    refuse(!map.one_way.empty() && !has_symbols, "--one-way", "a maze of symbols");

    if (map.max_climb) limit_climbing(reading, options);
    if (!map.one_way.empty()) reading.problem.map = with_one_way_squares(*reading.problem.grid(), map.one_way);
}

}  // namespace astar
