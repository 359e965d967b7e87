#include "astar/generate/homework.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>

#include "astar/analysis/route_count.hpp"
#include "astar/generate/dice.hpp"
#include "astar/grade/order_judge.hpp"
#include "astar/model/error.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// Seeds short enough to type.
constexpr std::uint64_t derived_seeds = 1'000'000'000;

/// One test of a problem, and what to say if too many fail it.
struct Sieve {
    std::function<bool(const Problem&)> passes;
    std::string lack;
    std::string_view fix;
};

/// What tells two problems of one recipe apart. Graphs that differ only in h are the same.
std::size_t fingerprint_of(const Problem& problem) {
    if (problem.grid()) return std::hash<std::string_view>()(problem.grid()->codes().view());
    std::string edges;
    for (const Edge& edge : problem.graph()->edges())
        edges += formatted("{} {} {},", edge.from, edge.to, edge.weight.digits());
    return std::hash<std::string>()(edges);
}

bool costs_differ(Problem problem, const std::vector<Algorithm>& algorithms) {
    std::set<std::optional<Cost>> costs;
    return std::all_of(algorithms.begin(), algorithms.end(), [&](Algorithm algorithm) {
        problem.rules.algorithm = algorithm;
        return costs.insert(solve(problem, {.with_rival = false}).chosen.cost).second;
    });
}

bool has_route(const Problem& problem) {
    return solve({problem.map, problem.start, problem.goals, problem.rules.cheapest()}, {.with_rival = false})
        .chosen.cost.has_value();
}

/// The quickest first.
std::vector<Sieve> sieves_for(const Wishes& wishes, bool is_graph) {
    std::vector<Sieve> sieves;
    if (!wishes.exposes.empty())
        sieves.push_back({has_route, "none had a route", "add --solvable, or lower --blocked"});
    if (!wishes.differ.empty()) {
        sieves.push_back({[&](const Problem& problem) { return costs_differ(problem, wishes.differ); },
                          "two algorithms of --differ always found the same cost",
                          is_graph ? "name others, raise --vertices, or mislead A* with --h inadmissible"
                                   : "name others, add --rough 0.2, or mislead A* with --weight 3"});
    }
    if (wishes.unique) {
        sieves.push_back({[](const Problem& problem) { return count_cheapest_routes(problem) == "1"; },
                          "--unique was not met, as none had exactly one cheapest route",
                          "add --solvable, raise --blocked or --rough, or make it smaller"});
    }
    for (const Mistake* mistake : wishes.exposes) {
        sieves.push_back({[mistake](const Problem& problem) { return OrderJudge(problem, {}).exposes(*mistake); },
                          formatted("the mistake {} never showed", mistake->name), mistake->shows_on});
    }
    return sieves;
}

/// How many problems in a row may fail: a moment's work, but a fair number however large they are.
std::size_t patience_for(const Recipe& recipe) {
    const std::uint64_t places =
        recipe.kind == MazeKind::graph ? recipe.vertices : std::uint64_t{1} * recipe.rows * recipe.cols;
    return std::max<std::uint64_t>(1'000'000 / (places + 100), 10);
}

}  // namespace

std::vector<Exercise> set_homework(Recipe recipe, const Rules& rules, const Wishes& wishes, std::size_t count,
                                   const Control& control) {
    const std::vector<Sieve> sieves = sieves_for(wishes, recipe.kind == MazeKind::graph);
    std::vector<Exercise> exercises;
    std::unordered_set<std::size_t> tried;
    std::size_t tries = 0;
    std::size_t repeats = 0;
    // The last sieve that any of those tries came to is the one that none passed.
    const Sieve* hardest = nullptr;
    for (Dice seeds(recipe.seed); exercises.size() < count; recipe.seed = seeds.below(derived_seeds)) {
        // A wish that has been met once can be met again, though it may be rare.
        const std::size_t patience = patience_for(recipe) * (exercises.empty() ? 1 : 10);
        if (tries++ == patience || repeats > 100 + 10 * tried.size()) {
            throw Error::limit(formatted("gave up on problem {} of {} after {} tries: {}", exercises.size() + 1, count,
                                         tries - 1, hardest ? hardest->lack : "no more are different"),
                               std::string(hardest ? hardest->fix : "lower --count, or make the problems larger"));
        }
        control.report(0);
        Problem problem = generate_problem(recipe);
        problem.rules = rules;
        const bool is_new = (count == 1 && sieves.empty()) || tried.insert(fingerprint_of(problem)).second;
        repeats = is_new ? 0 : repeats + 1;
        if (!is_new) continue;
        const auto failed =
            std::find_if(sieves.begin(), sieves.end(), [&](const Sieve& sieve) { return !sieve.passes(problem); });
        if (failed != sieves.end()) {
            if (!hardest || &*failed > hardest) hardest = &*failed;
            continue;
        }
        exercises.push_back({recipe.seed, std::move(problem)});
        tries = 0;
        hardest = nullptr;
    }
    return exercises;
}

}  // namespace astar
