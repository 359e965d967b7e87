#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/cost.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

namespace astar {

/// A place, with whatever else the rules must remember there. States are numbered densely, in tie order.
using State = std::uint32_t;

struct Move {
    State to = 0;
    Ticks cost = 0;
};

/// A problem as a textbook states it: where to begin, where one can go, and when to stop.
class Space {
public:
    virtual ~Space() = default;

    virtual std::vector<State> starts() const = 0;
    /// Replaces `moves` with the ways out of `from`, in the order in which they are tried.
    virtual void successors(State from, std::vector<Move>& moves) const = 0;
    virtual bool is_goal(State state) const = 0;
    /// h, with `Rules::weight` applied.
    virtual Ticks estimate(State state) const = 0;
    /// A guess at the cost of reaching one particular place; zero if there is nothing to go on.
    virtual Ticks estimate_to(State /*state*/, Vertex /*place*/) const { return 0; }

    /// A hint that the successors of `state` may soon be wanted.
    virtual void prefetch(State /*state*/) const {}
    /// Another: how far from a state its successors tend to lie, besides next to it.
    virtual State stride() const { return 0; }

    virtual Vertex place(State state) const { return state; }
    virtual Circumstance circumstance(State /*state*/) const { return {}; }
    /// The state in which a route from `place` begins, and all in which one may pass through it, ascending.
    virtual State start_at(Vertex place) const { return place; }
    virtual std::vector<State> states_at(Vertex place) const { return {place}; }
    /// False for the numbers that fall on walls.
    virtual bool exists(State /*state*/) const { return true; }
    virtual std::uint64_t state_count() const = 0;
    virtual Unit unit() const = 0;
};

/// The space of a problem under all its rules. Throws `Error` for a limit passed.
std::unique_ptr<Space> make_space(const Problem& problem, const Control& control = {});

}  // namespace astar
