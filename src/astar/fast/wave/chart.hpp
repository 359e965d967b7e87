#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "astar/fast/tuning.hpp"
#include "astar/model/grid.hpp"
#include "astar/model/pages.hpp"

namespace astar::fast::wave {

/// A square's place in a chart: the number of its tile, then its row and column in the tile.
using Place = std::uint32_t;

/// A cost from the start, g. The wave covers one unit of cost in one unit of time.
using Time = std::uint32_t;

/// In row order, which is the last tie-break.
enum TileSide : unsigned { above, left, right, below };

/// A bit for each `TileSide`.
using Sides = unsigned;

constexpr TileSide first_of(Sides sides) { return static_cast<TileSide>(std::countr_zero(sides)); }
constexpr bool is_single(Sides sides) { return (sides & (sides - 1)) == 0; }
constexpr TileSide opposite(TileSide side) { return static_cast<TileSide>(below - side); }

/// A square is a wall, or its cost until it is reached, or `reached_bit` and the time on a clock that wraps round.
/// Neighbours' times differ by less than half a turn, so the clock is enough to compare them.
enum class Cell : std::uint8_t { wall };

constexpr int dearest_cost = 9;
constexpr int clock_bits = 6;
constexpr Time clock_turn = 1U << clock_bits;
constexpr unsigned marked_bit = 0x40;
constexpr unsigned reached_bit = 0x80;

constexpr unsigned bits_of(Cell cell) { return static_cast<unsigned>(cell); }
constexpr Cell reached_at(Time time) { return static_cast<Cell>(reached_bit | time % clock_turn); }
constexpr Cell marked(Cell cell) { return static_cast<Cell>(bits_of(cell) | marked_bit); }
constexpr bool is_fresh(Cell cell) { return static_cast<std::int8_t>(cell) > 0; }
constexpr bool is_reached(Cell cell) { return (bits_of(cell) & reached_bit) != 0; }
/// The time of a reached cell, given one that is not later and less than a turn earlier.
constexpr Time time_of(Cell cell, Time earliest) { return earliest + (bits_of(cell) - earliest) % clock_turn; }

constexpr int tile_side = 16;
constexpr Place tile_area = tile_side * tile_side;

constexpr std::uint32_t tile_of(Place at) { return at / tile_area; }
constexpr Square offset_of(Place at) {
    return {static_cast<int>(at % tile_area / tile_side), static_cast<int>(at % tile_side)};
}
constexpr Place place_in(std::uint32_t tile, Square offset = {}) {
    return tile * tile_area + static_cast<Place>(offset.row * tile_side + offset.col);
}

/// The engine's working copy of a maze: a cell for each square, with walls all round. It is laid out tile by tile,
/// so that squares that are near each other share cache lines.
class Chart {
public:
    /// Whether the costs are small and whole, and places and times fit their types.
    static bool can_hold(const Grid& grid);

    /// Nothing is copied yet, so that a short search in a huge maze stays short.
    Chart(const Grid& grid, Vertex start, const Tuning& tuning);

    /// Copies the rows up to `rows` away from the start, if they are not there yet.
    void draw_within(std::uint64_t rows) {
        if (rows > drawn_) draw_further(rows);
    }

    Place start() const { return start_; }
    std::uint32_t tiles_across() const { return across_; }
    std::size_t tile_count() const { return tile_count_; }
    Time dearest() const { return dearest_; }
    bool has_thin_walls() const { return thin_walls_ != nullptr; }

    Place place(Square at) const {
        return place_in((at.row / tile_side + 1) * across_ + at.col / tile_side,
                        {at.row % tile_side, at.col % tile_side});
    }
    Place place(Vertex vertex) const { return place(grid_.square(vertex)); }
    std::vector<Place> places(const std::vector<Vertex>& vertices) const;
    Square corner(std::uint32_t tile) const {
        return {static_cast<int>(tile / across_ - 1) * tile_side, static_cast<int>(tile % across_) * tile_side};
    }
    Square square(Place at) const { return corner(tile_of(at)) + offset_of(at); }
    Vertex vertex(Place at) const { return grid_.vertex(square(at)); }
    Place beside(Place at, TileSide side) const { return at + steps_[at % tile_area][side]; }

    Cell& operator[](Place at) { return cells_[at]; }
    const Cell& operator[](Place at) const { return cells_[at]; }

    Sides thin_walls(Place at) const { return has_thin_walls() ? thin_walls_[at] : 0; }

    /// The sides without a thin wall whose cell passes `test`.
    template <typename Test>
    [[gnu::always_inline]] Sides sides_where(Place at, Test test) const {
        const auto bit = [&](TileSide side) { return Sides{test(cells_[beside(at, side)])} << side; };
        return (bit(above) | bit(left) | bit(right) | bit(below)) & ~thin_walls(at);
    }

    [[gnu::always_inline]] void prefetch_tile(std::uint32_t tile) const {
#pragma GCC unroll 4
        for (Place line = 0; line < tile_area; line += cache_line) __builtin_prefetch(&cells_[place_in(tile) + line]);
    }

    /// Starts loading the three tiles nearest to a square, for a walk that is about to wander there.
    [[gnu::always_inline]] void prefetch_around(Place at) const {
        const Square offset = offset_of(at);
        const std::uint32_t sideways = offset.col < tile_side / 2 ? tile_of(at) - 1 : tile_of(at) + 1;
        prefetch_tile(tile_of(at));
        prefetch_tile(sideways);
        prefetch_tile(offset.row < tile_side / 2 ? tile_of(at) - across_ : tile_of(at) + across_);
    }

private:
    void draw_further(std::uint64_t rows);
    void draw_band(int band);

    Grid grid_;
    Tuning tuning_;
    std::uint32_t across_;
    std::size_t tile_count_;
    Place start_;
    Time dearest_;
    std::array<Cell, 256> cell_of_code_;
    /// By place in a tile, and side.
    std::array<std::array<Place, 4>, tile_area> steps_;
    std::shared_ptr<Cell[]> cells_;
    std::shared_ptr<std::uint8_t[]> thin_walls_;
    std::uint64_t drawn_ = 0;
    /// In bands, which are rows of tiles.
    int drawn_from_;
    int drawn_to_;
};

}  // namespace astar::fast::wave
