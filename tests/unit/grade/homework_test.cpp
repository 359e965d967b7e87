#include "astar/generate/homework.hpp"

#include <gtest/gtest.h>

#include <set>

#include "astar/analysis/routes.hpp"
#include "astar/grade/order_judge.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"

namespace astar {
namespace {

TEST(Homework, MeetsEveryWishWithDifferentMazesThatTheirSeedsRepeat) {
    Recipe recipe{.rows = 6, .cols = 6, .rough = Decimal(2, 1), .seed = 3};
    const Wishes wishes{true, {Algorithm::astar, Algorithm::greedy}, {}};
    std::set<std::string> mazes;
    for (Exercise& exercise : set_homework(recipe, {}, wishes, 12)) {
        recipe.seed = exercise.seed;
        EXPECT_EQ(generate_maze(recipe), exercise.problem.grid()->codes().view());
        mazes.insert(generate_maze(recipe));
        RouteLister routes(exercise.problem);
        const Cost cheapest = routes.next().value().cost;
        EXPECT_GT(routes.next().value().cost, cheapest);
        exercise.problem.rules.algorithm = Algorithm::greedy;
        EXPECT_GT(solve(exercise.problem).chosen.cost, cheapest);
    }
    EXPECT_EQ(mazes.size(), 12);
}

TEST(Homework, CanExposeEveryMistake) {
    for (const Mistake& mistake : all_mistakes()) {
        const bool needs_maze = mistake.name == "ignores-terrain" || mistake.name == "swaps-axes";
        const Recipe recipe{.kind = needs_maze ? MazeKind::scatter : MazeKind::graph,
                            .rough = Decimal(2, 1),
                            .estimates = EstimateQuality::admissible};
        EXPECT_EQ(set_homework(recipe, {}, {.exposes = {&mistake}}, 2).size(), 2) << mistake.name;
    }
}

TEST(Homework, ExposesASearchThatReallyStopsEarly) {
    for (const Exercise& exercise :
         set_homework({.kind = MazeKind::graph}, {}, {.exposes = {all_mistakes().data()}}, 10)) {
        Problem early = exercise.problem;
        early.rules.goal_test = GoalTest::generated;
        std::vector<std::string> order;
        for (const Vertex place : expansion_order(early).places) order.push_back(early.name(place));
        EXPECT_EQ(OrderJudge(exercise.problem, {}).judge(order).mistakes.at(0), "early-goal");
    }
}

TEST(Homework, GraphsHaveEstimatesOfExactlyTheQualityAsked) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const Recipe recipe{.kind = MazeKind::graph,
                            .vertices = 4 + static_cast<int>(seed % 23),
                            .estimates = static_cast<EstimateQuality>(seed % 3),
                            .seed = seed};
        const Problem problem = generate_problem(recipe);
        const Graph& graph = *problem.graph();
        ASSERT_EQ(graph.size(), recipe.vertices);
        const Distances exact = remaining_costs(problem);
        bool is_admissible = true;
        bool is_consistent = true;
        for (Vertex at = 0; at < graph.size(); ++at) {
            const std::int64_t h = graph.estimate(at).digits();
            is_admissible = is_admissible && Cost(h) <= exact.to(at).value();
            for (const Arc& arc : graph.arcs(at))
                is_consistent = is_consistent && h <= arc.weight.digits() + graph.estimate(arc.to).digits();
        }
        EXPECT_EQ(is_consistent, recipe.estimates == EstimateQuality::consistent) << seed;
        EXPECT_EQ(is_admissible, recipe.estimates != EstimateQuality::inadmissible) << seed;
    }
}

TEST(Homework, GraphsCanBeDrawnWithoutCrossings) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Problem problem =
            generate_problem({.kind = MazeKind::graph, .vertices = 4 + static_cast<int>(seed % 23), .seed = seed});
        const std::span<const VertexPosition> at = problem.graph()->positions();
        const auto side = [&](const Edge& edge, Vertex point) {
            const auto across = [&](Vertex to) { return at[to].x.digits() - at[edge.from].x.digits(); };
            const auto up = [&](Vertex to) { return at[to].y.digits() - at[edge.from].y.digits(); };
            return across(edge.to) * up(point) - up(edge.to) * across(point);
        };
        for (const Edge& one : problem.graph()->edges()) {
            for (const Edge& other : problem.graph()->edges()) {
                EXPECT_FALSE(side(one, other.from) * side(one, other.to) < 0 &&
                             side(other, one.from) * side(other, one.to) < 0);
            }
        }
    }
}

}  // namespace
}  // namespace astar
