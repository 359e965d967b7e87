#include "astar/analysis/compare.hpp"

#include <array>

#include "astar/write/text/comparison.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/advice.hpp"
#include "cli/results/animate.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace {

std::vector<Problem> problems_to_compare(const Arguments& arguments, Problem problem) {
    std::vector<std::span<const AlgorithmFacts>> chosen = arguments.all(flag::algo);
    if (chosen.empty()) chosen.push_back(classic_algorithms());
    std::vector<Problem> problems;
    for (const auto& algorithms : chosen) {
        for (const AlgorithmFacts& facts : algorithms) {
            problem.rules.algorithm = facts.algorithm;
            problems.push_back(problem);
        }
    }
    return problems;
}

Status run_compare(const Arguments& arguments, Console& console) {
    check_save_flags(arguments);
    const Reading reading = load_problem(arguments, console);
    const Problem& problem = reading.problem;
    const std::vector<Problem> problems = problems_to_compare(arguments, problem);
    const Comparison comparison = compare(problems);
    animate_if_asked(arguments, console, problems);

    const Result result{.problem = problem,
                        .layout = reading.layout,
                        .name = input_name(arguments),
                        .write_text = [&](Sink& out) { write_comparison(out, problem, comparison, false); },
                        .write_json = [&](Sink& out) { write_json_comparison(out, problem, comparison); },
                        .compared = problems};
    save_result(arguments, console, result);
    advise_on_estimate(console, problem);
    if (!comparison.optimal_cost) advise_on_missing_route(arguments, console, problem);
    if (arguments.has(flag::json)) {
        result.write_json(console.out);
    } else {
        write_comparison(console.out, problem, comparison, console.out_is_terminal);
    }
    return comparison.optimal_cost ? Status::success : Status::failure;
}

}  // namespace

Command compare_command() {
    return {"compare",
            "[FILE]",
            "run every algorithm, and judge the heuristic",
            {"astar compare maze.txt", "astar compare maze.txt --moves 8 --heuristic manhattan",
             "astar compare maze.txt --algo astar --algo dijkstra --animate"},
            {search_flags(),
             move_flags(),
             input_flags(),
             {"Output", {&flag::json}},
             look_flags(),
             save_flags(),
             animation_flags()},
            run_compare};
}

}  // namespace astar::cli
