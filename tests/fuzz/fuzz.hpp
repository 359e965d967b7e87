#pragma once

#include <functional>
#include <string_view>

#include "astar/read/read.hpp"

namespace astar {

constexpr const char* sample_maze = "S.~..\n.#~#.\n.2..G\n";
constexpr const char* sample_graph = "start: S\ngoal: G\nS -- A 2\nA -> G 3\nS -> G 9\nA -- B\n";

/// Defining one adds a parser to those that are fuzzed. It may refuse its input with `Error`. Anything else that it
/// throws, or a broken promise, is a finding.
struct FuzzTarget {
    FuzzTarget(std::string_view name, std::function<void(std::string_view input)> run);
};

void require(bool holds, const char* promise);

/// The sample maze or the sample graph, as the length of `input` picks.
const Reading& sample_for(std::string_view input);

}  // namespace astar
