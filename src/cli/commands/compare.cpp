#include "astar/analysis/compare.hpp"

#include "astar/write/text/comparison.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/work_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/advice.hpp"
#include "cli/results/animate.hpp"
#include "cli/results/depict.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag faults{"--faults", "list every place where h fails, not only one"};

}  // namespace flag

namespace {

/// Why `--algo all` can't run an algorithm under these rules; empty if it can.
std::string_view obstacle_to(const AlgorithmFacts& facts, const Rules& rules) {
    if (facts.drive == Drive::to_a_depth && !rules.depth) return "it needs --depth N";
    if (facts.has_two_sides() && rules.turn_cost != Decimal{}) return "it can't follow --turn-cost";
    return facts.has_two_sides() && rules.visit_all ? "it can't follow --visit-all" : "";
}

std::vector<Problem> problems_to_compare(const Arguments& arguments, Console& console, Problem problem) {
    std::vector<std::span<const AlgorithmFacts>> chosen = arguments.all(flag::algos);
    if (chosen.empty()) chosen.push_back(classic_algorithms());
    std::vector<Problem> problems;
    for (const auto& algorithms : chosen) {
        for (const AlgorithmFacts& facts : algorithms) {
            const std::string_view obstacle = algorithms.size() > 1 ? obstacle_to(facts, problem.rules) : "";
            problem.rules.algorithm = facts.algorithm;
            obstacle.empty() ? problems.push_back(problem)
                             : console.note(formatted("{} is left out: {}", facts.label, obstacle));
        }
    }
    return problems;
}

Status run_compare(const Arguments& arguments, Console& console) {
    check_moment_flags(arguments);
    const Outputs outputs(arguments, console, picture_formats(arguments));
    const Reading reading = load_problem(arguments, console);
    const Problem& problem = reading.problem;
    const std::vector<Problem> problems = problems_to_compare(arguments, console, problem);
    outputs.check(problem, reading.layout, problems.size());
    const Comparison comparison =
        compare(problems, {.lists_all = arguments.has(flag::faults), .control = console.begin("searching")});
    animate_if_asked(arguments, console, problems, reading.layout);

    const Result result{.problem = problem,
                        .layout = reading.layout,
                        .name = input_name(arguments),
                        .write_text = [&](Sink& out) { write_comparison(out, problem, comparison, false); },
                        .write_json = [&](Sink& out) { write_json_comparison(out, problem, comparison); },
                        .compared = problems};
    outputs.save(result);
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
            "set algorithms side by side, and judge the heuristic",
            {"astar compare maze.txt", "astar compare roads.txt --algo all",
             "astar compare maze.txt --moves 8 --heuristic manhattan",
             "astar compare maze.txt --algo astar --algo dijkstra --animate"},
            {search_flags(flag::algos),
             move_flags(),
             input_flags(),
             {"Output", {&flag::faults, &flag::json}},
             moment_flags(),
             look_flags(),
             save_flags(),
             animation_flags()},
            run_compare};
}

}  // namespace astar::cli
