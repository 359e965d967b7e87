#pragma once

#include <vector>

#include "astar/model/image.hpp"

namespace astar::codec {

/// The smallest box that holds every pixel that changed, in at most 256 colours.
struct IndexedPatch {
    /// The index of a pixel that keeps its colour.
    static constexpr std::uint8_t unchanged = 0;

    int top = 0;
    int left = 0;
    int width = 1;
    int height = 1;
    std::vector<Colour> colours;
    std::vector<std::uint8_t> indices;
};

/// `before` is of the same size as `after`, or has no pixels.
IndexedPatch patch_between(const Image& before, const Image& after);

}  // namespace astar::codec
