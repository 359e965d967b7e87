#include "cli/results/advice.hpp"

#include <algorithm>
#include <cmath>

#include "astar/analysis/audit.hpp"
#include "astar/map/units.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"
#include "astar/write/text/comparison.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/io/load_problem.hpp"

namespace astar::cli {
namespace {

constexpr std::string_view nearest_note = "the marks lead to the closest square that can be reached";

std::string scale_note(const Problem& problem) {
    const Decimal scale = estimate_scale(*problem.grid());
    if (scale == Decimal{}) return "h is 0, because some squares cost nothing";
    const Cost undoing(problem.rules.weight.scaled(scale.decimals() + 6), Ticks{scale.digits()} * 1'000'000);
    return formatted("h is scaled by {}, the cheapest cost, to stay admissible; --weight {} undoes that",
                     Cost(scale.digits(), Unit{power_of_ten(scale.decimals()), true}).spell(), undoing.spell());
}

bool overestimates_diagonals(const Rules& rules) {
    if (!rules.diagonals) return false;
    const double diagonal = rules.diagonal_cost ? rules.diagonal_cost->approximate() : std::sqrt(2.0);
    return (rules.heuristic == Heuristic::manhattan && diagonal < 2) ||
           (rules.heuristic == Heuristic::euclidean && diagonal < std::sqrt(2.0));
}

std::string why_dearer_on_a_grid(const Rules& rules) {
    const bool is_weighted = rules.weight > Decimal::whole(1);
    if (!overestimates_diagonals(rules)) {
        return formatted("--weight {} lets h overestimate; --weight 1 mends it", rules.weight.spell());
    }
    return formatted("{} overestimates diagonal steps; --heuristic octile{} mends it",
                     name_of(rules.chosen_heuristic()), is_weighted ? " --weight 1" : "");
}

std::string why_dearer_on_a_graph(const Problem& problem) {
    const Audit audit = audit_estimate(problem);
    if (audit.overestimates.empty()) {
        return formatted("h is not consistent ({}); --reopen mends it", describe(problem, audit.drops.at(0)));
    }
    Problem unweighted = problem;
    unweighted.rules.weight = Decimal::whole(1);
    std::string_view mend = "--heuristic zero";
    if (problem.rules.weight > unweighted.rules.weight) {
        const Audit plain = audit_estimate(unweighted);
        if (plain.overestimates.empty()) mend = plain.drops.empty() ? "--weight 1" : "--weight 1 --reopen";
    }
    return formatted("h is not admissible ({}); {} mends it", describe(problem, audit.overestimates[0]), mend);
}

std::string way_through_a_grid(Problem problem) {
    // Enough for any maze drawn by hand, and too little to slow a huge one.
    constexpr std::uint64_t effort = 20'000;
    const Rules asked = problem.rules;
    const auto is_closed = [&](Vertex goal) { return !problem.grid()->is_open(problem.grid()->square(goal)); };
    if (std::ranges::any_of(problem.goals, is_closed)) return std::string(nearest_note);
    if (!asked.diagonals || asked.corners != Corners::squeeze) {
        problem.rules = {.algorithm = Algorithm::greedy,
                         .diagonals = true,
                         .corners = Corners::squeeze,
                         .max_expanded = effort,
                         .visit_all = asked.visit_all};
        const MeasuredOutcome trial = measure(problem);
        if (trial.outcome.cost || trial.gave_up) {
            return formatted("{}--corners squeeze {} give one", asked.diagonals ? "" : "--moves 8 ",
                             trial.gave_up ? "might" : "would");
        }
    }
    if (asked.visit_all) return "a goal is walled off; name the others with --goal";
    if (asked.nearest) return std::string(nearest_note);
    return "the goal is walled off; --nearest goes as close as possible";
}

std::string why_dearer(const Problem& problem) {
    if (problem.rules.goal_test == GoalTest::generated) {
        return "it stops at the first route to the goal that it generates; leaving out --goal-test mends it";
    }
    return problem.grid() ? why_dearer_on_a_grid(problem.rules) : why_dearer_on_a_graph(problem);
}

/// What kept a search that is not complete from a route that exists.
std::string what_stopped(Problem problem) {
    const Rules rules = problem.rules;
    const Drive drive = facts_of(rules.algorithm).drive;
    if (drive == Drive::downhill) {
        return formatted(
            "hill climbing is stuck at {}, where no neighbour has a smaller h; --algo dfs --order h backs up",
            problem.name(expansion_order(problem).places.back()));
    }
    if (drive == Drive::in_levels) {
        return formatted("a beam of --width {} let go of every way there; try a greater width", rules.width);
    }
    problem.rules = rules.cheapest();
    problem.rules.algorithm = Algorithm::bfs;
    problem.rules.nearest = rules.nearest;
    const std::size_t moves = solve(problem, {.with_rival = false}).chosen.route.size() - 1;
    return formatted("it needs {0} moves, and the depth is limited to {1}; --depth {0} finds it", moves, *rules.depth);
}

void advise_on_failure(const Arguments& arguments, Console& console, const Problem& problem, const Solution& solution) {
    if (facts_of(problem.rules.algorithm).is_complete) return advise_on_missing_route(arguments, console, problem);
    Problem thorough = problem;
    thorough.rules = problem.rules.cheapest();
    thorough.rules.nearest = problem.rules.nearest;
    const std::optional<Cost> cheapest =
        solution.rival ? solution.rival->cost : solve(thorough, {.with_rival = false}).chosen.cost;
    if (cheapest) return console.note("a route exists, but " + what_stopped(problem));
    advise_on_missing_route(arguments, console, problem);
}

}  // namespace

void advise_on_estimate(Console& console, const Problem& problem) {
    if (is_estimate_scaled(problem)) console.note(scale_note(problem));
    if (!problem.graph() || !problem.graph()->has_estimates()) return;
    if (problem.rules.backward) console.note("h is 0 with --backward, because the estimates aim at the goal");
    if (problem.rules.visit_all) console.note("h is 0 with --visit-all, because the estimates aim at one goal");
}

void advise_on_missing_route(const Arguments& arguments, Console& console, const Problem& problem) {
    std::string advice;
    if (arguments.has(flag::clearance) && !problem.rules.nearest) {
        advice = "a smaller --clearance might give one";
    } else if (arguments.has(flag::random) && !arguments.has(flag::solvable)) {
        advice = "--solvable makes a maze that has one";
    } else if (problem.grid()) {
        advice = way_through_a_grid(problem);
    } else if (arguments.has(flag::directed)) {
        advice = "--undirected might give one";
    } else {
        advice = formatted("astar distances shows what {} can reach", problem.name(problem.start));
    }
    console.note(formatted("no route: {}", advice));
}

void advise_on_solution(const Solved& solved) {
    const auto& [arguments, console, reading, solution, plain] = solved;
    const Problem& problem = reading.problem;
    const AlgorithmFacts& facts = facts_of(problem.rules.algorithm);
    const bool has_astar_beside = solution.rival && rival_of(facts.algorithm) == Algorithm::astar;
    if (problem.rules.is_informed() || has_astar_beside) advise_on_estimate(console, problem);
    if (!solution.chosen.cost) return advise_on_failure(arguments, console, problem, solution);

    if (plain) {
        return console.note(
            formatted("with --goal-test generated Dijkstra expands {}; the last line is without it, "
                      "at cost {}",
                      solution.chosen.expanded, plain->cost.value().spell()));
    }
    const bool trusts_h = has_astar_beside || facts.promise == Promise::cheapest_if_h_holds;
    if (trusts_h && solution.rival && solution.rival->cost != solution.chosen.cost) {
        const auto [cheaper, dearer] = std::minmax(*solution.chosen.cost, solution.rival->cost.value());
        console.note(formatted("{}'s route costs {} and Dijkstra's {}, because {}",
                               has_astar_beside ? "A*" : facts.label, dearer.spell(), cheaper.spell(),
                               why_dearer(problem)));
    }
}

}  // namespace astar::cli
