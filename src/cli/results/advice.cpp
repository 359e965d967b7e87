#include "cli/results/advice.hpp"

#include <cmath>

#include "astar/analysis/compare.hpp"
#include "astar/map/units.hpp"
#include "astar/solve/watch.hpp"
#include "astar/write/text/comparison.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/io/load_problem.hpp"

namespace astar::cli {
namespace {

std::string scale_note(const Problem& problem) {
    const Decimal scale = estimate_scale(*problem.grid());
    if (scale == Decimal{}) return "h is 0, because some squares cost nothing";
    const Cost undoing(problem.rules.weight.scaled(scale.decimals() + 6), Ticks{scale.digits()} * 1'000'000);
    return formatted("h is scaled by {}, the cheapest cost, to stay admissible; --weight {} undoes that", scale.spell(),
                     undoing.spell());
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
    if (!audit.overestimate) {
        return formatted("h is not consistent ({}); --reopen mends it", describe(problem, audit.drop.value()));
    }
    Problem unweighted = problem;
    unweighted.rules.weight = Decimal::whole(1);
    std::string_view mend = "--heuristic zero";
    if (problem.rules.weight > unweighted.rules.weight) {
        const Audit plain = audit_estimate(unweighted);
        if (!plain.overestimate) mend = plain.drop ? "--weight 1 --reopen" : "--weight 1";
    }
    return formatted("h is not admissible ({}); {} mends it", describe(problem, *audit.overestimate), mend);
}

std::string way_through_a_grid(Problem problem) {
    // Enough for any maze drawn by hand, and too little to slow a huge one.
    constexpr std::uint64_t effort = 20'000;
    const Rules asked = problem.rules;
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
    if (asked.nearest) return "the marks lead to the closest square that can be reached";
    return "the goal is walled off; --nearest goes as close as possible";
}

double length_in_squares(const Grid& grid, std::span<const Vertex> route) {
    double length = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Square step = grid.square(route[index]) - grid.square(route[index - 1]);
        length += std::hypot(step.row, step.col);
    }
    return length;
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
    if (arguments.has(flag::clearance)) {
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

void advise_on_solution(const Arguments& arguments, Console& console, const Reading& reading,
                        const Solution& solution) {
    const Problem& problem = reading.problem;
    const Algorithm algorithm = problem.rules.algorithm;
    const bool astar_ran = algorithm == Algorithm::astar || (algorithm == Algorithm::dijkstra && solution.rival);
    if (astar_ran || algorithm == Algorithm::greedy) advise_on_estimate(console, problem);
    if (!solution.chosen.cost) return advise_on_missing_route(arguments, console, problem);

    if (const auto& metres = reading.layout.metres_per_square) {
        console.note(formatted("the route is {:.2f} m long",
                               length_in_squares(*problem.grid(), solution.chosen.route) * metres->approximate()));
    }
    if (astar_ran && solution.rival && solution.rival->cost != solution.chosen.cost) {
        const auto [cheaper, dearer] = std::minmax(*solution.chosen.cost, solution.rival->cost.value());
        console.note(formatted("A*'s route costs {} and Dijkstra's {}, because {}", dearer.spell(), cheaper.spell(),
                               problem.grid() ? why_dearer_on_a_grid(problem.rules) : why_dearer_on_a_graph(problem)));
    }
}

}  // namespace astar::cli
