#pragma once

#include <memory>

#include "astar/model/control.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar {

struct RouterOptions {
    /// Decides how much preparation is worth making. Zero if it is not known.
    std::uint64_t expected_queries = 0;
    /// Whether `Outcome::route` is wanted.
    bool with_routes = true;
};

/// A map that is prepared once, and then answers any number of queries from any number of threads.
class Router {
public:
    /// Takes the problem's map and its rules of movement, and ignores its ends.
    explicit Router(const Problem& problem, const RouterOptions& options = {});

    /// A cheapest route. The cost and the route depend on nothing but the two places; `expanded` is only a measure of
    /// effort. Throws `Error` for an end that is off the map or in a wall.
    Outcome route(Vertex start, Vertex goal, const Control& control = {}) const;

private:
    class Engines;

    std::shared_ptr<Engines> engines_;
};

}  // namespace astar
