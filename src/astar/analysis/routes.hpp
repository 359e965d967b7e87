#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "astar/model/distances.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

struct PricedRoute {
    Cost cost;
    std::vector<Vertex> places;
};

/// The routes that visit no place twice and end at their first goal, cheapest first.
///
/// This is Lawler's form of Yen's method. Each route that is listed splits the routes like it into branches, by where
/// they first leave it. A branch waits under a lower bound, and is searched only when that bound comes up.
class RouteLister {
public:
    /// Throws `Error` for `Rules::visit_all`.
    explicit RouteLister(Problem problem, Control control = {});

    /// Empty when all have been listed.
    std::optional<PricedRoute> next();

private:
    struct Stop {
        State state = 0;
        Ticks g = 0;
    };
    using Stops = std::vector<Stop>;

    /// The routes that follow `stops` as far as the one numbered `fork`, and then go to none of `barred`.
    struct Branch {
        /// Until `is_searched`, a lower bound. From then on exact, and `stops` is the branch's cheapest route.
        Ticks cost = 0;
        bool is_searched = false;
        std::uint64_t number = 0;
        std::shared_ptr<const Stops> stops;
        std::size_t fork = 0;
        std::vector<State> barred;

        bool operator<(const Branch& other) const;
    };

    class BranchSpace;

    void wait(Branch branch);
    void search(Branch branch);
    void split(const Branch& listed);
    void close_stem(const Branch& branch);

    Control control_;
    std::unique_ptr<Space> space_;
    /// For each state: a perfect h, but for the places that a branch has used.
    std::vector<Ticks> remaining_;
    /// A heap.
    std::vector<Branch> waiting_;
    std::uint64_t branches_made_ = 0;
    /// The places of the first `stem_length_` stops of `stem_` are marked in `is_used_`.
    std::shared_ptr<const Stops> stem_;
    std::size_t stem_length_ = 0;
    std::vector<bool> is_used_;
};

}  // namespace astar
