#include "astar/fast/batch/prepared_map.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "astar/model/error.hpp"
#include "astar/read/query/queries.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/router.hpp"
#include "map_dice.hpp"

namespace astar {
namespace {

std::unique_ptr<batch::PreparedMap> prepared(const Problem& problem, std::uint64_t expected_queries = 0) {
    return batch::PreparedMap::prepare(problem, expected_queries, true);
}

/// The router expects so many queries that it makes landmarks at once. One without any must give the same routes.
void expect_router_to_match_plain_loop(Problem problem, MapDice& dice) {
    const auto eager = prepared(problem, 1'000'000'000);
    ASSERT_TRUE(eager);
    const batch::RouteFinder find = eager->new_finder();
    for (int starts = 0; starts < 3; ++starts) {
        problem.start = dice.open_place(problem);
        const Distances cheapest = plain::distances(problem, {});
        for (int goals = 0; goals < 12; ++goals) {
            const Vertex goal = dice.open_place(problem);
            SCOPED_TRACE(problem.name(problem.start) + " to " + problem.name(goal));
            const Outcome found = find(problem.start, goal, {}).value();
            ASSERT_EQ(found.cost, cheapest.to(goal));
            ASSERT_EQ(found.route.empty(), !found.cost);
            if (!found.cost) continue;

            ASSERT_EQ(found.route.front(), problem.start);
            ASSERT_EQ(found.route.back(), goal);
            ASSERT_NEAR(price_of_route(problem, found.route), found.cost->approximate(), 1e-9);
            if (goals % 4 != 0) continue;
            ASSERT_EQ(found.route, prepared(problem, 1)->new_finder()(problem.start, goal, {})->route);
        }
    }
}

void check_router_on(int maps, const std::function<Problem(MapDice&)>& make) {
    for (int seed = 0; seed < maps && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        MapDice dice(seed);
        expect_router_to_match_plain_loop(make(dice), dice);
    }
}

Problem router_test_grid(int rows, int cols, const std::string& squares) {
    return {Grid(rows, cols, Bytes(squares), cols, native_legend(squares))};
}

TEST(Router, MatchesThePlainLoopOnOneTerrain) {
    check_router_on(400, [](MapDice& dice) {
        const int rows = 1 + dice.below(30);
        return dice.grid(rows, 1 + dice.below(30), ".");
    });
}

TEST(Router, MatchesThePlainLoopOnLinesLongerThanAWord) {
    check_router_on(
        20, [](MapDice& dice) { return dice.below(2) == 0 ? dice.grid(20, 200, ".") : dice.grid(200, 20, "."); });
}

TEST(Router, MatchesThePlainLoopOnSeveralTerrains) {
    check_router_on(200, [](MapDice& dice) { return dice.grid(1 + dice.below(20), 17, "...~7"); });
}

TEST(Router, MatchesThePlainLoopOnPlanesOneWayStepsFreeSquaresAndMeans) {
    check_router_on(160, [](MapDice& dice) { return dice.real_map(1 + dice.below(16), 15); });
}

TEST(Router, MatchesThePlainLoopOnGraphs) {
    check_router_on(300, [](MapDice& dice) { return dice.graph(); });
}

TEST(Router, AnswersAnUnreachableGoalWithoutSearching) {
    for (const char* squares : {"...#..."
                                ".#.#.#."
                                "...#...",
                                "~..#..."
                                ".#.#.#."
                                "...#..."}) {
        const Outcome outcome = prepared(router_test_grid(3, 7, squares))->new_finder()(0, 20, {}).value();
        EXPECT_EQ(outcome, Outcome{}) << squares;
    }
}

TEST(Router, MakesLandmarksOnlyForQueriesToCome) {
    // A serpent of corridors, in which the distance as the crow flies is no guide.
    constexpr int side = 41;
    std::string squares(side * side, '.');
    for (int row = 1; row < side; row += 2)
        squares.replace(row * side + (row % 4 == 1 ? 0 : 1), side - 1, side - 1, '#');
    const auto second_effort = [&](std::uint64_t expected_queries) {
        const auto router = prepared(router_test_grid(side, side, squares), expected_queries);
        const batch::RouteFinder find = router->new_finder();
        find(20 * side + 20, 36 * side + 20, {});
        return find(20 * side + 20, 36 * side + 20, {})->expanded;
    };
    EXPECT_LT(second_effort(1000), second_effort(2));
}

TEST(Router, LeavesToSolveWhatItCannotCount) {
    Problem problem = router_test_grid(1, 2, "..");
    problem.rules.turn_cost = Decimal::whole(1);
    EXPECT_FALSE(prepared(problem));

    Legend legend = native_legend(".");
    legend['.'].cost = Decimal::whole(Decimal::largest_whole);
    EXPECT_FALSE(prepared({problem.grid()->with_legend(legend), 0, {}, {.diagonals = true}}));
}

TEST(Router, PassesOnOnlyTheRoutesThatAreTooLongForIt) {
    MapDice dice(5);
    const std::string squares(30 * 30, '.');
    const auto digits = std::make_shared<std::int64_t[]>(squares.size());
    for (std::size_t at = 0; at < squares.size(); ++at) digits[at] = 1 + dice.below(100'000'000);
    Problem problem{router_test_grid(30, 30, squares).grid()->with_cost_plane({digits, 6}), 0, {}, {.diagonals = true}};
    const batch::RouteFinder find = [map = std::shared_ptr(prepared(problem))](auto... query) {
        return map->new_finder()(query...);
    };
    EXPECT_TRUE(find(0, 62, {}));
    EXPECT_FALSE(find(0, 899, {}));

    const Router router(problem, {.expected_queries = 1'000'000});
    for (problem.start = 0; problem.start < problem.size(); problem.start += 290) {
        const Distances cheapest = plain::distances(problem, {});
        for (Vertex goal = 0; goal < problem.size(); goal += 23) {
            ASSERT_EQ(router.route(problem.start, goal).cost, cheapest.to(goal));
        }
    }
}

TEST(Queries, NameVerticesWithAnySeparatorThatFits) {
    const Problem problem{Graph({"#1", "New York", "Oslo", "a,b"}, {})};
    const std::vector<std::tuple<std::string_view, Vertex, Vertex>> cases{
        {"Oslo #1", 2, 0},        {"#1 -> Oslo", 0, 2}, {"New York, Oslo", 1, 2},
        {"Oslo\tNew York", 2, 1}, {"a,b  Oslo", 3, 2},  {R"("New York";"Oslo")", 1, 2}};
    for (const auto& [line, start, goal] : cases) {
        EXPECT_FALSE(holds_no_query(line, problem) || is_query_heading(line, problem)) << line;
        const Query query = read_query(line, problem);
        EXPECT_EQ(std::pair(query.start, query.goal), std::pair(start, goal)) << line;
    }
    for (const std::string_view line : {"Oslo", "Oslo Rome", "Rome Paris", "Oslo Oslo Oslo"}) {
        EXPECT_FALSE(is_query_heading(line, problem)) << line;
        EXPECT_THROW(read_query(line, problem), Error) << line;
    }
    EXPECT_TRUE(holds_no_query("# trips", problem));
    EXPECT_TRUE(is_query_heading("From,To", problem));
}

TEST(ThreadedRouter, GivesEveryThreadTheSameRoutes) {
    MapDice dice(3);
    for (const std::string_view terrains : {".", ".", ".~"}) {
        const Problem problem = dice.grid(50, 50, terrains);
        std::vector<Vertex> ends(200);
        for (Vertex& end : ends) end = dice.open_place(problem);
        const auto routes_on = [&](std::size_t thread_count) {
            const Router router(problem, {.expected_queries = ends.size()});
            std::vector<std::vector<Vertex>> routes(ends.size() - 1);
            std::vector<std::jthread> threads;
            for (std::size_t first = 0; first < thread_count; ++first) {
                threads.emplace_back([&, first] {
                    for (std::size_t job = first; job < routes.size(); job += thread_count) {
                        routes[job] = router.route(ends[job], ends[job + 1]).route;
                    }
                });
            }
            threads.clear();
            return routes;
        };
        EXPECT_EQ(routes_on(4), routes_on(1));
    }
}

}  // namespace
}  // namespace astar
