#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/io/console.hpp"

namespace astar::cli {

/// A map, and the files that answer it.
struct Handout {
    /// Empty for answers whose map is missing.
    std::string map;
    std::vector<std::string> answers;
};

/// Whether a name stands for many files: a folder, or a name with `{}` in it.
bool names_many_files(const Console& console, const std::string& name);

/// The files that `verify`'s operands stand for, in order. Where both have `{}`, each map gets the answers that have
/// the same text there; an answer that is missing is listed all the same. Throws `Error` if a name stands for nothing.
std::vector<Handout> find_handouts(const Console& console, const std::string& map,
                                   std::span<const std::string> answers);

}  // namespace astar::cli
