#include <array>

#include "cli/problem_flags.hpp"
#include "cli/random_flags.hpp"

namespace astar::cli {
namespace {

constexpr std::array generated_end_flags{
    Flag{"--start", "AT", "ROW,COL, where -1 is the last (default: 0,0)"},
    Flag{"--goal", "AT", "the same (default: -1,-1); repeatable"},
};

Status run_generate(const Arguments& arguments, Console& console) {
    const Bytes maze = random_maze(arguments, console);
    const TextLook look = text_look(arguments, console);
    if (look.style == Style::plain && !look.colour) {
        console.out.write(maze.view());
    } else {
        const Reading reading = read_problem(maze);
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
             "astar generate --kind backtracker --braid 0.2 --rows 21 --cols 41 --seed 7"},
            {random_flags(), {"Ends", generated_end_flags}, look_flags()},
            run_generate};
}

}  // namespace astar::cli
