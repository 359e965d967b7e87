#include "astar/search/attempt.hpp"

#include <algorithm>
#include <tuple>

#include "astar/map/grid_estimate.hpp"
#include "astar/search/run.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

std::vector<Vertex> places_of(const Space& space, std::vector<State> states) {
    for (State& state : states) state = space.place(state);
    return states;
}

}  // namespace

Attempt::Attempt(std::unique_ptr<Space> space, const Rules& rules, Control control)
    : rules_(rules), control_(std::move(control)), most_expanded_(rules.most_expanded()), space_(std::move(space)) {}

Attempt::Attempt(Problem problem, Control control) : Attempt(nullptr, problem.rules, std::move(control)) {
    if (facts_of(rules_.algorithm).has_two_sides()) {
        problem.rules.backward = true;
        reversed_ = make_space(problem, control_);
        rules_.backward = false;
        rules_.goal_test = GoalTest::expanded;
        problem.rules = rules_;
    }
    space_ = make_space(problem, control_);
    problem_ = std::move(problem);
}

void Attempt::begin(Witness& witness) { driver_ = make_driver({*space_, reversed_.get(), rules_, witness}); }

bool Attempt::step() {
    is_over_ = driver_->is_over();
    if (is_over_) return false;
    largest_open_ = std::max(largest_open_, driver_->open_count());
    gave_up_ = driver_->expanded() == most_expanded_;
    if (gave_up_) return false;
    if (driver_->expanded() % expansions_a_report == 0) {
        control_.report(std::min(driver_->expanded(), expansions_a_report));
    }
    driver_->step();
    return true;
}

Outcome Attempt::outcome() const {
    Outcome outcome{.expanded = driver_->expanded() - (rules_.berkeley && driver_->has_expanded_a_goal() ? 1 : 0)};
    if (!is_over_) return outcome;
    if (std::optional<Driver::Found> found = driver_->found()) {
        outcome.cost = Cost(found->cost, space_->unit());
        outcome.route = places_of(*space_, std::move(found->states));
    } else if (rules_.nearest) {
        outcome.route = route_nearest_a_goal();
    }
    if (rules_.backward) std::reverse(outcome.route.begin(), outcome.route.end());
    return outcome;
}

/// To the node closest to a goal of all that a failed search reached; among those, the cheapest and then the first.
std::vector<Vertex> Attempt::route_nearest_a_goal() const {
    Problem problem = problem_.value();
    if (facts_of(rules_.algorithm).drive != Drive::once) {
        // These have not been everywhere, or have forgotten the way.
        problem.rules = rules_.cheapest();
        problem.rules.nearest = true;
        Outcome everywhere = plain::search(problem, control_);
        return everywhere.cost ? std::vector<Vertex>() : std::move(everywhere.route);
    }
    problem.rules.heuristic.reset();
    problem.rules.weight = Decimal::whole(1);
    const Grid& grid = *problem.grid();
    const GridEstimate distance(grid, problem.rules, Units(problem), problem.goals, Decimal::whole(1));
    const Search& search = driver_->search();
    const auto key = [&](NodeId id) {
        const Search::Node& node = search.node(id);
        return std::tuple(distance.to_nearest(grid.square(space_->place(node.state))), node.g, node.state, id);
    };
    auto least = key(0);
    for (NodeId id = 1; id < search.node_count(); ++id) least = std::min(least, key(id));
    return places_of(*space_, search.states_to(std::get<3>(least)));
}

Error giving_up(const Rules& rules) {
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    const std::string stopped =
        formatted("{} stopped at --max-expanded {} without reaching a goal", facts.label, rules.most_expanded());
    if (facts.keeps_only_route()) {
        return Error::limit(stopped + "; without a closed list, its work multiplies with the depth",
                            formatted("raise --max-expanded, or use --algo {}", facts.uses_h ? "astar" : "bfs"));
    }
    if (rules.has_closed_list() || rules.avoid_loops) return Error::limit(stopped, "raise --max-expanded");
    return Error::limit(stopped + "; a tree search can go round a loop for ever",
                        "add --avoid-loops, leave out --tree, or raise --max-expanded");
}

}  // namespace astar
