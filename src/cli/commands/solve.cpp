#include "astar/solve/solve.hpp"

#include <algorithm>

#include "astar/write/text/solution.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/help.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/advice.hpp"
#include "cli/results/animate.hpp"
#include "cli/results/course.hpp"
#include "cli/results/expansions.hpp"
#include "cli/results/preface.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag no_baseline{"--no-baseline", "run only the chosen algorithm"};
inline constexpr auto engine = choice_flag<Engine>("--engine", {{"auto", Engine::automatic}, {"plain", Engine::plain}},
                                                   "plain: never the tuned engine");

}  // namespace flag

namespace {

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

struct NamedReading {
    Reading reading;
    std::string name;
};

NamedReading problem_to_solve(const Arguments& arguments, Console& console, const Outputs& outputs) {
    if (!arguments.has(flag::random)) return {load_problem(arguments, console), input_name(arguments)};
    const Recipe recipe = random_recipe(arguments);
    outputs.check({.rows = recipe.rows, .cols = recipe.cols});
    console.begin("making the maze");
    const std::string what = recipe.kind == MazeKind::graph ? formatted("graph, {} vertices", recipe.vertices)
                                                            : formatted("maze, {} × {}", recipe.rows, recipe.cols);
    return {read_with_flags(random_maze(arguments, console, recipe), "<random>", arguments, console),
            formatted("random {}, seed {}", what, recipe.seed)};
}

Solution solve_as_asked(const Arguments& arguments, Console& console, const Reading& reading, const Addition& preface) {
    try {
        return solve(reading.problem, {.with_rival = !arguments.has(flag::no_baseline),
                                       .engine = arguments.get(flag::engine).value_or(Engine::automatic),
                                       .control = console.begin("searching")});
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::limit) show_unfinished_search(arguments, console, reading, preface);
        throw;
    }
}

Addition path_line(const Solved& solved) {
    const Problem& problem = solved.reading.problem;
    if (!solved.arguments.has(flag::path) && (problem.grid() || solved.arguments.has(flag::quiet))) return {};
    return {[&](Sink& out) {
        out.write("path:");
        write_places(out, problem, solved.solution.chosen.route);
        out.write("\n");
    }};
}

Addition directions_line(const Solved& solved) {
    const Grid* grid = solved.reading.problem.grid();
    if (!solved.arguments.has(flag::directions) || !grid) return {};
    return {[&solved, grid](Sink& out) {
                out.write("directions:");
                write_directions(out, *grid, solved.solution.chosen.route);
                out.write("\n");
            },
            [&solved, grid](Sink& out) {
                out.write(R"(,"directions":)");
                write_json_directions(out, *grid, solved.solution.chosen.route);
            }};
}

/// In the order of their lines.
std::vector<Addition> additions_to(const Solved& solved) {
    return {
        expansions_of(solved),
        path_line(solved),
        directions_line(solved),
        course_of(solved),
    };
}

void write_text(Sink& out, const Solved& solved, std::span<const Addition> additions, const TextLook& look) {
    const Problem& problem = solved.reading.problem;
    const auto drawn = std::find_if(additions.begin(), additions.end(),
                                    [](const Addition& addition) { return addition.write_drawing != nullptr; });
    if (drawn != additions.end()) {
        drawn->write_drawing(out, look);
    } else if (problem.grid() && !solved.arguments.has(flag::quiet) && solved.reading.layout.is_text) {
        const bool is_shaded = solved.arguments.has(flag::show_expanded);
        write_maze(
            out, problem, solved.reading.layout, look, solved.solution.chosen.route,
            is_shaded ? expansion_order(problem, solved.console.begin("shading")).places : std::vector<Vertex>());
    }
    for (const Addition& addition : additions) {
        if (addition.write_lines) addition.write_lines(out);
    }
    write_result_lines(out, problem.rules.algorithm, solved.solution, solved.plain_dijkstra);
}

void write_json(Sink& out, const Solved& solved, std::span<const Addition> additions) {
    out.write("{");
    write_solution_members(out, solved.reading.problem, solved.solution, solved.plain_dijkstra);
    for (const Addition& addition : additions) {
        if (addition.write_members) addition.write_members(out);
    }
    out.write("}\n");
}

Status run_solve(const Arguments& arguments, Console& console) {
    check_random_flags(arguments);
    if (arguments.operands().empty() && console.in_is_terminal && !arguments.has(flag::random)) {
        write_short_help(console.err);
        return Status::error;
    }
    const Outputs outputs(arguments, console, preface_formats(arguments));
    NamedReading input = problem_to_solve(arguments, console, outputs);
    Reading& reading = input.reading;
    const Problem& problem = reading.problem;
    outputs.check(problem, reading.layout);
    const bool as_json = arguments.has(flag::json);
    const Addition preface = preface_of(arguments, reading);
    // Before the search, so that one that stops at its limit is still traced.
    if (preface.write_lines && !as_json) {
        preface.write_lines(console.out);
        console.out.flush();
    }
    const Solution solution = solve_as_asked(arguments, console, reading, preface);
    animate_if_asked(arguments, console, {&problem, 1}, reading.layout);

    const Solved solved{arguments, console, reading, solution, plain_dijkstra(problem, {solution.rival.has_value()})};
    std::vector<Addition> additions = additions_to(solved);
    additions.push_back({.write_members = preface.write_members, .write_drawing = preface.write_drawing});
    const TextLook look = text_look(arguments, console);
    Result result{.problem = problem,
                  .layout = reading.layout,
                  .name = input.name,
                  .write_text =
                      [&](Sink& out) {
                          if (preface.write_lines) preface.write_lines(out);
                          write_text(out, solved, additions, {look.style});
                      },
                  .write_json = [&](Sink& out) { write_json(out, solved, additions); },
                  .solution = &solution};
    for (const Addition& addition : additions) {
        if (!addition.waypoints.empty()) result.waypoints = addition.waypoints;
    }
    outputs.save(result);
    advise_on_solution(solved);
    as_json ? write_json(console.out, solved, additions) : write_text(console.out, solved, additions, look);
    return solution.chosen.cost ? Status::success : Status::failure;
}

}  // namespace

Command solve_command() {
    return {"solve",
            "[FILE]",
            "find a route (the default command)",
            {"astar maze.txt", "astar solve maze.txt --algo bfs --trace", "astar --random --blocked 0.2 --animate",
             "astar solve photo.png -o solved.png", "astar solve roads.csv --undirected --start Home --goal Port"},
            {search_flags(),
             move_flags(),
             input_flags(),
             {"Output",
              {&flag::quiet, &flag::no_baseline, &flag::json, &flag::path, &flag::directions, &flag::smooth,
               &flag::list_expansions, &flag::show_expanded, &flag::engine}},
             preface_flags(),
             look_flags(),
             save_flags(),
             animation_flags(),
             {"Random mazes", {&flag::random}},
             random_flags()},
            run_solve};
}

}  // namespace astar::cli
