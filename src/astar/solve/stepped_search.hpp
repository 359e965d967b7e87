#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar {

struct Expansion {
    Vertex place = 0;
    /// The cost of the route by which the search reached it.
    Cost g;
    /// The places that it put on the open list.
    std::vector<Vertex> opened;
};

/// The search that `solve` makes, one expansion at a time: to draw it, or to spread it over a game's frames.
class SteppedSearch {
public:
    /// Throws `Error` if the problem makes no sense.
    explicit SteppedSearch(const Problem& problem);
    SteppedSearch(SteppedSearch&&) noexcept;
    SteppedSearch& operator=(SteppedSearch&&) noexcept;
    ~SteppedSearch();

    /// Empty once the search is over. Throws `Error` if `Rules::max_expanded` cuts it off.
    std::optional<Expansion> step();
    /// The count so far, and once `step` has come back empty, the cost and the route.
    Outcome outcome() const;

private:
    class Workings;

    std::unique_ptr<Workings> workings_;
};

}  // namespace astar
