#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <type_traits>
#include <vector>

#include "astar/fast/flood/blocks.hpp"
#include "astar/model/pages.hpp"

/// The flood is compiled for three types `Word`, of 32, 64 and 128 bits, in which it counts ticks.
namespace astar::fast::flood {

template <typename Word>
constexpr Word unreached = ((Word{1} << (8 * sizeof(Word) - 2)) - 1) * 2 + 1;

/// A step's price is the product of two of these: its grains, and the ticks in a grain.
template <typename Word>
using Factor = std::conditional_t<sizeof(Word) <= sizeof(std::int64_t), std::int32_t, std::int64_t>;

/// g for each square, a block at a time. A block takes memory only once the flood has come to it.
template <typename Word>
class CostField {
public:
    explicit CostField(const Grid& grid)
        : layout_(grid),
          blocks_(layout_.count()),
          store_(zeroed_array<Word>(std::size_t{block_room} * (layout_.count() + 2 * share_size()))) {}

    const BlockLayout& layout() const { return layout_; }

    /// Null if the block has not been reached. Between searches of the block, its rim is `unreached`.
    const Word* block(Block block) const { return blocks_[block]; }

    Word at(Square square) const {
        const Address address = layout_.address(square);
        return blocks_[address.block] ? blocks_[address.block][address.spot] : unreached<Word>;
    }

    /// Room for some blocks, which one thread draws on so that the two don't wait for the same fresh pages.
    struct Share {
        Word* next = nullptr;
        Block left = 0;
    };

    /// Two threads may open different blocks at once.
    Word* open(Block block, Share& share) {
        if (blocks_[block]) return blocks_[block];
        if (share.left == 0) share = {&store_[std::size_t{block_room} * shared_.fetch_add(share_size())], share_size()};
        --share.left;
        blocks_[block] = std::exchange(share.next, share.next + block_room);
        std::fill_n(blocks_[block], block_room, unreached<Word>);
        return blocks_[block];
    }

private:
    Block share_size() const {
        constexpr Block most = (std::size_t{4} << 20) / (block_room * sizeof(Word));
        return std::clamp<Block>(layout_.count() / 8, 1, most);
    }

    BlockLayout layout_;
    std::vector<Word*> blocks_;
    std::shared_ptr<Word[]> store_;
    std::atomic<Block> shared_ = 0;
};

}  // namespace astar::fast::flood
