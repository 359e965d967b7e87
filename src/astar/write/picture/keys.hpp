#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astar/write/picture/figure.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {

/// One entry of the legend under a picture.
struct LegendKey {
    /// `ring` is a node of a tree, and `struck` one that is struck out. `words` has no sample.
    enum class Shape { fill, line, marker, ramp, arrow, ring, struck, badge, words };

    Shape shape = Shape::fill;
    Colour colour;
    std::string label;
    /// What the dark end of a ramp stands for.
    std::string end_label;
    palette::Ramp ramp{};
};

/// Only what the figure can show.
std::vector<LegendKey> keys_of(const Figure& figure);

/// The start's or the goal's colour, if the place is one of them.
std::optional<Colour> end_colour(const Problem& problem, Vertex place);
std::optional<Colour> end_colour(const Figure& figure, Vertex place);

}  // namespace astar
