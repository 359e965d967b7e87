#pragma once

#include "terminal/frame.hpp"

namespace astar::terminal {

/// Colour numbers of a terminal; -1 is its default.
struct ColourPair {
    int text = -1;
    int background = -1;
};

/// The nearest that a terminal with this many colours comes to the patch's paints.
ColourPair colours_of(const TextPatch& patch, int colour_count);

}  // namespace astar::terminal
