#include "astar/solve/solve.hpp"

#include <array>

#include "astar/model/limits.hpp"
#include "astar/write/text/solution.hpp"
#include "astar/write/text/trace.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/help.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/advice.hpp"
#include "cli/results/animate.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag quiet{"-q,--quiet", "the three lines only"};
inline constexpr Flag no_baseline{"--no-baseline", "run only the chosen algorithm"};
inline constexpr Flag trace{"--trace", "the open and closed lists at every step"};
inline constexpr auto engine = choice_flag<Engine>("--engine", {{"auto", Engine::automatic}, {"plain", Engine::plain}},
                                                   "plain: never the tuned engine");

}  // namespace flag

namespace {

constexpr const char* random_name = "<random>";

void check_random_flags(const Arguments& arguments) {
    if (arguments.has(flag::random)) {
        if (arguments.operands().empty()) return;
        throw Error(formatted("--random can't be combined with the file {}", arguments.operands().front()),
                    "leave one out");
    }
    for (const Flag* flag : random_flags().flags) {
        if (!arguments.has(*flag)) continue;
        throw Error(formatted("{} shapes a random maze", flag->long_name()), "add --random, or leave it out");
    }
}

Reading problem_to_solve(const Arguments& arguments, Console& console) {
    if (!arguments.has(flag::random)) return load_problem(arguments, console);
    return read_with_flags(random_maze(arguments, console), random_name, arguments, console);
}

/// A trace grows as the square of its steps, so a long one has to be asked for with --max-expanded.
Recording record_trace(Problem& problem) {
    Rules& rules = problem.rules;
    if (rules.tree) rules.max_expanded = rules.max_expanded.value_or(limits::traced_tree_steps);
    if (rules.max_expanded) return record(problem);
    Problem bounded = problem;
    bounded.rules.max_expanded = limits::traced_steps;
    if (!measure(bounded).gave_up) return record(problem);
    throw Error(formatted("this search is too long to trace: it takes over {} steps", limits::traced_steps),
                "--max-expanded N traces the first N steps, and -o FILE.html replays them all");
}

void write_text(Sink& out, const Arguments& arguments, const Reading& reading, const Solution& solution,
                const TextLook& look) {
    const Problem& problem = reading.problem;
    const std::vector<Vertex>& route = solution.chosen.route;
    const bool is_quiet = arguments.has(flag::quiet);
    if (problem.grid() && !is_quiet && !reading.layout.picture) {
        write_maze(out, problem, reading.layout, look, route,
                   arguments.has(flag::show_expanded) ? expansion_order(problem).places : std::vector<Vertex>());
    }
    if (arguments.has(flag::path) || (problem.graph() && !is_quiet)) {
        out.write("path:");
        write_places(out, problem, route);
        out.write("\n");
    }
    if (arguments.has(flag::directions) && problem.grid()) {
        out.write("directions:");
        write_directions(out, *problem.grid(), route);
        out.write("\n");
    }
    write_result_lines(out, problem.rules.algorithm, solution);
}

void write_json(Sink& out, const Problem& problem, const Solution& solution, const std::optional<Recording>& trace) {
    out.write("{");
    write_solution_members(out, problem, solution);
    if (trace) {
        out.write(R"(,"steps":)");
        write_json_trace(out, problem, *trace);
    }
    out.write("}\n");
}

Status run_solve(const Arguments& arguments, Console& console) {
    check_random_flags(arguments);
    if (arguments.operands().empty() && console.in_is_terminal && !arguments.has(flag::random)) {
        write_short_help(console.err);
        return Status::error;
    }
    check_save_flags(arguments);
    Reading reading = problem_to_solve(arguments, console);
    const Problem& problem = reading.problem;
    const bool as_json = arguments.has(flag::json);
    const std::optional<Recording> trace =
        arguments.has(flag::trace) ? std::optional(record_trace(reading.problem)) : std::nullopt;
    // Before the search, so that one that stops at its limit is still traced.
    if (trace && !as_json) {
        write_trace(console.out, problem, *trace);
        console.out.flush();
    }
    const Solution solution =
        solve(problem, {!arguments.has(flag::no_baseline), arguments.get(flag::engine).value_or(Engine::automatic)});
    animate_if_asked(arguments, console, {&problem, 1});

    const TextLook look = text_look(arguments, console);
    const Result result{.problem = problem,
                        .layout = reading.layout,
                        .name = arguments.has(flag::random) ? random_name : input_name(arguments),
                        .write_text =
                            [&](Sink& out) {
                                if (trace) write_trace(out, problem, *trace);
                                write_text(out, arguments, reading, solution, {look.style});
                            },
                        .write_json = [&](Sink& out) { write_json(out, problem, solution, trace); },
                        .solution = &solution};
    save_result(arguments, console, result);
    advise_on_solution(arguments, console, reading, solution);
    if (as_json) {
        result.write_json(console.out);
    } else {
        write_text(console.out, arguments, reading, solution, look);
    }
    return solution.chosen.cost ? Status::success : Status::failure;
}

}  // namespace

Command solve_command() {
    return {"solve",
            "[FILE]",
            "find a route (the default command)",
            {"astar maze.txt", "astar solve maze.txt --algo bfs --trace", "astar --random --blocked 0.2 --animate",
             "astar solve photo.png -o solved.png"},
            {search_flags(),
             move_flags(),
             input_flags(),
             {"Output",
              {&flag::quiet, &flag::no_baseline, &flag::json, &flag::path, &flag::directions, &flag::trace,
               &flag::show_expanded, &flag::engine}},
             look_flags(),
             save_flags(),
             animation_flags(),
             {"Random mazes", {&flag::random}},
             random_flags()},
            run_solve};
}

}  // namespace astar::cli
