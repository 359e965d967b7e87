#include "astar/solve/solve.hpp"

#include "astar/fast/partner.hpp"
#include "astar/fast/wave/wave_engine.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {
namespace {

constexpr Vertex places_for_a_thread = 1 << 15;

Problem rival_problem(Problem problem) {
    Rules& rules = problem.rules;
    rules.algorithm = rival_of(rules.algorithm);
    if (rules.algorithm == Algorithm::dijkstra) {
        rules.heuristic.reset();
        rules.weight = Decimal::whole(1);
    }
    rules.tree = false;
    rules.goal_test = GoalTest::expanded;
    rules.depth.reset();
    rules.width = Rules().width;
    rules.max_expanded.reset();
    return problem;
}

/// Without estimates, A* is Dijkstra step for step.
bool is_its_own_rival(const Problem& problem) {
    const Rules& rules = problem.rules;
    return problem.graph() && !problem.graph()->has_estimates() && !rules.tree &&
           rules.goal_test == GoalTest::expanded &&
           (rules.algorithm == Algorithm::astar || rules.algorithm == Algorithm::dijkstra);
}

}  // namespace

Solution solve(const Problem& unchecked, const SolveOptions& options) {
    const Problem problem = checked(unchecked);
    const auto is_tuned = [&](const Problem& job) {
        return options.engine == Engine::automatic && fast::can_solve(job);
    };
    if (is_tuned(problem)) return fast::solve(problem, options.with_rival);
    if (!options.with_rival) return {plain::search(problem, options.control)};

    Solution solution;
    if (options.engine == Engine::automatic && is_its_own_rival(problem)) {
        solution.chosen = plain::search(problem, options.control);
        solution.rival = Tally{solution.chosen.cost, solution.chosen.expanded};
        return solution;
    }
    const Problem rival = rival_problem(problem);
    fast::Partner().run_both(
        problem.size() >= places_for_a_thread, [&] { solution.chosen = plain::search(problem, options.control); },
        [&] {
            const Outcome outcome =
                is_tuned(rival) ? fast::solve(rival, false).chosen : plain::search(rival, options.control);
            solution.rival = Tally{outcome.cost, outcome.expanded};
        });
    return solution;
}

}  // namespace astar
