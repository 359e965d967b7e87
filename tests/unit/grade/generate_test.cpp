#include "astar/generate/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "astar/generate/dice.hpp"
#include "astar/model/error.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/watch.hpp"

namespace astar {
namespace {

constexpr std::array corridor_kinds{MazeKind::backtracker, MazeKind::prim, MazeKind::wilson};

Decimal share(std::string_view text) { return Decimal::parse(text).value(); }

std::int64_t occurrences(const std::string& maze, char symbol) { return std::count(maze.begin(), maze.end(), symbol); }

Problem generated_problem(const Recipe& recipe) {
    const Bytes text(generate_maze(recipe));
    const Grid grid(recipe.rows, recipe.cols, text, recipe.cols + 1, native_legend(text.view()));
    const auto marked = [&](char marker) {
        const auto offset = static_cast<int>(text.view().find(marker));
        return grid.vertex({offset / (recipe.cols + 1), offset % (recipe.cols + 1)});
    };
    return {grid, marked('S'), {marked('G')}};
}

struct MazeShape {
    int open = 0;
    int reached = 0;
    int joins = 0;
    int dead_ends = 0;
};

MazeShape shape_of(const Recipe& recipe) {
    const Problem problem = generated_problem(recipe);
    const Grid& grid = *problem.grid();
    const Distances from_start = distances(problem);
    MazeShape shape;
    for (Vertex place = 0; place < grid.size(); ++place) {
        if (!grid.is_open(grid.square(place))) continue;
        int ways = 0;
        for (int side = 0; side < 4; ++side) ways += grid.is_open(grid.square(place) + step_of(Direction(side)));
        ++shape.open;
        shape.reached += from_start.to(place).has_value();
        shape.joins += ways;
        shape.dead_ends += ways == 1;
    }
    shape.joins /= 2;
    return shape;
}

Recipe recipe_with_any_ends(Dice& dice) {
    Recipe recipe{.rows = 1 + dice.below(14), .cols = 2 + dice.below(14), .seed = dice.below(UINT64_MAX)};
    do {
        recipe.start = {dice.below(recipe.rows), dice.below(recipe.cols)};
        recipe.goals = {Square{dice.below(recipe.rows), dice.below(recipe.cols)}};
    } while (recipe.start == recipe.goals.front());
    return recipe;
}

TEST(Generate, SharesAreExactWithHalvesToEven) {
    struct Case {
        int rows, cols;
        const char *blocked, *rough;
        int walls, rough_squares;
    };
    const std::vector<Case> cases{{10, 10, "0.2", "0", 20, 0},  {10, 10, "0.25", "0.75", 24, 74},
                                  {3, 4, "0.25", "0.35", 2, 4}, {3, 4, "0.05", "0.15", 0, 2},
                                  {1, 5, "0.5", "0.5", 2, 1},   {1, 2, "1", "0", 0, 0},
                                  {7, 9, "1", "0", 61, 0},      {7, 9, "0", "1", 0, 61}};
    for (const Case& test : cases) {
        const std::string maze = generate_maze(
            {.rows = test.rows, .cols = test.cols, .blocked = share(test.blocked), .rough = share(test.rough)});
        EXPECT_EQ(occurrences(maze, '#'), test.walls) << maze;
        EXPECT_EQ(occurrences(maze, '~'), test.rough_squares) << maze;
        EXPECT_TRUE(maze.starts_with('S') && maze.ends_with("G\n")) << maze;
    }
    EXPECT_THROW(generate_maze({.blocked = share("0.5"), .rough = share("0.500001")}), Error);
}

TEST(Generate, SolvableKeepsTheCountsAndFailsOnlyWhereNoMazeExists) {
    Dice dice(1);
    for (int round = 0; round < 3000; ++round) {
        Recipe recipe = recipe_with_any_ends(dice);
        recipe.blocked = {dice.below(1'000'001), 6};
        recipe.rough = {dice.below(1'000'001 - static_cast<std::int64_t>(recipe.blocked.scaled(6))), 6};
        const std::string plain = generate_maze(recipe);
        const bool had_route = plain::search(generated_problem(recipe)).cost.has_value();
        const Square way = recipe.goals.front() - recipe.start;
        const std::int64_t longest_route = recipe.rows * recipe.cols - occurrences(plain, '#') - 1;

        recipe.solvable = true;
        if (longest_route < std::abs(way.row) + std::abs(way.col)) {
            EXPECT_THROW(generate_maze(recipe), Error) << plain;
            continue;
        }
        const std::string mended = generate_maze(recipe);
        ASSERT_TRUE(plain::search(generated_problem(recipe)).cost) << mended;
        ASSERT_TRUE(std::is_permutation(plain.begin(), plain.end(), mended.begin())) << mended;
        ASSERT_EQ(mended == plain, had_route) << mended;
    }
}

TEST(Generate, EveryOtherKindHasARouteWhereverItsEndsAre) {
    Dice dice(2);
    for (int round = 0; round < 2000; ++round) {
        Recipe recipe = recipe_with_any_ends(dice);
        recipe.kind = static_cast<MazeKind>(1 + round % 5);
        ASSERT_TRUE(plain::search(generated_problem(recipe)).cost) << generate_maze(recipe);
    }
}

TEST(Generate, CorridorsFormOneTreeUntilTheyAreBraided) {
    for (const MazeKind kind : corridor_kinds) {
        for (const Square size : {Square{21, 31}, {20, 30}, {5, 400}, {401, 4}}) {
            Recipe recipe{.kind = kind, .rows = size.row, .cols = size.col, .seed = 3};
            const MazeShape tree = shape_of(recipe);
            EXPECT_EQ(tree.reached, tree.open) << generate_maze(recipe);
            EXPECT_EQ(tree.joins, tree.open - 1) << generate_maze(recipe);
            recipe.braid = share("0.5");
            EXPECT_LT(shape_of(recipe).dead_ends, tree.dead_ends);
            EXPECT_GT(shape_of(recipe).dead_ends, 0);
            recipe.braid = share("1");
            EXPECT_EQ(shape_of(recipe).dead_ends, 0) << generate_maze(recipe);
        }
    }
}

TEST(Generate, EveryRoomCanBeReachedAndBraidingAddsDoors) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Recipe recipe{.kind = MazeKind::rooms, .rows = 30 + static_cast<int>(seed), .cols = 64, .seed = seed};
        const MazeShape rooms = shape_of(recipe);
        EXPECT_EQ(rooms.reached, rooms.open) << generate_maze(recipe);
        recipe.braid = share("1");
        EXPECT_GT(shape_of(recipe).open, rooms.open);
    }
}

// A 2 × 2 lattice has four trees, each without one of the four passages.
TEST(Generate, WilsonGivesEveryTreeEquallyOften) {
    std::map<std::string, int> times;
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        ++times[generate_maze({.kind = MazeKind::wilson, .rows = 3, .cols = 3, .seed = seed})];
    }
    EXPECT_EQ(times.size(), 4U);
    for (const auto& [maze, count] : times) EXPECT_NEAR(count, 1000, 100) << maze;
}

}  // namespace
}  // namespace astar
