#include "cli/flags/random_flags.hpp"

#include <algorithm>
#include <random>

#include "astar/read/ends.hpp"
#include "astar/write/text/native_text.hpp"
#include "cli/flags/input_flags.hpp"

namespace astar::cli {
namespace {

void place_random_ends(Recipe& recipe, const Arguments& arguments) {
    // The ends are placed before the walls. With a stride of 0, one row of floor stands for them all.
    const Grid open(recipe.rows, recipe.cols, Bytes(std::string(recipe.cols, '.')), 0, native_legend("."));
    const auto place = [&](const std::string& text, std::string_view role) {
        if (const auto asked = parse_square(text)) return open.square(place_end(open, *asked, role));
        throw Error(formatted("--{} can't be '{}' in a random maze", role, text), "give ROW,COL, such as 0,0 or -1,-1");
    };
    recipe.start = place(arguments.get(flag::start).value_or("0,0"), "start");
    for (const std::string& text : arguments.all(flag::goal)) recipe.goals.push_back(place(text, "goal"));
    if (recipe.goals.empty()) recipe.goals.push_back({recipe.rows - 1, recipe.cols - 1});

    // When the maze is solved at once, --goal is applied again and needs no marker.
    if (arguments.has(flag::random) && arguments.has(flag::goal)) return;
    if (std::find(recipe.goals.begin(), recipe.goals.end(), recipe.start) != recipe.goals.end()) {
        throw Error(formatted("the start and the goal are both at {},{}, and a square holds one marker",
                              recipe.start.row, recipe.start.col),
                    open.size() == 1 ? "raise --rows or --cols" : "move one with --start or --goal");
    }
}

void refuse_flags_of_other_kind(const Recipe& recipe, const Arguments& arguments) {
    std::vector<const Flag*> foreign{&flag::vertices, &flag::estimate_quality};
    const bool is_graph = recipe.kind == MazeKind::graph;
    if (is_graph) foreign = {&flag::rows, &flag::cols, &flag::blocked, &flag::rough, &flag::braid};
    if (is_graph && !arguments.has(flag::random)) foreign.insert(foreign.end(), {&flag::start, &flag::goal});
    for (const Flag* flag : foreign) {
        if (!arguments.has(*flag)) continue;
        throw Error(
            formatted("{} shapes a {}", flag->long_name(), is_graph ? "maze, not a graph" : "graph, not a maze"),
            is_graph ? "leave it out; --vertices gives a graph's size" : "add --kind graph, or leave it out");
    }
}

}  // namespace

FlagGroup random_flags() {
    return {"Random mazes",
            {&flag::rows, &flag::cols, &flag::blocked, &flag::rough, &flag::seed, &flag::solvable, &flag::kind,
             &flag::braid, &flag::vertices, &flag::estimate_quality}};
}

Recipe random_recipe(const Arguments& arguments, Recipe defaults) {
    Recipe recipe = std::move(defaults);
    recipe.rows = static_cast<int>(arguments.get(flag::rows).value_or(recipe.rows));
    recipe.cols = static_cast<int>(arguments.get(flag::cols).value_or(recipe.cols));
    check_grid_size(recipe.rows, recipe.cols);
    recipe.kind = arguments.get(flag::kind).value_or(recipe.kind);
    recipe.blocked = arguments.get(flag::blocked).value_or(recipe.blocked);
    recipe.rough = arguments.get(flag::rough).value_or(recipe.rough);
    recipe.braid = arguments.get(flag::braid).value_or(recipe.braid);
    recipe.vertices = static_cast<int>(arguments.get(flag::vertices).value_or(recipe.vertices));
    recipe.estimates = arguments.get(flag::estimate_quality).value_or(recipe.estimates);
    recipe.solvable = recipe.solvable || arguments.has(flag::solvable);
    const auto seed = arguments.get(flag::seed);
    recipe.seed = seed ? *seed : std::random_device()();
    return recipe;
}

Recipe settled_recipe(const Arguments& arguments, Console& console, Recipe recipe) {
    refuse_flags_of_other_kind(recipe, arguments);
    if (recipe.kind != MazeKind::graph) place_random_ends(recipe, arguments);
    const auto note_if_idle = [&](const Flag& flag, bool has_effect) {
        if (has_effect || !arguments.has(flag)) return;
        console.note(formatted("{} has no effect on --kind {}", flag.long_name(), name_of(recipe.kind)));
    };
    note_if_idle(flag::blocked, recipe.kind == MazeKind::scatter);
    note_if_idle(flag::braid, recipe.kind != MazeKind::scatter && recipe.kind != MazeKind::caves);
    if (!arguments.has(flag::seed)) console.note(formatted("seed: {0} (--seed {0} repeats this maze)", recipe.seed));
    return recipe;
}

Bytes random_maze(const Arguments& arguments, Console& console, Recipe recipe) {
    recipe = settled_recipe(arguments, console, std::move(recipe));
    if (recipe.kind != MazeKind::graph) return Bytes(generate_maze(recipe));
    return Bytes(written_by([&](Sink& out) { write_native(out, generate_problem(recipe)); }));
}

}  // namespace astar::cli
