#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "astar/search/search.hpp"

namespace astar {

/// Is told all that an algorithm does, as it happens.
class Witness {
public:
    virtual ~Witness() = default;

    /// A side or a round has opened its first nodes.
    virtual void began(const Search& /*search*/, Side /*side*/) {}
    /// What began last is a round, with this limit.
    virtual void limited(const Search& /*search*/, Cost /*limit*/) {}
    virtual void expanded(const Search& /*search*/, Side /*side*/, NodeId /*node*/) {}
    /// An open node was let go.
    virtual void pruned(NodeId /*node*/) {}
};

/// What an algorithm works on. All of it must outlive the driver.
struct Course {
    const Space& space;
    /// The same moves turned round, from the goals. Only `Drive::from_both_ends` needs it.
    const Space* reversed;
    const Rules& rules;
    Witness& witness;
};

/// An algorithm: it steps the one loop, and between steps may restart it, prune it or turn to a second one. As it
/// stands it does none of those.
class Driver {
public:
    struct Found {
        Ticks cost = 0;
        std::vector<State> states;
    };

    explicit Driver(const Course& course, Bounds bounds = {});
    virtual ~Driver() = default;

    virtual bool is_over() { return search_.goal() != no_node || search_.open_count() == 0; }
    /// Expands one node. The search must not be over.
    virtual void step() { expand(search_, Side::forward); }
    virtual std::uint64_t open_count() const { return search_.open_count(); }
    /// Once it is over: the route, if it found one.
    virtual std::optional<Found> found() const;

    std::uint64_t expanded() const { return expanded_; }
    bool has_expanded_a_goal() const { return has_expanded_a_goal_; }
    const Search& search() const { return search_; }

protected:
    NodeId expand(Search& search, Side side);

    Course course_;
    Search search_;

private:
    std::uint64_t expanded_ = 0;
    bool has_expanded_a_goal_ = false;
};

/// The driver of `course.rules.algorithm`.
std::unique_ptr<Driver> make_driver(const Course& course);

}  // namespace astar
