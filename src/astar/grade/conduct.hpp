#pragma once

#include "astar/model/problem.hpp"

namespace astar {

/// The choices that a searcher may make as it likes, whatever the problem's rules say.
struct Latitude {
    bool ties = true;
    bool neighbour_order = true;
    /// Whether a depth-first search marks a place when it is discovered or when it is expanded.
    bool mark = true;
};

/// How a search goes about its work, rightly or wrongly.
struct Conduct {
    Problem problem;
    Latitude latitude{};

    /// A cheaper way to a waiting place replaces the old one.
    bool lowers_g = true;
    /// An entry that was replaced is not expanded.
    bool skips_replaced = true;
    /// A place that was expanded is known again.
    bool remembers_closed = true;
    /// Squares are reported as (column, row).
    bool swaps_axes = false;

    const AlgorithmFacts& facts() const { return facts_of(problem.rules.algorithm); }
    bool ranks_entries() const { return facts().takes == Takes::least_f || facts().takes == Takes::least_h; }
    /// Whether it is the plain loop over one open list. The other algorithms leave nothing to choose.
    bool is_one_loop() const { return facts().drive == Drive::once; }
};

}  // namespace astar
