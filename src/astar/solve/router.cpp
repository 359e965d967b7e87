#include "astar/solve/router.hpp"

#include <mutex>

#include "astar/fast/batch/prepared_map.hpp"
#include "astar/solve/solve.hpp"

namespace astar {
namespace {

/// On a grid, `solve` answers a few queries sooner than the map could be prepared. It might
/// pick another of the cheapest routes, though, and a route should not depend on the number of queries.
bool is_quicker_unprepared(const Problem& problem, const RouterOptions& options) {
    const std::uint64_t few_queries = problem.rules.diagonals ? 3 : 8;
    return problem.grid() && !options.with_routes && options.expected_queries > 0 &&
           options.expected_queries <= few_queries;
}

}  // namespace

class Router::Engines {
public:
    Engines(const Problem& problem, const RouterOptions& options)
        : problem_{problem.map, 0, {}, problem.rules.cheapest()} {
        Rules& rules = problem_.rules;
        rules.visit_all = false;
        rules.nearest = problem.rules.nearest;
        // A grid's h is admissible, but a graph's own estimates could lead A* to a dearer route.
        if (problem.grid()) rules.algorithm = Algorithm::astar;
        if (is_quicker_unprepared(problem_, options)) return;
        // A prepared map knows nothing of turns, but it still tells at once that a goal can't be reached.
        Problem turning_freely = problem_;
        turning_freely.rules.turn_cost = {};
        prepared_ = batch::PreparedMap::prepare(turning_freely, options.expected_queries, options.with_routes);
    }

    Outcome route(Vertex start, Vertex goal, const Control& control) {
        if (prepared_ && is_open(start) && is_open(goal)) {
            batch::RouteFinder finder = borrow_finder();
            std::optional<Outcome> outcome = finder(start, goal, control);
            give_back(std::move(finder));
            if (outcome && (!outcome->cost || problem_.rules.turn_cost == Decimal{})) return std::move(*outcome);
        }
        return solve({problem_.map, start, {goal}, problem_.rules}, {.with_rival = false, .control = control}).chosen;
    }

private:
    bool is_open(Vertex place) const {
        const Grid* grid = problem_.grid();
        return place < problem_.size() && (!grid || grid->is_open(grid->square(place)));
    }

    batch::RouteFinder borrow_finder() {
        std::unique_lock lock(mutex_);
        if (idle_finders_.empty()) {
            lock.unlock();
            return prepared_->new_finder();
        }
        batch::RouteFinder finder = std::move(idle_finders_.back());
        idle_finders_.pop_back();
        return finder;
    }

    void give_back(batch::RouteFinder finder) {
        const std::lock_guard lock(mutex_);
        idle_finders_.push_back(std::move(finder));
    }

    Problem problem_;
    std::unique_ptr<batch::PreparedMap> prepared_;
    std::mutex mutex_;
    std::vector<batch::RouteFinder> idle_finders_;
};

Router::Router(const Problem& problem, const RouterOptions& options)
    : engines_(std::make_shared<Engines>(problem, options)) {}

Outcome Router::route(Vertex start, Vertex goal, const Control& control) const {
    return engines_->route(start, goal, control);
}

}  // namespace astar
