#pragma once

#include <functional>
#include <memory>

#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar::batch {

/// Finds a cheapest route between two open places. The cost and the route depend on nothing but the two places;
/// `expanded` is only a measure of effort. One thread at a time may call it.
using RouteFinder = std::function<Outcome(Vertex start, Vertex goal)>;

/// A map prepared for many queries.
class PreparedMap {
public:
    /// Takes the problem's map and its rules of movement. Null where only `solve` can follow those: with a cost for
    /// turns, with `Rules::nearest`, or with costs whose sums don't fit in 64 bits.
    static std::unique_ptr<PreparedMap> prepare(const Problem& problem, std::uint64_t expected_queries,
                                                bool with_routes);

    virtual ~PreparedMap() = default;

    /// Finders may be made and used on different threads at once. The map must outlive them.
    virtual RouteFinder new_finder() = 0;
};

}  // namespace astar::batch
