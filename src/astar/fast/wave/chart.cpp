#include "astar/fast/wave/chart.hpp"

#include <algorithm>

#include "astar/fast/partner.hpp"
#include "astar/fast/wave/board.hpp"
#include "astar/model/pages.hpp"

namespace astar::fast::wave {
namespace {

/// A row of two tiles.
using RowPair [[gnu::vector_size(2 * tile_side)]] = std::uint8_t;
using Chunk = std::array<RowPair, 4>;

/// An open square's code and cost.
struct Price {
    std::uint8_t code;
    std::uint8_t cost;
};

std::uint64_t tiles_for(int squares) { return (squares + tile_side - 1) / tile_side; }

/// The margin is a column of wall tiles between each row and the next, and a band above and below.
std::uint64_t tiles_across_for(const Grid& grid) { return tiles_for(grid.cols()) + 1; }
std::uint64_t tile_count_for(const Grid& grid) { return tiles_across_for(grid) * (tiles_for(grid.rows()) + 2); }

/// Zero for a wall.
Time whole(std::optional<Decimal> cost) { return cost ? static_cast<Time>(cost->digits()) : 0; }

std::vector<Price> prices_of(const Legend& legend) {
    std::vector<Price> prices;
    for (std::size_t code = 0; code < legend.size(); ++code) {
        if (!legend[code].is_open()) continue;
        prices.push_back({std::uint8_t(code), std::uint8_t(whole(legend[code].cost))});
    }
    return prices;
}

/// Draws the whole chunks of a row, from its first cell on.
[[gnu::always_inline]] inline void draw_costs(std::string_view codes, const std::vector<Price>& prices, Cell* cells) {
    for (; codes.size() >= sizeof(Chunk); codes.remove_prefix(sizeof(Chunk))) {
        Chunk costs{};
        for (const Price& price : prices) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < costs.size(); ++i) {
                RowPair pair;
                std::memcpy(&pair, &codes[i * sizeof pair], sizeof pair);
                costs[i] |= RowPair(pair == price.code) & price.cost;
            }
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < costs.size(); ++i, cells += 2 * tile_area) {
            const RowPair pair = costs[i];
            store_row(cells, __builtin_shufflevector(pair, pair, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
            store_row(cells + tile_area, __builtin_shufflevector(pair, pair, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
                                                                 27, 28, 29, 30, 31));
        }
    }
}

std::uint8_t sides_of(std::uint8_t thin_walls) {
    const auto has = [&](Direction side) { return Sides{(thin_walls & side_bit(side)) != 0}; };
    return has(Direction::up) << above | has(Direction::left) << left | has(Direction::right) << right |
           has(Direction::down) << below;
}

}  // namespace

bool Chart::can_hold(const Grid& grid) {
    if (grid.has_cost_plane() || grid.has_barred_exits()) return false;
    const bool is_cheap = std::all_of(grid.legend().begin(), grid.legend().end(), [](const Terrain& terrain) {
        return !terrain.cost ||
               (terrain.cost->is_whole() && terrain.cost->digits() > 0 && terrain.cost->digits() <= dearest_cost);
    });
    const std::uint64_t size = tile_count_for(grid) * tile_area;
    // A maze of one long row or column would be nearly all margin.
    const bool is_compact = size < 3ULL * grid.size() + (1U << 20);
    return is_cheap && is_compact && size * whole(grid.dearest()) < UINT32_MAX;
}

Chart::Chart(const Grid& grid, Vertex start, const Tuning& tuning)
    : grid_(grid),
      tuning_(tuning),
      across_(tiles_across_for(grid)),
      tile_count_(tile_count_for(grid)),
      start_(place(start)),
      dearest_(whole(grid.dearest())),
      cells_(zeroed_array<Cell>(tile_count_ * tile_area)),
      thin_walls_(grid.has_thin_walls() ? zeroed_array<std::uint8_t>(tile_count_ * tile_area) : nullptr),
      drawn_from_(grid.square(start).row / tile_side),
      drawn_to_(drawn_from_) {
    for (std::size_t code = 0; code < cell_of_code_.size(); ++code)
        cell_of_code_[code] = static_cast<Cell>(whole(grid.legend()[code].cost));
    for (Place offset = 0; offset < tile_area; ++offset) {
        const Square at = Square{tile_side, tile_side} + offset_of(offset);
        const auto step = [&](Direction direction) { return place(at + step_of(direction)) - place(at); };
        steps_[offset] = {step(Direction::up), step(Direction::left), step(Direction::right), step(Direction::down)};
    }
}

std::vector<Place> Chart::places(const std::vector<Vertex>& vertices) const {
    std::vector<Place> places(vertices.size());
    std::transform(vertices.begin(), vertices.end(), places.begin(), [&](Vertex vertex) { return place(vertex); });
    return places;
}

void Chart::draw_further(std::uint64_t rows) {
    // Far ahead while that is little, and then by half, since much of what is drawn last is never reached.
    constexpr std::uint64_t long_stride = 512;
    drawn_ = rows + std::clamp(long_stride, rows / 2, 3 * rows);
    const std::uint64_t centre = square(start_).row;
    const int from = (centre - std::min(centre, drawn_)) / tile_side;
    const int to = std::min<std::uint64_t>(grid_.rows() - 1, centre + drawn_) / tile_side + 1;
    const int new_above = drawn_from_ - from;
    const int count = new_above + to - drawn_to_;
    const auto draw = [&](int first, int end) {
        for (int nth = first; nth < end; ++nth) draw_band(nth < new_above ? from + nth : drawn_to_ + nth - new_above);
    };
    Partner().run_both(
        std::uint64_t{across_} * tile_area * count >= tuning_.squares_for_a_thread, [&] { draw(0, count / 2); },
        [&] { draw(count / 2, count); });
    drawn_from_ = from;
    drawn_to_ = to;
}

void Chart::draw_band(int band) {
    const std::vector<Price> prices = prices_of(grid_.legend());
    for (int row = band * tile_side; row < std::min(grid_.rows(), (band + 1) * tile_side); ++row) {
        const std::string_view codes = grid_.row(row);
        Cell* const first = &cells_[place(Square{row, 0})];
        run_with(tuning_.vectors, [&] { draw_costs(codes, prices, first); });
        for (std::size_t col = codes.size() - codes.size() % sizeof(Chunk); col < codes.size(); ++col) {
            first[col / tile_side * tile_area + col % tile_side] = cell_of_code_[static_cast<std::uint8_t>(codes[col])];
        }
        for (int col = 0; has_thin_walls() && col < grid_.cols(); ++col) {
            thin_walls_[place(Square{row, col})] = sides_of(grid_.thin_walls().view()[grid_.vertex({row, col})]);
        }
    }
}

}  // namespace astar::fast::wave
