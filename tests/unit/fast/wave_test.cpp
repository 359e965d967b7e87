#include <gtest/gtest.h>

#include "astar/fast/wave/wave_engine.hpp"
#include "astar/solve/solve.hpp"
#include "maze_dice.hpp"

namespace astar {
namespace {

void expect_wave_equals_plain(int mazes, int longest_side, fast::Tuning tuning) {
    int with_route = 0;
    for (int seed = 0; seed < mazes; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed + 1'000'000ULL * longest_side);
        const Problem problem = dice.problem(longest_side);
        const bool with_rival = dice.below(8) != 0 && problem.rules.algorithm != Algorithm::bfs;
        tuning.wide_front = dice.one_of({1, 1, 8, 40, 1'000'000});
        tuning.few_tiles = dice.one_of({0, 0, 3, 12});
        ASSERT_TRUE(fast::wave::can_solve(problem));
        const Solution plain = solve(problem, {with_rival, Engine::plain});
        for (const fast::Vectors vectors : {fast::Vectors::portable, fast::best_vectors()}) {
            tuning.vectors = vectors;
            const Solution tuned = fast::wave::solve(problem, {.with_rival = with_rival, .tuning = tuning});
            ASSERT_EQ(tuned.chosen.expanded, plain.chosen.expanded);
            ASSERT_EQ(tuned.chosen.route, plain.chosen.route);
            ASSERT_EQ(tuned, plain);
        }
        with_route += plain.chosen.cost.has_value();
    }
    EXPECT_GT(with_route, mazes / 3);
    EXPECT_LT(with_route, mazes);
}

TEST(Wave, EqualsThePlainSearchOnTinyMazes) { expect_wave_equals_plain(1500, 12, {}); }

TEST(Wave, EqualsThePlainSearchAcrossTiles) { expect_wave_equals_plain(1200, 70, {}); }

TEST(Wave, EqualsThePlainSearchOnLargeMazes) { expect_wave_equals_plain(80, 400, {}); }

TEST(ThreadedWave, EqualsThePlainSearch) {
    expect_wave_equals_plain(100, 150, {.squares_for_a_thread = 0, .tiles_for_a_thread = 0});
}

TEST(Wave, LeavesOtherRulesAndCostsToOtherEngines) {
    const Grid grid(1, 3, Bytes("S.G"), 3, native_legend("S.G"));
    ASSERT_TRUE(fast::wave::can_solve({grid, 0, {2}}));
    for (const Rules& rules : std::initializer_list<Rules>{
             {.algorithm = Algorithm::dfs},
             {.algorithm = Algorithm::greedy},
             {.algorithm = Algorithm::bfs, .mark = Mark::expanded},
             {.heuristic = Heuristic::euclidean},
             {.weight = Decimal::whole(2)},
             {.heuristic = Heuristic::manhattan, .diagonals = true},
             {.ties = Ties::fifo},
             {.berkeley = true},
             {.backward = true},
             {.tree = true},
             {.max_expanded = 1},
             {.turn_cost = Decimal::whole(1)},
             {.visit_all = true},
             {.nearest = true},
         }) {
        EXPECT_FALSE(fast::wave::can_solve({grid, 0, {2}, rules}));
    }
    for (const Decimal cost : {Decimal(15, 1), Decimal::whole(10)}) {
        Legend legend = grid.legend();
        legend['.'].cost = cost;
        EXPECT_FALSE(fast::wave::can_solve({grid.with_legend(legend), 0, {2}}));
    }
}

}  // namespace
}  // namespace astar
