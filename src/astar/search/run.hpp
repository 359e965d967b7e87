#pragma once

#include <optional>
#include <vector>

#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

/// Ways to run the textbook loop on a problem from beginning to end.
namespace astar {

/// Where a tree search stops if `Rules::max_expanded` is empty.
constexpr std::uint64_t default_tree_expansions = 1'000'000;

/// Throws `Error` if `Rules::max_expanded` cuts it off.
Outcome search(const Problem& problem);

struct MeasuredOutcome {
    Outcome outcome;
    std::uint64_t largest_open = 0;
    /// The search was cut off by `Rules::max_expanded`, where `search` would have thrown.
    bool gave_up = false;
};

MeasuredOutcome measure(const Problem& problem);

/// Throws `Error` past `limits::recorded_nodes`. A search cut off by `Rules::max_expanded` is recorded that far.
Recording record(const Problem& problem);

/// The places in the order of their expansion. Much lighter than a recording, and without its limit.
std::vector<Vertex> expansion_order(const Problem& problem);

/// The cheapest cost from the start to every place.
struct Distances {
    static constexpr Ticks unreachable = -1;

    std::vector<Ticks> ticks;
    Ticks ticks_per_unit = 1;

    std::optional<Cost> to(Vertex place) const {
        return ticks[place] == unreachable ? std::nullopt : std::optional(Cost(ticks[place], ticks_per_unit));
    }
};

/// With `Rules::backward`, from every place to its nearest goal instead.
Distances distances(const Problem& problem);

}  // namespace astar
