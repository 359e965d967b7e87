#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "astar/model/control.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar::batch {

/// Finds a cheapest route between two open places. The cost and the route depend on nothing but the two places;
/// `expanded` is only a measure of effort. Empty if the route is too long to count in 64 bits. One thread at a time may
/// call it.
using RouteFinder = std::function<std::optional<Outcome>(Vertex start, Vertex goal, const Control& control)>;

/// A map prepared for many queries.
class PreparedMap {
public:
    /// Null where only `solve` can follow the problem's rules of movement, or where a step's cost does not fit in 64
    /// bits.
    static std::unique_ptr<PreparedMap> prepare(const Problem& problem, std::uint64_t expected_queries,
                                                bool with_routes);

    virtual ~PreparedMap() = default;

    /// Finders may be made and used on different threads at once. The map must outlive them.
    virtual RouteFinder new_finder() = 0;
};

}  // namespace astar::batch
