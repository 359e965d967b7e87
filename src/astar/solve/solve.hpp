#pragma once

#include <optional>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar {

enum class Engine { automatic, plain };

struct SolveOptions {
    /// Whether `Solution::rival` is wanted.
    bool with_rival = true;
    /// Every engine gives the same solution.
    Engine engine = Engine::automatic;
    Control control{};
};

/// Runs the problem's algorithm. Throws `Error` for rules that can't be combined or a limit passed.
Solution solve(const Problem& problem, const SolveOptions& options = {});

/// Where the problem's algorithm is Dijkstra with `GoalTest::generated`, neither search of its `Solution` is Dijkstra
/// as every other result counts it. This is that search; it is empty for any other problem.
std::optional<Tally> plain_dijkstra(Problem problem, const SolveOptions& options = {});

}  // namespace astar
