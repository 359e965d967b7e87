#include "astar/fast/graph/graph_engine.hpp"

#include <gtest/gtest.h>

#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"
#include "astar/solve/solve.hpp"
#include "maze_dice.hpp"

namespace astar {
namespace {

Graph numbered_graph(std::size_t size, std::vector<Edge> edges) {
    std::vector<std::string> names(size);
    for (std::size_t index = 0; index < size; ++index) names[index] = std::to_string(index);
    return {std::move(names), std::move(edges)};
}

/// From graphs full of ties to those with weights of every size; some have edges that cost nothing.
Problem graph_problem(MazeDice& dice) {
    const int size = 1 + dice.below(dice.one_of({6, 40, 500}));
    const int least = dice.below(5) == 0 ? 0 : 1;
    const int range = dice.one_of({1, 3, 1000});
    const int decimals = dice.one_of({1, 1, 3, 9});
    const int one_way_share = 50 * dice.below(3);
    const auto vertex = [&] { return static_cast<Vertex>(dice.below(size)); };
    std::vector<Edge> edges(dice.below(6 * size));
    for (Edge& edge : edges) {
        edge = {vertex(), vertex(), Decimal(least + dice.below(range), dice.below(decimals)),
                dice.below(100) >= one_way_share};
    }
    Problem problem{numbered_graph(size, edges), vertex(), {vertex(), vertex()}};
    problem.goals.resize(1 + dice.below(2));
    problem.rules = {.algorithm = dice.one_of({Algorithm::astar, Algorithm::dijkstra}),
                     .ties = dice.one_of({Ties::h, Ties::name}),
                     .sort_by = dice.one_of({SortBy::none, SortBy::name}),
                     .backward = dice.below(3) == 0};
    if (problem.rules.backward && dice.below(2) == 0)
        problem.map = problem.graph()->with_estimates(std::vector(size, Decimal(7, 10)));
    return checked(problem);
}

TEST(GraphEngine, EqualsThePlainSearch) {
    constexpr int graphs = 600;
    int answered = 0;
    for (int seed = 0; seed < graphs; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed);
        const Problem problem = graph_problem(dice);
        ASSERT_TRUE(fast::graph::can_solve(problem));
        answered += fast::graph::solve(problem, {}).has_value();
        ASSERT_EQ(solve(problem), solve(problem, {.engine = Engine::plain}));
    }
    EXPECT_GT(answered, graphs * 3 / 4);
    EXPECT_LT(answered, graphs);
}

TEST(GraphEngine, FindsThePlainSearchsDistances) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        MazeDice dice(seed);
        const Problem asked = graph_problem(dice);
        Reach reach;
        if (dice.below(2) == 0) reach.further_starts = asked.goals;
        if (dice.below(2) == 0) reach.max_cost = Decimal(dice.below(3000), dice.below(4));
        const Problem problem = checked_for_distances(asked, reach);
        const Distances plain = plain::distances(problem, reach);
        const Distances tuned = fast::graph::distances(problem, reach, {}).value();
        ASSERT_TRUE(tuned.unit.ticks == plain.unit.ticks && tuned.ticks == plain.ticks);
    }
}

TEST(GraphEngine, GivesUpWhereRoundsWouldRedoTooMuch) {
    // Each step along a chain finds a cheaper way to a hub, and the hub's many dear spokes keep the span wide.
    constexpr Vertex length = 400;
    constexpr Vertex hub = length;
    std::vector<Edge> edges;
    for (Vertex link = 0; link + 1 < length; ++link) {
        edges.push_back({link, hub, Decimal::whole(3 * length - 2 * link)});
        edges.push_back({link, link + 1});
        edges.push_back({0, hub + 1 + link, Decimal::whole(1'000'000)});
        edges.push_back({hub, hub + 1 + link, Decimal::whole(500'000)});
    }
    const Problem problem{numbered_graph(2 * length + 1, edges), 0, {2 * length}};
    EXPECT_FALSE(fast::graph::solve(problem, {}));
    EXPECT_EQ(solve(problem), solve(problem, {.engine = Engine::plain}));
}

}  // namespace
}  // namespace astar
