#include <unistd.h>

#include <algorithm>
#include <functional>

#include "astar/text/words.hpp"
#include "astar/write/text/native_text.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/flags/random_flags.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/io/save_file.hpp"
#include "cli/results/animate.hpp"
#include "terminal/editor.hpp"

namespace astar::cli {
namespace {

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string unused_maze_name() {
    std::string name = "maze.txt";
    for (int number = 2; file_exists(name); ++number) name = formatted("maze-{}.txt", number);
    return name;
}

/// Line ends aside.
bool is_same_text(std::string_view one, std::string_view other) {
    while (!one.empty() || !other.empty()) {
        if (take_line(one) != take_line(other)) return false;
    }
    return true;
}

/// A maze that would lose something by being saved in the native format is only searched.
terminal::Draft draft_of(const Reading& reading, const std::function<Problem()>& read_with_ends) {
    const Problem& problem = reading.problem;
    const Grid* grid = problem.grid();
    if (grid == nullptr) throw Error("astar play edits mazes, not graphs", "watch it with solve --animate");
    std::vector<std::string> losses = native_losses(problem);
    if (reading.layout.heights.digits) losses.emplace_back("its heights would be lost");
    if (reading.layout.georeference) losses.emplace_back("its map coordinates would be lost");
    const auto is_closed = [&](Vertex goal) { return !grid->is_open(grid->square(goal)); };
    if (std::ranges::any_of(problem.goals, is_closed)) losses.emplace_back("the goal would no longer be in a wall");
    if (losses.empty()) return terminal::Draft(written_by([&](Sink& out) { write_native(out, problem); }));

    // Its ends can't be moved, so they are found, or asked for, as `solve` would.
    const bool has_ends = problem.start != no_vertex && !problem.goals.empty();
    return terminal::Draft(
        terminal::Draft::Lock{has_ends ? problem : read_with_ends(), reading.layout.heights, losses.front()});
}

Status run_play(const Arguments& arguments, Console& console) {
    console.may_map_files = false;
    if (console.confined || !console.out_is_terminal) {
        throw Error("astar play needs a terminal", "run it without redirecting its output, or use astar solve");
    }
    const terminal::Pace pace(chosen_speed(arguments));
    // A new maze fills a terminal of 80 by 24.
    const Recipe recipe = random_recipe(arguments, {.rows = 19, .cols = 39, .solvable = true});
    const std::string path = arguments.operands().empty() ? "-" : arguments.operands().front();
    const bool is_new = arguments.operands().empty() && console.in_is_terminal;
    const Bytes bytes = is_new ? random_maze(arguments, console, recipe) : load_file(console, path);
    const Reading reading = read_with_flags(bytes, path, arguments, console, EndsNeeded::none);
    terminal::Draft draft = draft_of(reading, [&] {
        Sink repeated_notes([](std::string_view) {});
        Console quiet{.out = console.out, .err = repeated_notes, .may_map_files = false};
        return read_with_flags(bytes, path, arguments, quiet, EndsNeeded::both).problem;
    });
    console.err.flush();

    // A file in another dialect, or with a title or comments, would lose them by being saved over.
    const bool is_own = path != "-" && !draft.lock() && is_same_text(bytes.view(), draft.text());
    const auto save = [&](const std::string& target, const std::string& text) {
        save_file(
            console, target, [&](Sink& out) { out.write(text); }, Overwrite::even_an_input);
    };
    terminal::Editor editor(std::move(draft), reading.problem.rules, recipe, pace,
                            {is_own ? path : unused_maze_name(), is_own, file_exists, save});
    run_editor(editor, text_look(arguments, console).colour);
    return Status::success;
}

}  // namespace

Command play_command() {
    return {"play",
            "[FILE]",
            "edit a maze with mouse or keys, and step through its search",
            {"astar play", "astar play mazes/rough.txt --algo dijkstra", "astar play --kind caves --rows 60 --cols 90"},
            {{"Editor", {&flag::speed, &flag::color}}, input_flags(), move_flags(), search_flags(), random_flags()},
            run_play};
}

}  // namespace astar::cli
