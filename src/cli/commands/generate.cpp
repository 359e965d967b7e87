#include <array>

#include "astar/write/text/native_text.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr TextFlag random_start{"--start", "AT", "ROW,COL, where -1 is the last (default: 0,0)"};
inline constexpr TextFlag random_goal{"--goal", "AT", "the same (default: -1,-1); repeatable"};

}  // namespace flag

namespace {

Status run_generate(const Arguments& arguments, Console& console) {
    check_save_flags(arguments);
    const Recipe recipe = random_recipe(arguments);
    const Bytes maze = random_maze(arguments, console, recipe);
    const TextLook look = text_look(arguments, console);
    if (!arguments.has(flag::output) && !arguments.has(flag::json) && look.style == Style::plain && !look.colour) {
        console.out.write(maze.view());
        return Status::success;
    }

    const Reading reading = read_problem(maze);
    const Result result{reading.problem, reading.layout, formatted("{}, seed {}", name_of(recipe.kind), recipe.seed),
                        [&](Sink& out) { write_maze(out, reading.problem, reading.layout, {look.style}); },
                        [&](Sink& out) { write_native_json(out, reading.problem); }};
    if (arguments.has(flag::output)) {
        save_result(arguments, console, result);
    } else if (arguments.has(flag::json)) {
        result.write_json(console.out);
    } else {
        write_maze(console.out, reading.problem, reading.layout, look);
    }
    return Status::success;
}

}  // namespace

Command generate_command() {
    return {"generate",
            "",
            "print a random maze",
            {"astar generate --rows 20 --cols 40 --blocked 0.3 --solvable > maze.txt",
             "astar generate --kind backtracker --braid 0.2 --rows 21 --cols 41 --seed 7",
             "astar generate --kind caves --rows 60 --cols 90 -o caves.txt -o caves.png"},
            {random_flags(),
             {"Ends", {&flag::random_start, &flag::random_goal}},
             {"Output", {&flag::json_rows}},
             look_flags(),
             save_flags()},
            run_generate};
}

}  // namespace astar::cli
