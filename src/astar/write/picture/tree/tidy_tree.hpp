#pragma once

#include <span>
#include <vector>

#include "astar/write/trace/search_tree.hpp"

namespace astar {

struct TreeSpot {
    /// Of its middle. The leftmost node begins at 0.
    double x = 0;
    std::size_t depth = 0;
};

/// Puts each node of these widths midway above its first and last child, and subtrees as close as `gap` allows.
std::vector<TreeSpot> tidy_tree(const SearchTree& tree, std::span<const double> widths, double gap);

}  // namespace astar
