#include "astar/write/trace/trace.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <string>

#include "astar/read/read.hpp"
#include "astar/solve/watch.hpp"
#include "astar/write/picture/tree/tidy_tree.hpp"
#include "astar/write/trace/search_lists.hpp"
#include "astar/write/trace/text_drawings.hpp"

namespace astar {
namespace {

constexpr const char* kite =
    "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> B 1\nA -> S 1\nB -> G 3\nh(S) = 4\nh(A) = 3\nh(B) = 2\n";

Problem traced_problem(const char* text, const Rules& rules) {
    Problem problem = read_problem(text).problem;
    problem.rules = rules;
    return problem;
}

std::string traced(const char* text, const Rules& rules, TraceStyle style = TraceStyle::lists) {
    const Problem problem = traced_problem(text, rules);
    return written_by([&](Sink& out) { write_trace(out, {problem, record(problem)}, style); });
}

nlohmann::json traced_as_json(const char* text, const Rules& rules) {
    const Problem problem = traced_problem(text, rules);
    return nlohmann::json::parse(written_by([&](Sink& out) { write_json_trace(out, {problem, record(problem)}); }));
}

std::string tree_text(const char* text, const Rules& rules, std::size_t steps = SIZE_MAX) {
    const Problem problem = traced_problem(text, rules);
    const SearchForest forest = search_forest({problem, record(problem, Refusals::kept), steps});
    return written_by([&](Sink& out) { write_tree_text(out, forest, false); });
}

/// Calls `check` for every algorithm on small graphs with loops, parallel edges and an h that is often wrong.
template <typename Check>
void for_many_searches(const Check& check) {
    std::mt19937_64 random(17);
    for (int round = 0; round < 40; ++round) {
        const Vertex size = 2 + random() % 5;
        std::vector<std::string> names;
        std::vector<Decimal> estimates;
        for (Vertex vertex = 0; vertex < size; ++vertex) {
            names.push_back(std::to_string(vertex));
            estimates.push_back(Decimal::whole(vertex + 1 == size ? 0 : random() % 6));
        }
        std::vector<Edge> edges(random() % 9);
        for (Edge& edge : edges) {
            edge = {static_cast<Vertex>(random() % size), static_cast<Vertex>(random() % size),
                    Decimal::whole(1 + random() % 4), random() % 2 == 0};
        }
        Problem problem{Graph(names, edges).with_estimates(estimates), 0, {size - 1}};
        problem.rules.depth = 3;
        problem.rules.reopen = round % 3 == 0;
        problem.rules.goal_test = round % 4 == 1 ? GoalTest::generated : GoalTest::expanded;
        for (const AlgorithmFacts& facts : all_algorithms()) {
            SCOPED_TRACE(formatted("round {}, {}", round, facts.name));
            problem.rules.algorithm = facts.algorithm;
            problem.rules.backward = round % 5 == 2 && !facts.has_two_sides();
            check(problem, record(problem, Refusals::kept));
        }
    }
}

TEST(Trace, EachRoundBeginsAfreshUnderItsLimit) {
    EXPECT_EQ(traced(kite, {.algorithm = Algorithm::ids}),
              "limit = 0\nopen = [S]\n"
              "limit = 1\nopen = [S]\nopen = [A, B]\nopen = [B]\n"
              "limit = 2\nopen = [S]\nopen = [A, B]\nopen = [B, B]\nopen = [B]\nopen = [G]\n");
    EXPECT_EQ(traced_as_json(kite, {.algorithm = Algorithm::idastar}).back()["limit"], 5);
}

TEST(Trace, TwoSidesHaveTheirOwnLists) {
    const Rules rules{.algorithm = Algorithm::bidirectional};
    EXPECT_EQ(traced("start: S\ngoal: G\nS -- A 1\nA -- G 2\n", rules),
              "forward: open = [S g=0 h=0 f=0] closed = [] | backward: open = [G g=0 h=0 f=0] closed = []\n"
              "forward: open = [A g=1 h=0 f=1] closed = [S] | backward: open = [G g=0 h=0 f=0] closed = []\n");
    const nlohmann::json second = traced_as_json(kite, rules)[1];
    EXPECT_EQ(second["expands"], "G");
    EXPECT_EQ(second["side"], "backward");
    EXPECT_EQ(second["backward_open"][0]["at"], "G");
}

TEST(Trace, WhatABeamDropsLeavesTheOpenList) {
    const Rules rules{.algorithm = Algorithm::beam, .width = 1};
    EXPECT_EQ(traced(kite, rules, TraceStyle::csv),
              "step,node,route,g,h,frontier (h),dropped (h)\n"
              "1,S,S,0,4,B:2,A:3\n2,B,S > B,4,2,G:0,\n3,G,S > B > G,7,0,,\n");
    EXPECT_EQ(traced_as_json(kite, rules)[0]["drops"][0]["at"], "A");
}

TEST(Trace, TheStatesOfOneSquareAreToldApart) {
    EXPECT_NE(traced("S.\n.G\n", {.turn_cost = Decimal::whole(1)}).find("(1,0)D g=1"), std::string::npos);
    EXPECT_NE(traced("GSG\n", {.visit_all = true}).find("(0,1){(0,2)} g=2"), std::string::npos);
    EXPECT_EQ(traced_as_json("GSG\n", {.visit_all = true})[0]["goals_left"].size(), 2);
}

TEST(Trace, TheHeadOfTheOpenListIsWhatIsExpanded) {
    for_many_searches([](const Problem& /*problem*/, const Recording& recording) {
        const auto before = [&](const SearchLists& lists) {
            const SideLists& side = lists.of(recording.nodes[lists.expanded].side);
            ASSERT_FALSE(side.open.empty());
            EXPECT_EQ(side.open.begin()->second, lists.expanded);
        };
        const auto after = [&](const SearchLists& lists) {
            const Moment moment(recording, lists.step + 1);
            std::set<NodeId> listed;
            for (const SideLists& side : lists.sides) {
                for (const auto& [rank, node] : side.open) listed.insert(node);
            }
            for (NodeId node = moment.round().first_node; node < moment.round().end_node; ++node) {
                EXPECT_EQ(listed.erase(node), moment.fate(node) == Fate::open ? 1 : 0);
            }
            EXPECT_TRUE(listed.empty());
        };
        walk_lists(recording, SIZE_MAX, before, after);
    });
}

TEST(SearchTree, StrikesOutRepeatsAndWhatWasReplaced) {
    EXPECT_EQ(tree_text(kite, {}),
              "[1] S  0 + 4 = 4  *\n"
              "├─ [2] A  1 + 3 = 4  *\n"
              "│  ├─ [3] B  2 + 2 = 4  *\n"
              "│  │  └─ [4] G  5 + 0 = 5  *\n"
              "│  └─ S  2 + 4 = 6  ✗ repeat\n"
              "└─ B  4 + 2 = 6  ✗ replaced\n"
              "key: [order of expansion], g + h = f, * route\n");
    EXPECT_EQ(tree_text(kite, {}, 1),
              "[1] S  0 + 4 = 4\n├─ A  1 + 3 = 4\n└─ B  4 + 2 = 6\nkey: [order of expansion], g + h = f\n");
}

TEST(SearchTree, RoundsStandSideBySide) {
    EXPECT_EQ(tree_text(kite, {.algorithm = Algorithm::ids}, 4),
              "limit 0    limit 1\n"
              "[1] S      [2] S\n"
              "           ├─ [3] A\n"
              "           └─ [4] B\n"
              "key: [order of expansion]\n");
}

TEST(SearchTree, HasEveryNodeOnceAndMarksTheRoute) {
    for_many_searches([](const Problem& problem, const Recording& recording) {
        const SearchForest forest = search_forest({problem, recording});
        std::size_t nodes = 0;
        std::vector<std::size_t> orders;
        std::vector<std::string> marked;
        for (const SearchTree& tree : forest.trees) {
            nodes += tree.nodes.size();
            for (const TreeNode& node : tree.nodes) {
                if (node.fate == Fate::expanded) orders.push_back(node.settled_at);
                if (node.is_on_route) marked.push_back(node.name);
            }
        }
        EXPECT_EQ(nodes, recording.nodes.size() + recording.refusals.size());
        std::sort(orders.begin(), orders.end());
        ASSERT_EQ(orders.size(), recording.steps.size());
        for (std::size_t step = 0; step < orders.size(); ++step) EXPECT_EQ(orders[step], step + 1);

        std::vector<std::string> route;
        for (const Vertex place : recording.outcome.route) route.push_back(problem.name(place));
        if (problem.rules.backward) std::reverse(route.begin(), route.end());
        if (has_two_sides(recording)) {
            EXPECT_EQ(std::set(marked.begin(), marked.end()), std::set(route.begin(), route.end()));
        } else {
            EXPECT_EQ(marked, route);
        }
    });
}

TEST(SearchTree, NoTwoNodesOfItsPictureOverlap) {
    for_many_searches([](const Problem& problem, const Recording& recording) {
        const SearchTree tree = search_forest({problem, recording}).trees.back();
        std::vector<double> widths;
        for (std::size_t node = 0; node < tree.nodes.size(); ++node) widths.push_back(10.0 + node * 37 % 50);
        const std::vector<TreeSpot> spots = tidy_tree(tree, widths, 4);
        for (std::size_t one = 0; one < spots.size(); ++one) {
            EXPECT_GE(spots[one].x, widths[one] / 2 - 1e-6);
            for (std::size_t other = 0; other < one; ++other) {
                if (spots[one].depth != spots[other].depth) continue;
                EXPECT_GT(std::abs(spots[one].x - spots[other].x), (widths[one] + widths[other]) / 2 + 3.9);
            }
        }
    });
}

}  // namespace
}  // namespace astar
