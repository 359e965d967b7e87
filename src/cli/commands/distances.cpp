#include "astar/write/text/distances.hpp"

#include <array>

#include "astar/solve/distances.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag to_goals{"--backward", "the cost to the nearest goal instead"};

}  // namespace flag

namespace {

Status run_distances(const Arguments& arguments, Console& console) {
    if (arguments.has(flag::visit_all)) {
        throw Error("--visit-all can't be combined with distances", "leave out --visit-all");
    }
    check_save_flags(arguments);
    const Reading reading =
        load_problem(arguments, console, arguments.has(flag::backward) ? EndsNeeded::both : EndsNeeded::start);
    const Distances found = distances(reading.problem);
    const Result result{.problem = reading.problem,
                        .layout = reading.layout,
                        .name = input_name(arguments),
                        .write_text = [&](Sink& out) { write_distances(out, reading.problem, found); },
                        .write_json = [&](Sink& out) { write_json_distances(out, reading.problem, found); },
                        .distances = &found};
    save_result(arguments, console, result);
    (arguments.has(flag::json) ? result.write_json : result.write_text)(console.out);
    return Status::success;
}

}  // namespace

Command distances_command() {
    return {
        "distances",
        "[FILE]",
        "the cheapest cost from the start to everywhere",
        {"astar distances maze.txt", "astar distances roads.txt --backward", "astar distances maze.txt -o heat.png"},
        {move_flags(), input_flags(), {"Output", {&flag::to_goals, &flag::json}}, save_flags()},
        run_distances};
}

}  // namespace astar::cli
