#pragma once

#include <functional>
#include <memory>

#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// Finds a cheapest route between two open places. The cost and the route depend on nothing but the two places;
/// `expanded` is only a measure of effort. One thread at a time may call it.
using RouteFinder = std::function<Outcome(Vertex start, Vertex goal)>;

struct RouterOptions {
    /// Decides how much preparation is worth making. Zero if it is not known.
    std::uint64_t expected_queries = 0;
    /// Whether `Outcome::route` is wanted.
    bool with_routes = true;
};

/// A map prepared for many queries.
class Router {
public:
    /// Takes the problem's map and its rules of movement. Null where only `solve` can follow those: with a cost for
    /// turns, with `Rules::nearest`, or with costs whose sums don't fit in 64 bits.
    static std::unique_ptr<Router> prepare(const Problem& problem, const RouterOptions& options = {});

    virtual ~Router() = default;

    /// Finders may be made and used on different threads at once. The router must outlive them.
    virtual RouteFinder new_finder() = 0;
};

}  // namespace astar
