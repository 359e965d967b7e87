#pragma once

#include <string>
#include <vector>

#include "astar/write/picture/figure.hpp"

namespace astar {

/// One entry of the legend under a picture.
struct Key {
    enum class Shape { fill, line, marker, ramp };

    Shape shape = Shape::fill;
    /// Of a ramp, its light end.
    Colour colour;
    std::string label;
    /// What the dark end of a ramp stands for.
    std::string end_label;
};

/// Only what the figure can show.
std::vector<Key> keys_of(const Figure& figure);

/// The colour of each code: the dearer its ground, the darker.
std::array<Colour, 256> ground_colours(const Grid& grid);

/// The start's or the goal's colour, if the place is one of them.
std::optional<Colour> end_colour(const Problem& problem, Vertex place);

}  // namespace astar
