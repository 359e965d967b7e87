#include "cli/flags/random_flags.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "astar/model/limits.hpp"
#include "astar/read/ends.hpp"

namespace astar::cli {
namespace {

constexpr std::array random_flag_table{
    Flag{"--rows", "N", "the height (default: 10)"},
    Flag{"--cols", "N", "the width (default: 10)"},
    Flag{"--blocked", "P", "the share of walls, from 0 to 1 (default: 0.2)"},
    Flag{"--rough", "P", "the share of rough ground (default: 0)"},
    Flag{"--seed", "N", "the same seed gives the same maze"},
    Flag{"--solvable", "", "move walls aside until there is a route"},
    Flag{"--kind", "scatter|backtracker|prim|wilson|rooms|caves", "how the walls are laid"},
    Flag{"--braid", "P", "the chance of a loop at each dead end"},
};

void place_random_ends(Recipe& recipe, const Arguments& arguments) {
    // The ends are placed before the walls. With a stride of 0, one row of floor stands for them all.
    const Grid open(recipe.rows, recipe.cols, Bytes(std::string(recipe.cols, '.')), 0, native_legend("."));
    const auto place = [&](const std::string& text, std::string_view role) {
        if (const auto asked = parse_square(text)) return open.square(place_end(open, *asked, role));
        throw Error(formatted("--{} can't be '{}' in a random maze", role, text), "give ROW,COL, such as 0,0 or -1,-1");
    };
    recipe.start = place(arguments.text("--start").value_or("0,0"), "start");
    for (const std::string& text : arguments.texts("--goal")) recipe.goals.push_back(place(text, "goal"));
    if (recipe.goals.empty()) recipe.goals.push_back({recipe.rows - 1, recipe.cols - 1});

    // When the maze is solved at once, --goal is applied again and needs no marker.
    if (arguments.has("--random") && arguments.has("--goal")) return;
    if (std::find(recipe.goals.begin(), recipe.goals.end(), recipe.start) != recipe.goals.end()) {
        throw Error(formatted("the start and the goal are both at {},{}, and a square holds one marker",
                              recipe.start.row, recipe.start.col),
                    open.size() == 1 ? "raise --rows or --cols" : "move one with --start or --goal");
    }
}

}  // namespace

FlagGroup random_flags() { return {"Random mazes", random_flag_table}; }

Recipe random_recipe(const Arguments& arguments, Recipe defaults) {
    Recipe recipe = std::move(defaults);
    const auto share = [&](std::string_view flag) { return arguments.decimal(flag, {}, Decimal::whole(1)); };
    recipe.rows = static_cast<int>(arguments.whole("--rows", 1, limits::squares).value_or(recipe.rows));
    recipe.cols = static_cast<int>(arguments.whole("--cols", 1, limits::squares).value_or(recipe.cols));
    check_grid_size(recipe.rows, recipe.cols);
    recipe.kind = arguments.choice<MazeKind>("--kind").value_or(recipe.kind);
    recipe.blocked = share("--blocked").value_or(recipe.blocked);
    recipe.rough = share("--rough").value_or(recipe.rough);
    recipe.braid = share("--braid").value_or(recipe.braid);
    recipe.solvable = recipe.solvable || arguments.has("--solvable");
    const auto seed = arguments.whole("--seed", 0, UINT64_MAX);
    recipe.seed = seed ? *seed : std::random_device()();
    return recipe;
}

Bytes random_maze(const Arguments& arguments, Console& console, Recipe recipe) {
    place_random_ends(recipe, arguments);
    Bytes maze(generate_maze(recipe));
    const auto note_if_idle = [&](std::string_view flag, bool has_effect) {
        if (has_effect || !arguments.has(flag)) return;
        console.note(formatted("{} has no effect on --kind {}", flag, name_of(recipe.kind)));
    };
    note_if_idle("--blocked", recipe.kind == MazeKind::scatter);
    note_if_idle("--braid", recipe.kind != MazeKind::scatter && recipe.kind != MazeKind::caves);
    if (!arguments.has("--seed")) console.note(formatted("seed: {0} (--seed {0} repeats this maze)", recipe.seed));
    return maze;
}

}  // namespace astar::cli
