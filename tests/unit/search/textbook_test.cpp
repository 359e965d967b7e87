// Every algorithm and convention, held expansion by expansion to a reference that shares no code with the product.
#include <gtest/gtest.h>

#include "astar/model/replay.hpp"
#include "astar/search/search.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"
#include "naive_search.hpp"

namespace astar {
namespace {

std::pair<naive::World, Problem> textbook_case(Algorithm algorithm, int seed) {
    naive::WorldDice dice(seed);
    Rules rules{.algorithm = algorithm};
    rules.ties = static_cast<Ties>(dice.below(4));
    rules.sort_by = dice.one_in(2) ? SortBy::none : static_cast<SortBy>(dice.below(3));
    rules.mark = static_cast<Mark>(dice.below(2));
    rules.goal_test = dice.one_in(4) ? GoalTest::generated : GoalTest::expanded;
    rules.weight = Decimal(dice.one_in(4) ? 15 : 10, 1);
    rules.reopen = dice.one_in(3);
    rules.backward = dice.one_in(4);
    rules.tree = rules.avoid_loops = dice.one_in(5);
    rules.depth = dice.below(5);
    rules.width = 1 + dice.below(3);
    // Without a closed list the work multiplies with every square.
    return dice.one_in(2) ? dice.graph(rules) : dice.grid(rules, rules.has_closed_list() ? 30 : 8);
}

std::vector<Algorithm> every_algorithm() {
    std::vector<Algorithm> algorithms;
    for (const AlgorithmFacts& facts : all_algorithms()) algorithms.push_back(facts.algorithm);
    return algorithms;
}

class Textbook : public testing::TestWithParam<Algorithm> {};

TEST_P(Textbook, ExpandsWhatTheNaiveReferenceDoes) {
    int routes = 0;
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto [world, problem] = textbook_case(GetParam(), seed);
        const naive::Searcher expected(world, problem.rules);
        const ExpansionOrder order = expansion_order(problem);
        ASSERT_EQ(std::vector<int>(order.places.begin(), order.places.end()), expected.expansions);
        ASSERT_EQ(order.rounds.size(), expected.limits.size());
        for (std::size_t round = 0; round < order.rounds.size(); ++round) {
            ASSERT_NEAR(order.rounds[round].limit.approximate(), expected.limits[round], 1e-9);
        }

        const Solution solution = solve(problem);
        const Outcome& chosen = solution.chosen;
        ASSERT_EQ(chosen.expanded, expected.expansions.size());
        ASSERT_EQ(chosen.cost.has_value(), expected.found.has_value());
        if (GetParam() != Algorithm::dijkstra) {
            Problem beside = problem;
            beside.rules = {.algorithm = Algorithm::dijkstra,
                            .ties = problem.rules.ties,
                            .sort_by = problem.rules.sort_by,
                            .backward = problem.rules.backward};
            const bool has_other_order =
                problem.grid() && !problem.rules.order && facts_of(GetParam()).takes == Takes::newest;
            if (!has_other_order) {
                ASSERT_EQ(solution.rival->expanded, naive::Searcher(world, beside.rules).expansions.size());
            }
        }
        if (!chosen.cost) continue;
        ++routes;
        ASSERT_NEAR(chosen.cost->approximate(), expected.found->g, 1e-9);
        ASSERT_EQ(std::vector<int>(chosen.route.begin(), chosen.route.end()), expected.found->places);
    }
    EXPECT_GT(routes, 100);
    EXPECT_LT(routes, 400);
}

TEST_P(Textbook, ItsRecordingHasTheNextNodeFirstOnTheOpenList) {
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Problem problem = textbook_case(GetParam(), seed).second;
        const Recording recording = record(problem, Refusals::kept);
        const MeasuredOutcome measured = measure(problem);
        ASSERT_EQ(recording.outcome, measured.outcome);
        Replay replay(recording, problem.size());
        std::size_t largest_open = 0;
        for (std::size_t step = 0; step < std::min<std::size_t>(recording.steps.size(), 200); replay.seek(++step)) {
            const std::vector<NodeId> open = replay.open_nodes();
            ASSERT_EQ(open.at(0), recording.steps[step].expanded);
            largest_open = std::max(largest_open, open.size());
        }
        if (replay.is_finished()) {
            ASSERT_EQ(largest_open, measured.largest_open);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Textbook, testing::ValuesIn(every_algorithm()),
                         [](const auto& row) { return std::string(name_of(row.param)); });

TEST(Deepening, KeepsNodesInLineWithTheDepth) {
    const std::string squares(400, '.');
    const Problem problem{
        Grid(20, 20, Bytes(squares), 20, native_legend(squares)), 210, {0}, {.algorithm = Algorithm::dls}};
    const auto space = make_space(problem);
    Search search(*space, problem.rules, {.depth = 9});
    NodeId most_nodes = 0;
    while (search.step()) most_nodes = std::max(most_nodes, search.node_count());
    // The self-avoiding walks of up to nine steps on the square lattice.
    EXPECT_EQ(search.expanded(), 1 + 4 + 12 + 36 + 100 + 284 + 780 + 2172 + 5916 + 16268);
    EXPECT_EQ(most_nodes, 1 + 4 + 8 * 3);
}

}  // namespace
}  // namespace astar
