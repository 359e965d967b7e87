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

    /// Of `--smooth`, both ends included.
    std::span<const Vertex> waypoints{};
    /// Where `distances` began, and how far it went.
    Reach reach{};
};

}  // namespace astar::cli
