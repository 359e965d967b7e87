#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/problem.hpp"

namespace astar {

enum class MazeKind { scatter, backtracker, prim, wilson, rooms, caves, graph };

/// What the estimates of a random graph are, and no better.
enum class EstimateQuality { consistent, admissible, inadmissible };

/// As `--kind` takes it.
std::string_view name_of(MazeKind kind);

constexpr int fewest_random_vertices = 4;
/// There is a letter for each.
constexpr int most_random_vertices = 26;

/// All that decides a random maze. Users keep seeds, so a recipe must give the same maze in every later release.
struct Recipe {
    MazeKind kind = MazeKind::scatter;
    int rows = 10;
    int cols = 10;
    /// On the maze. A start that is also a goal is written as `S`.
    Square start{0, 0};
    /// Empty: the bottom right corner.
    std::vector<Square> goals;

    /// Shares from 0 to 1. docs/generate.md says what each means for each kind.
    Decimal blocked{2, 1};
    Decimal rough;
    Decimal braid;
    /// Only `scatter` can lack a route.
    bool solvable = false;

    /// Of a graph, which takes nothing else but the seed.
    int vertices = 8;
    EstimateQuality estimates = EstimateQuality::consistent;

    std::uint64_t seed = 0;
};

/// The maze as native text. Throws `Error` if it is past the size limit, or if no maze fits the recipe.
std::string generate_maze(const Recipe& recipe);

/// The same maze, or for `MazeKind::graph` a graph with positions and estimates, ready to be solved.
Problem generate_problem(const Recipe& recipe);

}  // namespace astar
