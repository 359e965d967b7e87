#pragma once

#include <vector>

#include "astar/fast/flood/step_table.hpp"
#include "astar/fast/vectors.hpp"

namespace astar::fast::flood {

/// Codes from `first` to `first + more`.
struct CodeRange {
    std::uint8_t first = 0;
    std::uint8_t more = 0;
};

/// One thread's copies of the blocks that it has lately been to. Reading a block again is cheaper than keeping all.
template <typename Grains>
class GroundCache {
public:
    GroundCache(const Steps& steps, bool is_backward, Vectors vectors);

    /// Valid until the next call.
    Ground<Grains> operator[](Block block);

private:
    struct Slot {
        std::vector<Grains> grains;
        std::vector<Directions> sides;
    };

    void read_grains(Square corner, Grains* grains) const;
    void read_sides(Square corner, Directions* sides) const;

    const Steps& steps_;
    BlockLayout layout_;
    bool is_backward_;
    Vectors vectors_;
    std::vector<CodeRange> open_codes_;
    std::array<Grains, 256> grains_of_code_{};
    /// Where all squares cost the same, the grains of every block.
    std::vector<Grains> even_grains_;
    /// The latest first, each with the number of its slot.
    std::vector<std::pair<Block, std::uint32_t>> recent_;
    std::vector<Slot> slots_;
};

}  // namespace astar::fast::flood
