#pragma once

#include <optional>
#include <vector>

#include "astar/model/cost.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// The cheapest cost from the start to every place.
struct Distances {
    static constexpr Ticks unreachable = -1;

    std::vector<Ticks> ticks;
    Ticks ticks_per_unit = 1;

    std::optional<Cost> to(Vertex place) const {
        return ticks[place] == unreachable ? std::nullopt : std::optional(Cost(ticks[place], ticks_per_unit));
    }
};

}  // namespace astar
