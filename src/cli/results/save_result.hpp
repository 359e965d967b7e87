#pragma once

#include <functional>
#include <span>

#include "astar/model/distances.hpp"
#include "astar/model/layout.hpp"
#include "astar/solve/watch.hpp"
#include "cli/flags/output_flags.hpp"

namespace astar::cli {

/// What a command found, in every form that `-o` may ask for.
struct Result {
    const Problem& problem;
    const Layout& layout;
    /// The input's name, for titles.
    std::string name;
    /// What the command prints, without colour, and with `--json`.
    std::function<void(Sink&)> write_text;
    std::function<void(Sink&)> write_json;

    /// At most one of these is set: by `solve`, by `compare` (a problem for each algorithm), or by `distances`.
    const Solution* solution = nullptr;
    std::span<const Problem> compared{};
    const Distances* distances = nullptr;
};

/// `-o`.
FlagGroup save_flags();

/// Throws if a `-o` names a format that can't be written, so that it is refused before any work.
void check_save_flags(const Arguments& arguments);

/// Writes each file that `-o` names, as its extension says.
void save_result(const Arguments& arguments, Console& console, const Result& result);

}  // namespace astar::cli
