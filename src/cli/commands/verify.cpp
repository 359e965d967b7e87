#include "astar/grade/verify.hpp"

#include <array>

#include "astar/read/answer/route.hpp"
#include "astar/solve/solve.hpp"
#include "astar/write/text/judgement.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/load_problem.hpp"

namespace astar::cli {
namespace {

Status run_verify(const Arguments& arguments, Console& console) {
    const std::string& route_path = arguments.operands()[1];
    if (route_path == "-" && arguments.operands()[0] == "-") {
        throw Error("the maze and the route can't both come from standard input", "name a file for one of them");
    }
    Reading reading = load_problem(arguments, console);
    Problem& problem = reading.problem;
    const Bytes text = load_file(console, route_path);
    const Claim claim = read_route(text.view(), display_name(route_path), problem, reading.layout);

    // A graph's own estimates may be too high, so the cheapest cost is Dijkstra's.
    problem.rules.algorithm = Algorithm::dijkstra;
    const Judgement judgement = verify(problem, claim, solve(problem, {.with_rival = false}).chosen.cost);
    (arguments.has(flag::json) ? write_judgement_json : write_judgement)(console.out, judgement);
    return judgement.kind == Judgement::Kind::ok ? Status::success : Status::failure;
}

}  // namespace

Command verify_command() {
    return {"verify",
            "FILE ROUTE",
            "say whether a route is legal and cheapest",
            {"astar verify maze.txt answer.txt", "./my-solver maze.txt | astar verify maze.txt - --moves 8"},
            {{"Output", {&flag::json}}, input_flags(), move_flags()},
            run_verify};
}

}  // namespace astar::cli
