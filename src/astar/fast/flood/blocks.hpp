#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "astar/model/grid.hpp"

namespace astar::fast::flood {

/// A block is a part of the maze that fits the processor's nearest cache: 62 × 62 squares of its own, and round them a
/// rim of its neighbours' squares, so that no step needs a check.
constexpr int block_width = 64;
constexpr int block_side = block_width - 2;
constexpr unsigned block_area = block_width * block_width;
/// A vector that is loaded for the last square reaches a little further.
constexpr unsigned block_room = block_area + 16;

/// A block's number, row by row.
using Block = std::uint32_t;
/// A square's place in a block, row by row and rim included.
using BlockSpot = std::uint32_t;

constexpr BlockSpot spot_at(int row, int col) { return static_cast<BlockSpot>(row * block_width + col); }
constexpr Square offset_of(BlockSpot spot) {
    return {static_cast<int>(spot / block_width), static_cast<int>(spot % block_width)};
}
constexpr bool is_on_rim(BlockSpot spot) {
    return spot / block_width - 1 >= block_side || spot % block_width - 1 >= block_side;
}

constexpr int way_count = 8;
constexpr Directions every_way = 0xff;

template <typename Value>
constexpr std::array<Value, way_count> by_way(auto value_of) {
    std::array<Value, way_count> values{};
    for (int way = 0; way < way_count; ++way) values[way] = value_of(static_cast<Direction>(way));
    return values;
}

/// What a step adds to a square, and to a spot; and the ways that don't undo it.
constexpr auto square_steps = by_way<Square>(step_of);
constexpr auto spot_steps =
    by_way<int>([](Direction way) { return step_of(way).row * block_width + step_of(way).col; });
constexpr auto ways_but_back = by_way<Directions>([](Direction way) { return every_way ^ side_bit(opposite(way)); });

struct Address {
    Block block = 0;
    BlockSpot spot = 0;

    friend auto operator<=>(Address, Address) = default;
};

/// How a maze is cut into blocks.
class BlockLayout {
public:
    explicit BlockLayout(const Grid& grid) : down_(blocks_for(grid.rows())), across_(blocks_for(grid.cols())) {}

    Block count() const { return down_ * across_; }

    Block half_girth() const { return down_ + across_; }

    Address address(Square at) const {
        const auto row = static_cast<unsigned>(at.row);
        const auto col = static_cast<unsigned>(at.col);
        return {row / block_side * across_ + col / block_side,
                (row % block_side + 1) * block_width + col % block_side + 1};
    }
    /// The square at the block's first spot, which is on its rim and may be off the maze.
    Square corner(Block block) const {
        return {static_cast<int>(block / across_) * block_side - 1, static_cast<int>(block % across_) * block_side - 1};
    }
    /// Where a spot on a block's rim belongs.
    Address home_of(Block block, BlockSpot rim) const {
        const Square offset = offset_of(rim);
        const int down = int{offset.row > block_side} - int{offset.row == 0};
        const int right = int{offset.col > block_side} - int{offset.col == 0};
        return {block + down * across_ + right, rim - (down * block_width + right) * block_side};
    }

    /// Whether `test` holds for the block or one that touches it. It may also be asked of one across the maze's edge.
    bool any_around(Block block, auto test) const {
        for (const Block middle : {block - across_, block, block + across_}) {
            for (const Block other : {middle - 1, middle, middle + 1}) {
                if (other < count() && test(other)) return true;
            }
        }
        return false;
    }

private:
    static Block blocks_for(int squares) { return static_cast<Block>((squares + block_side - 1) / block_side); }

    Block down_;
    Block across_;
};

}  // namespace astar::fast::flood
