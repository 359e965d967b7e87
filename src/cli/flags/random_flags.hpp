#pragma once

#include "astar/generate/generate.hpp"
#include "astar/model/bytes.hpp"
#include "astar/model/limits.hpp"
#include "cli/command.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag random{"--random", "solve a random maze instead of a file"};
inline constexpr WholeFlag rows{"--rows", 1, limits::squares, "the height (default: 10)"};
inline constexpr WholeFlag cols{"--cols", 1, limits::squares, "the width (default: 10)"};
inline constexpr NumberFlag blocked{
    "--blocked", {}, Decimal::whole(1), "the share of walls, from 0 to 1 (default: 0.2)"};
inline constexpr NumberFlag rough{"--rough", {}, Decimal::whole(1), "the share of rough ground (default: 0)"};
inline constexpr WholeFlag seed{"--seed", 0, UINT64_MAX, "the same seed gives the same maze"};
inline constexpr Flag solvable{"--solvable", "move walls aside until there is a route"};
inline constexpr auto kind = choice_flag<MazeKind>("--kind",
                                                   {{"scatter", MazeKind::scatter},
                                                    {"backtracker", MazeKind::backtracker},
                                                    {"prim", MazeKind::prim},
                                                    {"wilson", MazeKind::wilson},
                                                    {"rooms", MazeKind::rooms},
                                                    {"caves", MazeKind::caves}},
                                                   "how the walls are laid");
inline constexpr NumberFlag braid{"--braid", {}, Decimal::whole(1), "the chance of a loop at each dead end"};

}  // namespace flag

/// `--rows`, `--blocked`, `--seed`, `--kind`, …
FlagGroup random_flags();

/// `defaults` as those flags change it, with a fresh seed unless one is given. The ends are left alone.
Recipe random_recipe(const Arguments& arguments, Recipe defaults = {});

/// The maze of a recipe as native text, with its ends where `--start` and `--goal` say. Notes a seed not given.
Bytes random_maze(const Arguments& arguments, Console& console, Recipe recipe);

inline Bytes random_maze(const Arguments& arguments, Console& console) {
    return random_maze(arguments, console, random_recipe(arguments));
}

}  // namespace astar::cli
