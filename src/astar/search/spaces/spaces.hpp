#pragma once

#include <algorithm>

#include "astar/search/spaces/space.hpp"

/// The parts from which `make_space` builds.
namespace astar {

/// A state is a square or a vertex. Both honour `Rules::backward`.
std::unique_ptr<Space> make_grid_space(const Problem& problem);
std::unique_ptr<Space> make_graph_space(const Problem& problem);

/// Adds the heading to the states of a grid space, and charges for changing it. With `Rules::backward` the
/// states are the same, and every move is turned round.
std::unique_ptr<Space> with_turn_costs(std::unique_ptr<Space> squares, const Problem& problem);

/// Finds the best order of the goals, adds the number visited so far to the states, and ends only when that is all.
std::unique_ptr<Space> with_every_goal(std::unique_ptr<Space> inner, const Problem& problem, const Control& control);

/// The same states, with their moves sorted, or all costing one tick.
std::unique_ptr<Space> with_sorted_moves(std::unique_ptr<Space> inner, SortBy sort_by);
std::unique_ptr<Space> with_unit_costs(std::unique_ptr<Space> inner);

/// Where a search of places begins and ends: the start and the goals, or the other way round.
struct Endpoints {
    explicit Endpoints(const Problem& problem);

    bool is_target(Vertex place) const { return std::binary_search(targets.begin(), targets.end(), place); }

    std::vector<Vertex> sources;
    std::vector<Vertex> targets;
};

/// A space each of whose states is a state of another space and one of `variants` values.
class ProductSpace : public Space {
public:
    ProductSpace(std::unique_ptr<Space> inner, State variants) : inner_(std::move(inner)), variants_(variants) {}

    Ticks estimate_to(State state, Vertex to) const override { return inner_->estimate_to(base(state), to); }
    Vertex place(State state) const override { return inner_->place(base(state)); }
    bool exists(State state) const override { return inner_->exists(base(state)); }
    std::uint64_t state_count() const override { return inner_->state_count() * variants_; }
    Unit unit() const override { return inner_->unit(); }

protected:
    const Space& inner() const { return *inner_; }
    State base(State state) const { return state / variants_; }
    State variant(State state) const { return state % variants_; }
    State combine(State base, State variant) const { return base * variants_ + variant; }

private:
    std::unique_ptr<Space> inner_;
    State variants_;
};

}  // namespace astar
