#include "astar/solve.hpp"

#include "astar/search/run.hpp"

namespace astar {
namespace {

Problem rival_of(Problem problem) {
    Rules& rules = problem.rules;
    rules.algorithm = rules.algorithm == Algorithm::dijkstra ? Algorithm::astar : Algorithm::dijkstra;
    rules.tree = false;
    rules.max_expanded.reset();
    return problem;
}

}  // namespace

Solution solve(const Problem& problem, const SolveOptions& options) {
    Solution solution{search(problem)};
    if (options.with_rival) {
        const Outcome rival = search(rival_of(problem));
        solution.rival = Tally{rival.cost, rival.expanded};
    }
    return solution;
}

}  // namespace astar
