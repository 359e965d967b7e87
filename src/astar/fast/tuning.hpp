#pragma once

#include <cstddef>
#include <cstdint>

#include "astar/fast/vectors.hpp"

namespace astar::fast {

/// Choices that change the speed and never the result. Tests vary them to reach every path on small mazes.
struct Tuning {
    Vectors vectors = best_vectors();
    /// The least work, in squares, that is worth a second thread.
    std::size_t squares_for_a_thread = std::size_t{1} << 19;

    /// The same for the wave's tiles that are awake, which share the thread for many rounds.
    std::size_t tiles_for_a_thread = 96;
    /// The wave moves to tiles when its front holds this many squares, and back when only this many tiles are awake.
    std::size_t wide_front = 96;
    std::size_t few_tiles = 4;

    /// The flood follows up to this many squares of a block one by one, and works in rounds on more.
    std::size_t trickle = 12;
    /// The flood keeps g in no fewer bits.
    std::size_t least_bits = 32;

    /// For `Control::max_threads`.
    static Tuning for_threads(unsigned most) {
        return most == 1 ? Tuning{.squares_for_a_thread = SIZE_MAX, .tiles_for_a_thread = SIZE_MAX} : Tuning{};
    }
};

}  // namespace astar::fast
