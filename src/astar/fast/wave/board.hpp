#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "astar/fast/wave/chart.hpp"

// Boards are passed by value only to functions that are always inlined, so the calling convention never matters.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace astar::fast::wave {

/// A set of squares of one tile: a lane for each column, and in it a bit for each row.
using Board [[gnu::vector_size(32)]] = std::uint16_t;

/// The same bits, for keeping and for walking through.
using Squares = std::array<std::uint16_t, tile_side>;

/// A tile's cells cut the other way: plane k holds bit k of each.
using Planes = std::array<Board, 8>;

using TileRow [[gnu::vector_size(tile_side)]] = std::uint8_t;

[[gnu::always_inline]] inline Squares squares_of(const Board& board) { return __builtin_bit_cast(Squares, board); }

[[gnu::always_inline]] inline bool any(const Board& board) {
    using HalfBoard [[gnu::vector_size(16)]] = std::uint64_t;
    using Whole [[gnu::vector_size(32)]] = std::uint64_t;
    const auto words = Whole(board);
    const HalfBoard half = __builtin_shufflevector(words, words, 0, 1) | __builtin_shufflevector(words, words, 2, 3);
    return (half[0] | half[1]) != 0;
}

[[gnu::always_inline]] inline int count(const Squares& squares) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(squares);
    return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) + std::popcount(words[3]);
}

/// Calls `visit` with each square, as an offset from the tile's corner.
template <typename Visit>
void for_each_square(const Squares& squares, Visit visit) {
    for (int col = 0; col < tile_side; ++col) {
        for (unsigned rows = squares[col]; rows != 0; rows &= rows - 1) visit(Square{std::countr_zero(rows), col});
    }
}

[[gnu::always_inline]] inline bool has(const Board& board, Square at) { return (board[at.col] >> at.row & 1) != 0; }

[[gnu::always_inline]] inline void add(Board& board, Square at) { board[at.col] |= 1U << at.row; }

/// The squares whose neighbour on `side` is in `own`, or in `next`, which belongs to the tile on that side.
[[gnu::always_inline]] inline Board next_to(TileSide side, const Board& own, const Board& next) {
    if (side == above) return own << 1 | next >> 15;
    if (side == below) return own >> 1 | next << 15;
    if (side == left) {
        return __builtin_shufflevector(next, own, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    }
    return __builtin_shufflevector(own, next, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/// Takes one from the number that `digits` hold for each square of `squares`. Returns those where it was zero.
[[gnu::always_inline]] inline Board count_down(Board* digits, int length, const Board& squares) {
    Board borrow = squares;
#pragma GCC unroll 4
    for (int k = 0; k < length; ++k) {
        digits[k] ^= borrow;
        borrow &= digits[k];
    }
    return borrow;
}

/// In every byte position, swaps bit j of plane k with bit k of plane j.
[[gnu::always_inline]] inline void transpose(Planes& planes) {
    constexpr std::array<std::uint16_t, 3> masks{0x5555, 0x3333, 0x0f0f};
#pragma GCC unroll 3
    for (int round = 0; round < 3; ++round) {
        const int gap = 1 << round;
#pragma GCC unroll 8
        for (int k = 0; k < 8; ++k) {
            if ((k & gap) != 0) continue;
            const Board differ = ((planes[k] >> gap) ^ planes[k + gap]) & masks[round];
            planes[k + gap] ^= differ;
            planes[k] ^= differ << gap;
        }
    }
}

[[gnu::always_inline]] inline TileRow load_row(const void* first) {
    TileRow row;
    std::memcpy(&row, first, sizeof row);
    return row;
}

[[gnu::always_inline]] inline void store_row(Cell* first, TileRow row) { std::memcpy(first, &row, sizeof row); }

/// A row of cells, one to a lane.
[[gnu::always_inline]] inline Board load_lanes(const Cell* first) {
    return __builtin_convertvector(load_row(first), Board);
}

[[gnu::always_inline]] inline Planes load_planes(const Cell* corner) {
    Planes planes;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < 8; ++row) {
        planes[row] = load_lanes(corner + row * tile_side) | load_lanes(corner + (row + 8) * tile_side) << 8;
    }
    transpose(planes);
    return planes;
}

/// Each cell becomes the greater of what it was and what `planes` hold for it.
[[gnu::always_inline]] inline void raise_cells(Cell* corner, Planes& planes) {
    transpose(planes);
#pragma GCC unroll 16
    for (std::size_t row = 0; row < tile_side; ++row) {
        const TileRow before = load_row(corner + row * tile_side);
        const TileRow offered = __builtin_convertvector(row < 8 ? planes[row] : planes[row - 8] >> 8, TileRow);
        store_row(corner + row * tile_side, before > offered ? before : offered);
    }
}

}  // namespace astar::fast::wave
