#pragma once

#include "astar/generate/generate.hpp"
#include "astar/model/bytes.hpp"
#include "cli/command.hpp"

namespace astar::cli {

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
