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
                                                    {"caves", MazeKind::caves},
                                                    {"graph", MazeKind::graph}},
                                                   "how the walls are laid, or a small graph");
inline constexpr WholeFlag vertices{"--vertices", fewest_random_vertices, most_random_vertices,
                                    "of a graph (default: 8)"};
inline constexpr auto estimate_quality = choice_flag<EstimateQuality>("--h",
                                                                      {{"consistent", EstimateQuality::consistent},
                                                                       {"admissible", EstimateQuality::admissible},
                                                                       {"inadmissible", EstimateQuality::inadmissible}},
                                                                      "a graph's estimates are this, and no better");
inline constexpr NumberFlag braid{"--braid", {}, Decimal::whole(1), "the chance of a loop at each dead end"};

}  // namespace flag

/// `--rows`, `--blocked`, `--seed`, `--kind`, …
FlagGroup random_flags();

/// `defaults` as those flags change it, with a fresh seed unless one is given. The ends are left alone.
Recipe random_recipe(const Arguments& arguments, Recipe defaults = {});

/// Puts the ends where `--start` and `--goal` say, refuses flags of another kind, and notes a seed not given.
Recipe settled_recipe(const Arguments& arguments, Console& console, Recipe recipe);

/// The maze or graph of a recipe as native text, once it is settled.
Bytes random_maze(const Arguments& arguments, Console& console, Recipe recipe);

inline Bytes random_maze(const Arguments& arguments, Console& console) {
    return random_maze(arguments, console, random_recipe(arguments));
}

}  // namespace astar::cli
