#include <gtest/gtest.h>

#include "astar/fast/flood/flood_engine.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"
#include "astar/solve/solve.hpp"
#include "maze_dice.hpp"

namespace astar {
namespace {

Decimal number(const char* text) { return *Decimal::parse(text); }

Grid with_random_plane(const Grid& grid, MazeDice& dice, std::int64_t least) {
    const int kind = dice.below(5);
    const auto digits = std::make_shared<std::int64_t[]>(grid.size());
    for (Vertex at = 0; at < grid.size(); ++at) {
        const std::int64_t long_number = dice.below(1'000'000'000) * 1'000'000LL + dice.below(1'000'000);
        const std::array<std::int64_t, 5> kinds{dice.below(3), dice.below(900), dice.below(9'000'000), long_number,
                                                long_number >> dice.below(50)};
        digits[at] = grid.is_open(grid.square(at)) ? least + kinds[kind] : dice.one_of<std::int64_t>({-1, INT64_MAX});
    }
    return grid.with_cost_plane({digits, std::array{0, 2, 6, 14, 9}[kind]});
}

Grid with_random_costs(Grid grid, MazeDice& dice, bool may_be_free) {
    Legend legend = grid.legend();
    for (const char code : {'.', '~', '2', '9'}) {
        if (!legend[code].is_used() || dice.below(3) != 0) continue;
        const char* const least = may_be_free ? "0" : "0.5";
        legend[code].cost = number(dice.one_of({least, "2", "2.75", "50", "0.001", "1.4", "30000", "1e9"}));
    }
    grid = grid.with_legend(legend);
    if (dice.below(4) == 0) grid = with_random_plane(grid, dice, may_be_free ? 0 : dice.one_of({1, 100}));
    if (dice.below(5) != 0) return grid;
    std::string barred(grid.size(), '\0');
    for (char& ways : barred) ways = static_cast<char>(dice.below(6) == 0 ? dice.below(256) : 0);
    return grid.with_barred_exits(Bytes(barred));
}

Problem flood_problem(MazeDice& dice, int longest_side, bool may_be_free) {
    Problem problem = dice.problem(longest_side);
    problem.map = with_random_costs(*problem.grid(), dice, may_be_free);
    Rules& rules = problem.rules;
    rules.algorithm = dice.one_of({Algorithm::astar, Algorithm::astar, Algorithm::dijkstra});
    rules.diagonals = dice.below(3) != 0;
    if (dice.below(3) == 0) rules.diagonal_cost = number(dice.one_of({"1", "1.4", "1.5", "2", "3.5"}));
    rules.corners = dice.one_of({Corners::strict, Corners::cut, Corners::squeeze});
    if (dice.below(4) == 0) rules.step_cost = StepCost::mean;
    if (dice.below(5) == 0) rules.heuristic = dice.one_of({Heuristic::octile, Heuristic::chebyshev, Heuristic::zero});
    if (dice.below(8) == 0) rules.weight = number(dice.one_of({"0.5", "0.9", "0"}));
    rules.sort_by = dice.one_of({SortBy::none, SortBy::none, SortBy::name, SortBy::h});
    rules.reopen = dice.below(8) == 0;
    rules.backward = dice.below(4) == 0;
    return problem;
}

fast::Tuning random_tuning(MazeDice& dice, std::size_t squares_for_a_thread) {
    return {.vectors = dice.one_of({fast::Vectors::portable, fast::best_vectors(), fast::best_vectors()}),
            .squares_for_a_thread = squares_for_a_thread,
            .trickle = dice.one_of<std::size_t>({0, 3, 12, 12, 500}),
            .least_bits = dice.one_of<std::size_t>({32, 32, 64, 128})};
}

void expect_flood_equals_plain(int mazes, int longest_side, std::size_t squares_for_a_thread = SIZE_MAX) {
    int with_route = 0;
    for (int seed = 0; seed < mazes; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed + 1'000'000ULL * longest_side);
        const Problem problem = flood_problem(dice, longest_side, false);
        const bool with_rival = dice.below(8) != 0;
        ASSERT_TRUE(fast::flood::can_solve(problem));
        const Solution plain = solve(problem, {with_rival, Engine::plain});
        const Solution tuned = fast::flood::solve(
            problem, {.with_rival = with_rival, .tuning = random_tuning(dice, squares_for_a_thread)});
        ASSERT_EQ(tuned.chosen.expanded, plain.chosen.expanded);
        ASSERT_EQ(tuned.chosen.route, plain.chosen.route);
        ASSERT_EQ(tuned, plain);
        with_route += plain.chosen.cost.has_value();
    }
    EXPECT_GT(with_route, mazes / 3);
    EXPECT_LT(with_route, mazes);
}

void expect_same_distances(int mazes, int longest_side, std::size_t squares_for_a_thread = SIZE_MAX) {
    for (int seed = 0; seed < mazes; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed + 2'000'000ULL * longest_side);
        const Problem asked = flood_problem(dice, longest_side, true);
        Reach reach;
        if (dice.below(2) == 0) reach.further_starts = asked.goals;
        if (dice.below(2) == 0) reach.max_cost = number(dice.one_of({"0", "3", "7.07", "20.5", "1e5", "1e16"}));
        const Problem problem = checked_for_distances(asked, reach);
        ASSERT_TRUE(fast::flood::can_find_distances(problem));
        const Distances plain = plain::distances(problem, reach);
        const Distances tuned =
            fast::flood::distances(problem, reach, {.tuning = random_tuning(dice, squares_for_a_thread)});
        ASSERT_TRUE(tuned.unit.ticks == plain.unit.ticks && tuned.unit.is_fine == plain.unit.is_fine);
        ASSERT_TRUE(tuned.ticks == plain.ticks);
    }
}

TEST(Flood, EqualsThePlainSearchOnTinyMazes) { expect_flood_equals_plain(1200, 12); }

TEST(Flood, EqualsThePlainSearchAcrossBlocks) { expect_flood_equals_plain(120, 140); }

TEST(ThreadedFlood, EqualsThePlainSearch) { expect_flood_equals_plain(30, 260, 0); }

TEST(Flood, SharesAJobWithTheOtherEnginesWithoutChangingIt) {
    for (int seed = 0; seed < 500; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed);
        Problem problem = flood_problem(dice, 12, dice.below(8) == 0);
        Rules& rules = problem.rules;
        if (dice.below(3) == 0) rules.algorithm = dice.one_of({Algorithm::greedy, Algorithm::bfs, Algorithm::dfs});
        if (dice.below(3) == 0) rules.heuristic = dice.one_of({Heuristic::euclidean, Heuristic::manhattan});
        if (dice.below(4) == 0) rules.weight = number(dice.one_of({"1.5", "2"}));
        if (dice.below(8) == 0) rules.goal_test = GoalTest::generated;
        rules.ties = dice.one_of({Ties::h, Ties::h, Ties::name, Ties::fifo});
        ASSERT_EQ(solve(problem), solve(problem, {.engine = Engine::plain}));
    }
}

TEST(Flood, LeavesOtherRulesAndFreeSquaresToThePlainSearch) {
    const Grid grid(1, 3, Bytes("S.G"), 3, native_legend("S.G"));
    ASSERT_TRUE(fast::flood::can_solve({grid, 0, {2}}));
    for (const Rules& rules : std::initializer_list<Rules>{
             {.algorithm = Algorithm::bfs},
             {.algorithm = Algorithm::greedy},
             {.algorithm = Algorithm::bidirectional},
             {.heuristic = Heuristic::euclidean},
             {.weight = number("1.01")},
             {.heuristic = Heuristic::manhattan, .diagonals = true},
             {.ties = Ties::name},
             {.goal_test = GoalTest::generated},
             {.berkeley = true},
             {.tree = true},
             {.max_expanded = 1},
             {.turn_cost = Decimal::whole(1)},
             {.visit_all = true},
             {.nearest = true},
         }) {
        EXPECT_FALSE(fast::flood::can_solve({grid, 0, {2}, rules}));
    }
    Legend legend = grid.legend();
    legend['.'].cost = Decimal{};
    EXPECT_FALSE(fast::flood::can_solve({grid.with_legend(legend), 0, {2}}));
}

TEST(Flood, IsSparedWhereAStarAloneRunsStraightToTheGoal) {
    constexpr int side = 1024;
    std::string squares(side * side, '.');
    const auto problem = [&] {
        return Problem{
            Grid(side, side, Bytes(squares), side, native_legend(".#")), 0, {200 * side + 200}, {.diagonals = true}};
    };
    std::atomic<std::uint64_t> progress = 0;
    EXPECT_EQ(solve(problem(), {.with_rival = false, .control = {.progress = &progress}}).chosen.expanded, 201U);
    EXPECT_LE(progress, 201U);

    squares.replace(150 * side, 300, 300, '#');
    const Solution plain = solve(problem(), {false, Engine::plain});
    EXPECT_GT(plain.chosen.expanded, 4U * side);
    EXPECT_EQ(solve(problem(), {.with_rival = false}), plain);
}

TEST(Flood, FindsThePlainSearchsDistances) { expect_same_distances(150, 90); }

TEST(ThreadedFlood, FindsThePlainSearchsDistances) { expect_same_distances(15, 200, 0); }

}  // namespace
}  // namespace astar
