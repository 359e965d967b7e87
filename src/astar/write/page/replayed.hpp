#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "astar/model/distances.hpp"
#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

namespace astar {

struct ReplayedSearch {
    Recording recording;
    /// Of the whole search, which may have gone on after the recording's last step.
    Outcome outcome;
    bool gave_up = false;

    bool is_cut_short() const { return outcome.expanded > recording.outcome.expanded; }
};

/// All that a page shows.
struct Replayed {
    /// Of the map.
    std::string name;
    /// The searches differ from it only in their algorithms.
    const Problem& problem;
    const Layout& layout;
    std::vector<ReplayedSearch> searches{};
    /// Empty if there is no route.
    std::optional<Cost> cheapest{};
    std::span<const Vertex> waypoints{};
    /// Set if the one search is that of `distances`.
    std::optional<Reach> reach{};
};

}  // namespace astar
