#include "astar/solve/solve.hpp"

#include <algorithm>

#include "astar/fast/flood/flood_engine.hpp"
#include "astar/fast/graph/graph_engine.hpp"
#include "astar/fast/partner.hpp"
#include "astar/fast/wave/wave_engine.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {
namespace {

constexpr Vertex places_for_a_thread = 1 << 15;
constexpr Vertex squares_for_a_dash = 1 << 20;

/// An engine that can solve a problem and its rival answers both in one pass. It may still decline on the way.
struct TunedEngine {
    bool (*can_solve)(const Problem&);
    std::optional<Solution> (*solve)(const Problem&, const fast::Request&);
};

template <auto solve>
std::optional<Solution> without_fail(const Problem& problem, const fast::Request& request) {
    return solve(problem, request);
}

/// The quickest first.
constexpr std::array tuned_engines{
    TunedEngine{fast::wave::can_solve, without_fail<fast::wave::solve>},
    TunedEngine{fast::flood::can_solve, without_fail<fast::flood::solve>},
    TunedEngine{fast::graph::can_solve, fast::graph::solve},
};

/// Null if the plain loop must do.
const TunedEngine* engine_for(const Problem& problem, Engine choice) {
    const auto can_solve = [&](const TunedEngine& engine) { return engine.can_solve(problem); };
    const auto* found = choice == Engine::plain ? tuned_engines.end() : std::ranges::find_if(tuned_engines, can_solve);
    return found == tuned_engines.end() ? nullptr : found;
}

/// A tuned engine covers all that Dijkstra would. Across open ground A* alone has far less to do, so on a large grid it
/// gets a short try first.
std::optional<Outcome> dash_for_goal(Problem problem, const Control& control) {
    const Grid* grid = problem.grid();
    if (!grid || grid->size() < squares_for_a_dash || !facts_of(problem.rules.algorithm).uses_h) return std::nullopt;
    problem.rules.max_expanded = 2 * (grid->rows() + grid->cols());
    MeasuredOutcome measured = plain::measure(problem, control);
    return measured.gave_up ? std::nullopt : std::optional(std::move(measured.outcome));
}

Outcome search_alone(const Problem& problem, const TunedEngine* engine, bool with_route, const Control& control) {
    if (std::optional<Outcome> quick = engine ? dash_for_goal(problem, control) : std::nullopt)
        return std::move(*quick);
    std::optional<Solution> tuned = engine ? engine->solve(problem, {with_route, false, control}) : std::nullopt;
    return tuned ? std::move(tuned->chosen) : plain::search(problem, control);
}

Tally tally_of(const Problem& problem, Engine choice, const Control& control) {
    const Outcome outcome = search_alone(problem, engine_for(problem, choice), false, control);
    return {outcome.cost, outcome.expanded};
}

Problem rival_problem(Problem problem) {
    Rules& rules = problem.rules;
    rules.algorithm = rival_of(rules.algorithm);
    if (!facts_of(rules.algorithm).uses_h && rules.sort_by != SortBy::h) {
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
           rules.goal_test == GoalTest::expanded && facts_of(rules.algorithm).takes == Takes::least_f &&
           facts_of(rules.algorithm).drive == Drive::once;
}

Solution solve_with_rival(const Problem& problem, const SolveOptions& options) {
    Control control = options.control;
    const TunedEngine* const engine = engine_for(problem, options.engine);
    Solution solution;
    if (options.engine == Engine::automatic && is_its_own_rival(problem)) {
        solution.chosen = search_alone(problem, engine, true, control);
        solution.rival = Tally{solution.chosen.cost, solution.chosen.expanded};
        return solution;
    }
    const Problem rival = rival_problem(problem);
    const bool is_one_pass = facts_of(problem.rules.algorithm).takes == Takes::least_f;
    if (engine && is_one_pass && engine == engine_for(rival, options.engine)) {
        if (std::optional<Solution> both = engine->solve(problem, {.control = control})) return std::move(*both);
    }

    const bool is_side_by_side = problem.size() >= places_for_a_thread && control.max_threads != 1;
    if (is_side_by_side) control.max_threads /= 2;
    fast::Partner().run_both(
        is_side_by_side, [&] { solution.chosen = search_alone(problem, engine, true, control); },
        [&] { solution.rival = tally_of(rival, options.engine, control); });
    return solution;
}

}  // namespace

Solution solve(const Problem& problem, const SolveOptions& options) {
    const Problem sound = checked(problem);
    if (!options.with_rival) return {search_alone(sound, engine_for(sound, options.engine), true, options.control)};
    return solve_with_rival(sound, options);
}

std::optional<Tally> plain_dijkstra(Problem problem, const SolveOptions& options) {
    Rules& rules = problem.rules;
    rules.algorithm = rival_of(rules.algorithm);
    if (!options.with_rival || !facts_of(rules.algorithm).uses_h || rules.goal_test == GoalTest::expanded) return {};
    return tally_of(rival_problem(checked(std::move(problem))), options.engine, options.control);
}

}  // namespace astar
