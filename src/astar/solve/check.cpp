#include "astar/solve/check.hpp"

#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

void check_end(const Problem& problem, Vertex end, std::string_view role, bool may_be_closed) {
    if (end == no_vertex) throw Error(formatted("the problem has no {}", role));
    if (end >= problem.size()) throw Error(formatted("the {} is place {} of a map of {}", role, end, problem.size()));
    const Grid* grid = problem.grid();
    if (grid && !may_be_closed && !grid->is_open(grid->square(end))) {
        throw Error(formatted("the {} {} is in a wall", role, problem.name(end)));
    }
}

void check_combinations(const Problem& problem) {
    const Rules& rules = problem.rules;
    const auto refuse = [](bool both, std::string_view first, std::string_view second) {
        if (!both) return;
        throw Error(formatted("{} can't be combined with {}", first, second), formatted("leave out {}", first));
    };
    const bool turns = rules.turn_cost != Decimal{};
    refuse(turns && problem.graph(), "--turn-cost", "a graph");
    refuse(rules.nearest && problem.graph(), "--nearest", "a graph");
    refuse(rules.backward && turns, "--backward", "--turn-cost");
    refuse(rules.backward && rules.visit_all, "--backward", "--visit-all");
    refuse(rules.backward && rules.nearest, "--backward", "--nearest");
    refuse(rules.nearest && rules.visit_all, "--nearest", "--visit-all");
    const bool has_two_sides = facts_of(rules.algorithm).has_two_sides();
    refuse(turns && has_two_sides, "--turn-cost", "--algo bidirectional");
    refuse(rules.visit_all && has_two_sides, "--visit-all", "--algo bidirectional");
}

}  // namespace

void check_ranges(const Rules& rules) {
    const auto require = [](bool holds, std::string_view rule) {
        if (!holds) throw Error(std::string(rule));
    };
    constexpr NeighbourOrder each_way{Direction::up, Direction::down, Direction::left, Direction::right};
    require(rules.weight >= Decimal{}, "the weight of h must be 0 or more");
    require(rules.turn_cost >= Decimal{}, "the cost of a turn must be 0 or more");
    require(!rules.diagonal_cost || *rules.diagonal_cost >= Decimal::whole(1), "a diagonal must cost 1 or more");
    require(!rules.order || std::ranges::is_permutation(*rules.order, each_way), "the order must name each side once");
    require(!rules.facing || *rules.facing <= Direction::right, "the start must face up, down, left or right");
    require(rules.width > 0, "a beam must be 1 wide or more");
    if (facts_of(rules.algorithm).drive == Drive::to_a_depth && !rules.depth) {
        throw Error::question("--algo dls needs a limit on its depth", "add --depth N, or use --algo ids to try each");
    }
}

Problem checked(Problem problem) {
    check_ranges(problem.rules);
    check_combinations(problem);
    std::vector<Vertex>& goals = problem.goals;
    std::sort(goals.begin(), goals.end());
    goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
    if (problem.start != no_vertex || !problem.rules.backward) check_end(problem, problem.start, "start", false);
    for (const Vertex goal : goals) check_end(problem, goal, "goal", problem.rules.nearest);
    return problem;
}

Problem checked_for_distances(Problem problem, const Reach& reach) {
    const bool is_backward = problem.rules.backward;
    problem.rules = problem.rules.cheapest();
    problem.rules.visit_all = false;
    problem.rules.backward = is_backward;
    is_backward ? void(problem.start = no_vertex) : problem.goals.clear();
    for (const Vertex start : reach.further_starts) check_end(problem, start, "start", false);
    if (reach.max_cost && *reach.max_cost < Decimal{}) throw Error("the greatest cost must be 0 or more");
    return checked(std::move(problem));
}

}  // namespace astar
