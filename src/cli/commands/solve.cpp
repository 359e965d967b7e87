#include "astar/solve.hpp"

#include <array>

#include "astar/write/solution.hpp"
#include "cli/animate.hpp"
#include "cli/help.hpp"
#include "cli/load_file.hpp"
#include "cli/problem_flags.hpp"
#include "cli/random_flags.hpp"
#include "cli/save_result.hpp"

namespace astar::cli {
namespace {

constexpr std::array solve_output_flags{
    Flag{"-q,--quiet", "", "the three lines only"},
    Flag{"--no-baseline", "", "run only the chosen algorithm"},
    Flag{"--json", "", "one JSON object instead"},
    Flag{"--path", "", "also list the squares of the route"},
    Flag{"--directions", "", "also list its moves: R R U"},
    Flag{"--trace", "", "the open and closed lists at every step"},
    Flag{"--show-expanded", "", "shade the expanded squares"},
    Flag{"--engine", "auto|plain", "plain: never the tuned engine"},
};

constexpr std::array solve_random_flag{Flag{"--random", "", "solve a random maze instead of a file"}};

Reading problem_to_solve(const Arguments& arguments, Console& console) {
    if (!arguments.has("--random")) return load_problem(arguments, console);
    return read_with_flags(random_maze(arguments, console), "<random>", arguments, console);
}

void write_text(Sink& out, const Arguments& arguments, const Reading& reading, const Solution& solution,
                const TextLook& look) {
    const Problem& problem = reading.problem;
    const std::vector<Vertex>& route = solution.chosen.route;
    const bool is_quiet = arguments.has("--quiet");
    if (problem.grid() && !is_quiet && !reading.layout.picture) {
        write_maze(out, problem, reading.layout, look, route,
                   arguments.has("--show-expanded") ? expansion_order(problem) : std::vector<Vertex>());
    }
    if (arguments.has("--path") || (problem.graph() && !is_quiet)) {
        out.write("path:");
        write_places(out, problem, route);
        out.write("\n");
    }
    if (arguments.has("--directions") && problem.grid()) {
        out.write("directions:");
        write_directions(out, *problem.grid(), route);
        out.write("\n");
    }
    write_result_lines(out, problem.rules.algorithm, solution);
}

Status run_solve(const Arguments& arguments, Console& console) {
    if (arguments.operands().empty() && console.in_is_terminal && !arguments.has("--random")) {
        write_short_help(console.err);
        return Status::error;
    }
    check_save_flags(arguments);
    const Reading reading = problem_to_solve(arguments, console);
    const Problem& problem = reading.problem;
    const Solution solution = solve(
        problem, {!arguments.has("--no-baseline"), arguments.choice<Engine>("--engine").value_or(Engine::automatic)});
    animate_if_asked(arguments, console, {&problem, 1});

    const TextLook look = text_look(arguments, console);
    const Result result{problem,
                        reading.layout,
                        display_name(arguments.operands().empty() ? "-" : arguments.operands().front()),
                        [&](Sink& out) { write_text(out, arguments, reading, solution, {look.style}); },
                        [&](Sink& out) {
                            out.write("{");
                            write_solution_members(out, problem, solution);
                            out.write("}\n");
                        },
                        &solution};
    save_result(arguments, console, result);
    if (arguments.has("--json")) {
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
             {"Output", solve_output_flags},
             look_flags(),
             save_flags(),
             animation_flags(),
             {"Random mazes", solve_random_flag},
             random_flags()},
            run_solve};
}

}  // namespace astar::cli
