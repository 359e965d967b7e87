#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "astar/astar.hpp"
#include "astar/solve/watch.hpp"
#include "naive_world.hpp"

namespace astar {
namespace {

template <typename Job>
std::string refusal_of(Job job, Error::Kind kind = Error::Kind::bad_input) {
    try {
        job();
    } catch (const Error& error) {
        EXPECT_EQ(error.kind(), kind);
        return error.what();
    }
    return "no error";
}

TEST(Library, ChecksAProblemAtTheDoor) {
    const Grid grid = grid_from_costs(2, 2, std::array{1, 0, 1, 1}, 0);
    EXPECT_EQ(refusal_of([&] { solve(problem_on(grid, {0, 1}, {1, 1})); }), "the start (0,1) is in a wall");
    EXPECT_EQ(refusal_of([&] { solve({grid, 0, {4}}); }), "the goal is place 4 of a map of 4");
    EXPECT_EQ(refusal_of([&] { problem_on(grid, {0, 0}, {0, 2}); }), "(0,2) is off a grid of 2 × 2");
    EXPECT_EQ(refusal_of([&] { solve({grid, 0, {3}, {.width = 0}}); }), "a beam must be 1 wide or more");
    EXPECT_THROW(Grid(2, 2, Bytes("..."), 2, native_legend(".")), Error);
    EXPECT_EQ(solve({grid, 0, {3, 2, 3}}), solve({grid, 0, {2, 3}}, {.engine = Engine::plain}));
}

TEST(Library, TakesCostsAsTheDecimalsThatTheyPrintAs) {
    const std::array floats{1.0F, 0.1F, 0.2F, INFINITY, NAN, 0.0F};
    const Grid grid = grid_from_costs(1, 6, std::span(floats));
    EXPECT_EQ(solve(problem_on(grid, {0, 0}, {0, 2})).chosen.cost, Cost(3, 10));
    EXPECT_FALSE(grid.is_open({0, 3}) || grid.is_open({0, 4}));
    EXPECT_EQ(grid.cost({0, 5}), Decimal{});
    EXPECT_FALSE(grid_from_costs(1, 6, floats, 0.1).is_open({0, 1}));

    std::vector<double> many(100);
    for (std::size_t place = 0; place < many.size(); ++place) many[place] = 0.25 * static_cast<double>(place);
    EXPECT_EQ(solve(problem_on(grid_from_costs(1, 100, many), {0, 0}, {0, 99})).chosen.cost, Cost(4950, 4));
    EXPECT_EQ(refusal_of([] { grid_from_costs(1, 2, std::array{1, -1}); }), "the cost at (0,1) is -1, below 0");
    EXPECT_EQ(refusal_of([] { grid_from_costs(2, 2, std::array{1, 1}); }), "a grid of 2 × 2 can't be made of 2 costs");
}

TEST(Library, MakesAGraphOfNamedEdges) {
    const std::vector<NamedEdge> edges{{"a10", "a2", 0.1}, {"a2", "Home", 0.2}};
    const Graph graph = graph_from_edges(Edges::directed, edges, {{"a10", 0.25}});
    EXPECT_EQ(graph.names(), (std::vector<std::string>{"Home", "a2", "a10"}));
    EXPECT_EQ(graph.estimate(2), Decimal(25, 2));
    EXPECT_EQ(solve(problem_on(graph, "a10", "Home")).chosen.cost, Cost(3, 10));
    EXPECT_FALSE(solve(problem_on(graph, "Home", "a10")).chosen.cost);
    EXPECT_TRUE(solve(problem_on(graph_from_edges(Edges::undirected, edges), "Home", "a10")).chosen.cost);
    EXPECT_EQ(refusal_of([&] { problem_on(graph, "Hoem", "a2"); }), "'Hoem' is not a vertex; did you mean Home?");
    EXPECT_THROW(graph_from_edges(Edges::directed, {{"a", "b", NAN}}), Error);
}

TEST(Library, AStepperMakesTheSearchThatSolveDoes) {
    for (int seed = 0; seed < 110; ++seed) {
        const Rules rules{.algorithm = all_algorithms()[seed % all_algorithms().size()].algorithm, .depth = 3};
        const Problem problem = naive::WorldDice(seed).graph(rules).second;
        SteppedSearch search(problem);
        std::vector<Vertex> places;
        while (const auto step = search.step()) places.push_back(step->place);
        ASSERT_EQ(places, expansion_order(problem).places) << seed;
        ASSERT_EQ(search.outcome(), solve(problem).chosen) << seed;
    }
}

TEST(Library, TheCallersStatesAreSearchedAsAGraphIs) {
    for (int seed = 0; seed < 200; ++seed) {
        const Rules rules{.algorithm = all_algorithms()[seed % 8].algorithm, .ties = Ties::fifo, .depth = 3};
        const auto made = naive::WorldDice(seed).graph(rules);
        const naive::World& world = made.first;
        using Boxed = std::array<int, 1>;
        const auto successors = [&](Boxed from, auto add) {
            for (const naive::Link& link : world.out[from[0]]) add(Boxed{link.to}, std::lround(2 * link.cost));
        };
        const auto found = solve_states(
            Boxed{world.start}, successors, [&](Boxed at) { return std::lround(2 * world.h[at[0]]); },
            [&](Boxed at) { return made.second.is_goal(at[0]); }, rules);
        const Outcome expected = solve(made.second).chosen;
        ASSERT_EQ(found.expanded, expected.expanded) << seed;
        ASSERT_EQ(found.route.size(), expected.route.size()) << seed;
        if (expected.cost) {
            ASSERT_EQ(found.cost->approximate(), 2 * expected.cost->approximate()) << seed;
        }
    }
}

TEST(Library, AnEndlessSearchStopsWhenItIsAskedTo) {
    std::stop_source stop;
    std::atomic<std::uint64_t> progress = 0;
    const auto count_on = [&](long number, auto add) {
        if (number == 10'000) stop.request_stop();
        add(number + 1, 1);
    };
    const auto search = [&] {
        solve_states(
            0L, count_on, [](long) { return 0; }, [](long) { return false; }, {}, {stop.get_token(), 1, &progress});
    };
    EXPECT_EQ(refusal_of(search, Error::Kind::cancelled), "the search was cancelled");
    EXPECT_NEAR(progress, 10'000, 5'000);
}

}  // namespace
}  // namespace astar
