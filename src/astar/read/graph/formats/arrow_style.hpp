#pragma once

#include <span>
#include <string_view>

#include "astar/read/format.hpp"

namespace astar::graph {

/// What a number after the last name means, which only the lines together can show.
struct ArrowStyle {
    /// The 5 of `1 -> 2, 5` is a weight, and no second neighbour.
    bool weighs_after_comma = false;
    /// The 5 of `A -> B -> 5` is a weight.
    bool weighs_after_arrow = false;
};

/// Asks if the lines may rather be a vertex and its neighbours each.
ArrowStyle arrow_style_of(std::span<const std::string_view> lines, const Source& source);

}  // namespace astar::graph
