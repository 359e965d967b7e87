#include <algorithm>

#include "astar/solve/solve.hpp"
#include "astar/write/text/native_text.hpp"
#include "cli/flags/homework_flags.hpp"
#include "cli/flags/name_pattern.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/io/save_file.hpp"
#include "cli/results/answer_key.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr TextFlag random_start{"--start", "AT", "ROW,COL, where -1 is the last (default: 0,0)"};
inline constexpr TextFlag random_goal{"--goal", "AT", "the same (default: -1,-1); repeatable"};

}  // namespace flag

namespace {

const Layout native_layout{};

/// The search that the wishes and the answer key are about.
FlagGroup key_flags() {
    return {"Homework",
            {&flag::algo, &flag::heuristic, &flag::weight, &flag::ties, &flag::order, &flag::goal_test, &flag::depth,
             &flag::width, &flag::reopen, &flag::moves}};
}

Rules homework_rules(const Arguments& arguments) {
    const auto is_given = [&](const Flag* flag) { return arguments.has(*flag); };
    const std::vector<const Flag*> wishes = homework_flags().flags;
    for (const Flag* flag : key_flags().flags) {
        if (!is_given(flag) || std::any_of(wishes.begin(), wishes.end(), is_given)) continue;
        throw Error(formatted("{} doesn't change a random maze", flag->long_name()),
                    "leave it out, or add --count, --unique, --differ or --exposes");
    }
    Rules rules = search_rules(arguments);
    rules.diagonals = arguments.get(flag::moves) == 8;
    return rules;
}

void write_generated(Sink& out, const Problem& problem, const TextLook& look) {
    if (problem.graph()) return write_native(out, problem);
    if (look.style == Style::plain && !look.colour) return out.write(problem.grid()->codes().view());
    write_maze(out, problem, native_layout, look);
}

Result generated_result(const Exercise& exercise, const Recipe& recipe, Style style) {
    const Problem& problem = exercise.problem;
    const std::string size =
        problem.grid() ? formatted("{} × {}", recipe.rows, recipe.cols) : formatted("{} vertices", problem.size());
    return {problem, native_layout, formatted("{}, {}, seed {}", name_of(recipe.kind), size, exercise.seed),
            [&problem, style](Sink& out) { write_generated(out, problem, {style}); },
            [&problem](Sink& out) { write_native_json(out, problem); }};
}

/// The names of the files of each problem, one after the other.
std::vector<std::string> numbered_paths(const std::vector<std::string>& patterns, std::size_t count) {
    const bool can_number = count == 1 || std::all_of(patterns.begin(), patterns.end(), has_placeholder);
    if (patterns.empty() || !can_number) {
        throw Error("--count needs a file for each problem", "give every -o a {} for the number: -o 'hw/maze-{}.txt'");
    }
    std::vector<std::string> paths;
    for (std::size_t number = 1; number <= count; ++number) {
        for (const std::string& pattern : patterns) paths.push_back(filled_in(pattern, std::to_string(number)));
    }
    return paths;
}

Plan plan_of(const Recipe& recipe) {
    return recipe.kind == MazeKind::graph ? Plan{} : Plan{.rows = recipe.rows, .cols = recipe.cols};
}

void generate_set(const Arguments& arguments, Console& console, const Outputs& outputs, const Recipe& recipe) {
    const std::size_t count = arguments.get(flag::problem_count).value_or(1);
    const std::vector<std::string> patterns = arguments.all(flag::output);
    const std::vector<std::string> paths = numbered_paths(patterns, count);
    if (std::uint64_t{1} * recipe.rows * recipe.cols > limits::squares / count) {
        throw Error::limit(formatted("these mazes would have over {} squares in all", limits::squares),
                           "lower --count");
    }
    check_savable(console, paths);
    for (const std::string& pattern : patterns) {
        if (const OutputFormat& format = outputs.format_of(pattern); format.check) format.check(plan_of(recipe));
    }
    const Wishes wishes = homework_wishes(arguments);
    const std::vector<Exercise> exercises =
        set_homework(recipe, homework_rules(arguments), wishes, count, console.begin("setting the problems"));

    std::vector<FileToSave> files;
    std::vector<std::string> first_paths;
    const Style style = text_look(arguments, console).style;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (index % patterns.size() == 0) first_paths.push_back(paths[index]);
        files.push_back({paths[index], [&, index](Sink& out) {
                             const Result result = generated_result(exercises[index / patterns.size()], recipe, style);
                             outputs.format_of(paths[index]).write(out, {result, arguments, console});
                         }});
    }
    const KeyForm form = arguments.has(flag::json) ? KeyForm::json : KeyForm::table;
    const std::string key =
        written_by([&](Sink& out) { write_answer_key(out, form, exercises, first_paths, wishes.differ); });
    save_files(console, files);
    console.out.write(key);
    const auto shut = std::ranges::count_if(exercises, [](const Exercise& exercise) {
        const Problem& set = exercise.problem;
        return !solve({set.map, set.start, set.goals, set.rules.cheapest()}, {.with_rival = false}).chosen.cost;
    });
    if (shut > 0) console.note(formatted("{} of these have no route; --solvable gives each one", shut));
}

Status run_generate(const Arguments& arguments, Console& console) {
    const Outputs outputs(arguments, console);
    const Recipe recipe = settled_recipe(arguments, console, random_recipe(arguments));
    if (arguments.has(flag::problem_count)) {
        generate_set(arguments, console, outputs, recipe);
        return Status::success;
    }
    outputs.check(plan_of(recipe));
    const Exercise exercise =
        set_homework(recipe, homework_rules(arguments), homework_wishes(arguments), 1, console.begin("making the maze"))
            .front();
    const TextLook look = text_look(arguments, console);
    if (arguments.has(flag::output)) {
        outputs.save(generated_result(exercise, recipe, look.style));
    } else if (arguments.has(flag::json)) {
        write_native_json(console.out, exercise.problem);
    } else {
        write_generated(console.out, exercise.problem, look);
    }
    return Status::success;
}

}  // namespace

Command generate_command() {
    return {"generate",
            "",
            "make a random maze or graph, or a set for a class",
            {"astar generate --rows 20 --cols 40 --blocked 0.3 --solvable > maze.txt",
             "astar generate --kind backtracker --braid 0.2 --rows 21 --cols 41 --seed 7",
             "astar generate --kind caves --rows 60 --cols 90 -o caves.txt -o caves.png",
             "astar generate --count 30 --rough 0.2 --unique -o 'hw/maze-{}.txt' > key.tsv"},
            {random_flags(),
             {"Ends", {&flag::random_start, &flag::random_goal}},
             homework_flags(),
             key_flags(),
             {"Output", {&flag::json_rows}},
             look_flags(),
             save_flags()},
            run_generate};
}

}  // namespace astar::cli
