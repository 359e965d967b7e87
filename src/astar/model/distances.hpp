#pragma once

#include <optional>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// How far `distances` spreads, and from where besides the problem's own start.
struct Reach {
    std::vector<Vertex> further_starts{};
    /// Places that cost more are out of reach.
    std::optional<Decimal> max_cost{};
};

/// The cheapest cost from the start to every place.
struct Distances {
    static constexpr Ticks unreachable = -1;

    std::vector<Ticks> ticks;
    Unit unit;

    std::optional<Cost> to(Vertex place) const {
        return ticks[place] == unreachable ? std::nullopt : std::optional(Cost(ticks[place], unit));
    }
};

}  // namespace astar
