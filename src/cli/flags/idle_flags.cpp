#include "cli/flags/idle_flags.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "cli/flags/homework_flags.hpp"
#include "cli/flags/input_flags.hpp"
#include "cli/flags/move_flags.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/search_flags.hpp"
#include "cli/help.hpp"
#include "cli/results/animate.hpp"
#include "cli/results/course.hpp"

namespace astar::cli {
namespace {

bool offers(const Command& command, const Flag& flag) {
    const std::vector<const Flag*> flags = flags_of(command);
    return std::find(flags.begin(), flags.end(), &flag) != flags.end();
}

/// A later setting replaces an earlier one, as an alias needs. A second start or file is meant as one more.
void refuse_second(const TextFlag& flag, const Arguments& arguments, const std::string& fix) {
    const std::vector<std::string> values = arguments.all(flag);
    const auto first = std::adjacent_find(values.begin(), values.end(), std::not_equal_to());
    if (first == values.end()) return;
    throw Error(formatted("{} is given twice, as {} and as {}", flag.long_name(), first[0], first[1]), fix);
}

void refuse_without(const Flag& flag, const Flag& needed, const Command& command, const Arguments& arguments) {
    if (!arguments.has(flag) || arguments.has(needed) || !offers(command, needed)) return;
    throw Error(formatted("{} has no effect without {}", flag.long_name(), needed.long_name()),
                formatted("add {}, or leave out {}", usage_of(needed), flag.long_name()));
}

/// With `-o`, a command that makes a maze prints nothing, so its `--json` can only mean one of the files.
/// Homework has its answer key to print.
void refuse_unwritten_json(const Command& command, const Arguments& arguments) {
    const std::vector<std::string> paths = arguments.all(flag::output);
    const auto is_json = [](const std::string& path) { return lower_case(path).ends_with(".json"); };
    if (!arguments.has(flag::json) || paths.empty() || std::any_of(paths.begin(), paths.end(), is_json)) return;
    if (!offers(command, flag::json_rows) || arguments.has(flag::problem_count)) return;
    throw Error(formatted("--json has no effect, as the name {} says what to write", paths.front()),
                "end the name with .json, or leave out --json");
}

void refuse_maze_flags(const Rules& rules, const Arguments& arguments) {
    const auto refuse = [&](const Flag& flag, std::string_view instead = {}) {
        if (!arguments.has(flag)) return;
        throw Error(formatted("{} can't be combined with a graph", flag.long_name()),
                    formatted("leave out {}{}{}", flag.long_name(), instead.empty() ? "" : "; ", instead));
    };
    for (const Flag* flag : std::initializer_list<const Flag*>{&flag::corners, &flag::diagonal_cost, &flag::facing,
                                                               &flag::clearance, &flag::inflate, &flag::smooth}) {
        refuse(*flag);
    }
    if (rules.diagonals) refuse(flag::moves);
    if (rules.step_cost != StepCost::entered) refuse(flag::step_cost);
    if (rules.heuristic != Heuristic::zero)
        refuse(flag::heuristic, "a graph's h is in its file, or in --estimates FILE");
    if (!arguments.has(flag::output)) refuse(flag::show_expanded, "--expansions lists the vertices, and -o draws them");
    refuse(flag::directions, "--path lists the vertices");
    if (!rules.order) return;
    throw Error("a graph has no up, down, left or right for --order",
                "use --order name or --order h, or leave it out for the order of the file");
}

}  // namespace

void refuse_idle_flags(const Command& command, const Arguments& arguments) {
    if (command.name != "distances") {
        refuse_second(flag::start, arguments, "leave one out; astar distances takes several");
    }
    refuse_second(flag::estimates, arguments, "put the estimates in one file");
    refuse_without(flag::facing, flag::turn_cost, command, arguments);
    refuse_without(flag::speed, flag::animate, command, arguments);
    refuse_unwritten_json(command, arguments);
}

void refuse_idle_flags(const Problem& problem, const Arguments& arguments) {
    if (problem.graph()) return refuse_maze_flags(problem.rules, arguments);
    const auto refuse_unless = [&](const Flag& flag, bool is_used) {
        if (!arguments.has(flag) || is_used) return;
        throw Error::question(formatted("{} is about diagonal steps, and four moves have none", flag.long_name()),
                              formatted("add --moves 8, or leave out {}", flag.long_name()));
    };
    refuse_unless(flag::corners, problem.rules.diagonals);
    refuse_unless(flag::diagonal_cost, problem.rules.diagonals || problem.rules.heuristic == Heuristic::octile);
}

}  // namespace astar::cli
