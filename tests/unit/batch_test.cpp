#include "astar/fast/batch/router.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <random>

#include "astar/model/error.hpp"
#include "astar/read/queries.hpp"
#include "astar/search/run.hpp"
#include "cli/batch_threads.hpp"

namespace astar {
namespace {

/// Seeded maps of every kind that the router treats differently.
class MapDice {
public:
    explicit MapDice(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }

    /// Specks, blocks and slanting walls, over one terrain or several.
    Problem grid(int rows, int cols, std::string_view terrains) {
        std::string squares(static_cast<std::size_t>(rows) * cols, '.');
        const int speck_share = std::array{0, 2, 10, 25, 40}[below(5)];
        for (char& square : squares) square = below(100) < speck_share ? '#' : terrains[below(terrains.size())];
        for (int stroke = below(10); stroke > 0; --stroke) {
            const Square step = step_of(static_cast<Direction>(below(8)));
            const int thickness = 1 + below(3);
            Square at{below(rows), below(cols)};
            for (int length = below(15); length > 0 && at.row >= 0 && at.row < rows; --length, at = at + step) {
                for (int col = std::max(at.col, 0); col < std::min(at.col + thickness, cols); ++col) {
                    squares[at.row * cols + col] = '#';
                }
            }
        }
        squares[below(squares.size())] = terrains.front();
        Legend legend = native_legend(squares);
        if (legend['.'].is_used() && below(3) == 0) legend['.'].cost = *Decimal::parse("0.35");
        const std::string walls = below(8) == 0 ? thin_walls(rows, cols) : "";
        return {Grid(rows, cols, Bytes(squares), cols, legend, Bytes(walls)), no_vertex, {}, moves()};
    }

    Problem graph() {
        std::vector<std::string> names(1 + below(40));
        for (std::size_t index = 0; index < names.size(); ++index) names[index] = std::to_string(index);
        const int one_way_share = 50 * below(3);
        std::vector<Edge> edges(below(3 * names.size()));
        for (Edge& edge : edges) {
            edge = {static_cast<Vertex>(below(names.size())), static_cast<Vertex>(below(names.size())),
                    Decimal{below(6) * Decimal::one / 4}, below(100) >= one_way_share};
        }
        return {Graph(names, edges)};
    }

    Vertex open_place(const Problem& problem) {
        for (;;) {
            const Vertex place = below(problem.size());
            if (problem.graph() || problem.grid()->is_open(problem.grid()->square(place))) return place;
        }
    }

private:
    Rules moves() {
        Rules rules;
        rules.diagonals = below(4) > 0;
        if (below(3) == 0) rules.diagonal_cost = Decimal::parse(std::array{"1", "1.4", "2", "3.5"}[below(4)]);
        if (below(4) == 0) rules.corners = below(2) == 0 ? Corners::cut : Corners::squeeze;
        return rules;
    }

    std::string thin_walls(int rows, int cols) {
        std::string walls(static_cast<std::size_t>(rows) * cols, '\0');
        const auto build = [&](std::size_t cell, Direction side) { walls[cell] |= static_cast<char>(side_bit(side)); };
        for (std::size_t cell = 0; cell < walls.size(); ++cell) {
            if ((cell + 1) % cols != 0 && below(4) == 0)
                build(cell, Direction::right), build(cell + 1, Direction::left);
            if (cell + cols < walls.size() && below(4) == 0)
                build(cell, Direction::down), build(cell + cols, Direction::up);
        }
        return walls;
    }

    std::mt19937_64 engine_;
};

/// What one step costs by the rules, or NaN if it is illegal.
double price_of_step(const Problem& problem, Vertex from, Vertex to) {
    double price = std::nan("");
    if (const Graph* graph = problem.graph()) {
        for (const Arc& arc : graph->arcs(from)) {
            if (arc.to == to) price = std::fmin(price, arc.weight.approximate());
        }
        return price;
    }
    const Grid& grid = *problem.grid();
    const double diagonal = problem.rules.diagonal_cost ? problem.rules.diagonal_cost->approximate() : std::sqrt(2.0);
    for (int way = 0; way < 8; ++way) {
        const auto direction = static_cast<Direction>(way);
        if (grid.square(from) + step_of(direction) != grid.square(to)) continue;
        if (!can_step(grid, problem.rules, grid.square(from), direction)) continue;
        price = grid.terrain(grid.square(to)).cost.approximate() * (way < 4 ? 1 : diagonal);
    }
    return price;
}

/// The router expects so many queries that it makes landmarks at once. One without any must give the same routes.
void expect_router_to_match_plain_loop(Problem problem, MapDice& dice) {
    const auto eager = Router::prepare(problem, {.expected_queries = 1'000'000'000});
    ASSERT_TRUE(eager);
    const RouteFinder find = eager->new_finder();
    for (int starts = 0; starts < 3; ++starts) {
        problem.start = dice.open_place(problem);
        const Distances plain = distances(problem);
        for (int goals = 0; goals < 12; ++goals) {
            const Vertex goal = dice.open_place(problem);
            SCOPED_TRACE(problem.name(problem.start) + " to " + problem.name(goal));
            const Outcome found = find(problem.start, goal);
            ASSERT_EQ(found.cost, plain.to(goal));
            ASSERT_EQ(found.route.empty(), !found.cost);
            if (!found.cost) continue;

            ASSERT_EQ(found.route.front(), problem.start);
            ASSERT_EQ(found.route.back(), goal);
            const double walked = std::inner_product(
                found.route.begin(), found.route.end() - 1, found.route.begin() + 1, 0.0, std::plus(),
                [&](Vertex from, Vertex to) { return price_of_step(problem, from, to); });
            ASSERT_NEAR(walked, found.cost->approximate(), 1e-9);
            if (goals % 4 != 0) continue;
            ASSERT_EQ(found.route,
                      Router::prepare(problem, {.expected_queries = 1})->new_finder()(problem.start, goal).route);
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
    check_router_on(600, [](MapDice& dice) {
        const int rows = 1 + dice.below(30);
        return dice.grid(rows, 1 + dice.below(30), ".");
    });
}

TEST(Router, MatchesThePlainLoopOnLinesLongerThanAWord) {
    check_router_on(
        40, [](MapDice& dice) { return dice.below(2) == 0 ? dice.grid(20, 200, ".") : dice.grid(200, 20, "."); });
}

TEST(Router, MatchesThePlainLoopOnSeveralTerrains) {
    check_router_on(200, [](MapDice& dice) { return dice.grid(1 + dice.below(20), 17, "...~7"); });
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
        const Outcome outcome = Router::prepare(router_test_grid(3, 7, squares))->new_finder()(0, 20);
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
        const auto router = Router::prepare(router_test_grid(side, side, squares), {expected_queries});
        const RouteFinder find = router->new_finder();
        find(20 * side + 20, 36 * side + 20);
        return find(20 * side + 20, 36 * side + 20).expanded;
    };
    EXPECT_LT(second_effort(1000), second_effort(2));
}

TEST(Router, LeavesToSolveWhatItCannotCount) {
    Problem problem = router_test_grid(1, 2, "..");
    problem.rules.turn_cost = Decimal::whole(1);
    EXPECT_FALSE(Router::prepare(problem));

    Legend legend = native_legend(".");
    legend['.'].cost = Decimal::whole(Decimal::largest_whole);
    EXPECT_FALSE(Router::prepare({problem.grid()->with_legend(legend), 0, {}, {.diagonals = true}}));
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

TEST(ThreadedBatch, ThreadsShareARouterAndDeliverInOrder) {
    MapDice dice(3);
    for (const std::string_view terrains : {".", ".", ".~"}) {
        const Problem problem = dice.grid(50, 50, terrains);
        std::vector<Vertex> ends(400);
        for (Vertex& end : ends) end = dice.open_place(problem);
        const auto routes_on = [&](std::size_t threads) {
            const auto router = Router::prepare(problem, {ends.size()});
            std::vector<RouteFinder> finders(threads);
            std::vector<std::vector<Vertex>> routes;
            cli::run_in_order(ends.size() - 1, threads, [&](std::size_t job, std::size_t thread) -> cli::Delivery {
                if (!finders[thread]) finders[thread] = router->new_finder();
                return [&routes, route = finders[thread](ends[job], ends[job + 1]).route] { routes.push_back(route); };
            });
            return routes;
        };
        EXPECT_EQ(routes_on(4), routes_on(1));
    }
}

TEST(ThreadedBatch, AFailureOnAnyThreadStopsTheRestAndReachesTheCaller) {
    for (const bool fails_in_delivery : {false, true}) {
        std::size_t delivered = 0;
        const auto work = [&](std::size_t job, std::size_t /*thread*/) -> cli::Delivery {
            if (job == 700 && !fails_in_delivery) throw std::bad_alloc();
            return [&delivered, job] { job == 700 ? throw std::bad_alloc() : void(++delivered); };
        };
        EXPECT_THROW(cli::run_in_order(100'000, 3, work), std::bad_alloc);
        EXPECT_LE(delivered, 700U);
    }
}

}  // namespace
}  // namespace astar
