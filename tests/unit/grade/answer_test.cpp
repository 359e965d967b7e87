#include "astar/text/format.hpp"
#include "graded.hpp"

namespace astar {
namespace {

/// S B G costs 5, S A B G 8 and S A G 10.
constexpr const char* lettered = "start: S\ngoal: G\nS -> A 1\nS -> B 2\nA -> G 9\nB -> G 3\nA -> B 4\n";
/// The same, with 0 for S, 1 for A, 2 for B and 3 for G.
constexpr const char* numbered =
    "start: 0\ngoal: 3\n0 -> 1 1\n0 -> 2 2\n1 -> 3 9\n2 -> 3 3\n1 -> 2 4\n4 -> 5 1\n10 -> 99 1\n";
/// By (1,0) it costs 3, and by (0,1) 5.
constexpr const char* marsh = "S~.\n..G\n";

/// `pattern` with each of `marks` replaced by its value.
std::string with_values(std::string_view pattern, std::string_view marks, const std::vector<std::string>& values) {
    std::string text;
    for (const char letter : pattern) {
        const std::size_t mark = marks.find(letter);
        text += mark == std::string_view::npos ? std::string(1, letter) : values[mark];
    }
    return text;
}

/// `@`, `?` and `&` are the places of a route, and `$` is its cost.
const std::vector<std::string_view> graph_shapes{
    "@ ? &",
    "@->?->&",
    "@ -> ? -> & -> ",
    "@ -> ? -> & -> NULL",
    "@-?-&",
    "@ - ? - &",
    "@ → ? → &",
    "@ => ? => &",
    "@ > ? > &",
    "& <- ? <- @",
    "? &",
    "@ to ? to &",
    "@;?;&",
    "@\t?\t&",
    "@\n?\n&\n",
    "@ ? &\n$",
    "3\n@ ? &",
    "@ ? & : $",
    "@ -> ? -> & (cost $)",
    "@ -> ? -> & = $",
    "@ -> ? -> & with a total cost of $.",
    "@, ?, & | cost: $",
    "(['@', '?', '&'], $)",
    "($, ['@', '?', '&'])",
    "(['@', '?', '&'], $, 17)",
    "([@, ?, &], $.0)",
    "[@, ?, &] $",
    "deque(['@', '?', '&'])",
    "[np.str_('@'), np.str_('?'), np.str_('&')]",
    "[Node(@), Node(?), Node(&)]",
    "{'path': ['@', '?', '&'], 'cost': $, 'expanded': 4}",
    "{path=[@, ?, &], totalCost=$}",
    "{\n  \"cost\": $,\n  \"path\": [\n    \"@\",\n    \"?\",\n    \"&\"\n  ],\n  \"time\": 0.2\n}",
    "SearchResult(path=['@', '?', '&'], cost=$, nodes_expanded=4)",
    "{\"path\": \"@ -> ? -> &\"}",
    "Path taken: @ -> ? -> &",
    "**Path:** @, ?, &.",
    "- **Path**: `@ ? &`\n- **Cost**: $",
    "## Path\n\n@ ? &\n\nCost: $",
    "Path:\n```\n@ ? &\n```",
    "The shortest path is @, ?, & and it costs $.",
    "Shortest path from @ to &: @ ? &",
    "The shortest path from @ to & is @ -> ? -> &",
    "Path @ -> &: @ -> ? -> &",
    "A* found a path: @ ? &",
    "Result: @ ? &",
    "Path found with cost $: @ ? &",
    "Path (2 steps, cost $): @ ? &",
    "Lowest cost path: @ ? &\nPath cost: $",
    "Path: @ ? & Cost: $ Expanded: 4",
    "Path: @ ? &, total distance $ km",
    "Cost from @ to &: $\nRoute: @ ? &",
    "Expanded 4 nodes. Path: @ ? &",
    "Path: @ ? &\nCost: 2 + 3 = $",
    "Path: @ ? &\nPath length: 2\nTime: 12 ms\nCost: $",
    "Path: @ ? &\nCost: $\nNone",
    "Path: @ ? &\nTotal cost: $,00",
    "\x1b[32mPath:\x1b[0m @ ? &\n\x1b[1mCost: $\x1b[0m",
    "1. @\n2. ?\n3. &",
    "Path:\n1) @\n2) ?\n3) &\nCost: $",
    "Step 1: @\nStep 2: ?\nStep 3: &\nTotal cost: $",
    "Path:\n- @\n- ?\n- &",
    "@ -> ?\n? -> &",
    "@ -> ? (cost 1)\n? -> & (cost 3)\nTotal cost: $",
    "[('@', '?'), ('?', '&')]",
    "@(0) -> ?(2) -> &(5)",
    "@ (g=0, f=4) -> ? (g=2, f=5) -> & (g=5, f=5)",
    "[('@', 0), ('?', 2), ('&', 5)]",
    "@ (cost 0)\n? (cost 2)\n& (cost 5)\nCost: $",
    "Goal reached!\nPath found!\n@ ? &\nCost = $",
    "Start: @\nGoal: &\nPath: @ ? &",
    "Searching from @ to &...\n@ ? &",
    "Path: @ ? &\nPath: @ ? &",
    "Visited: [@, ?]\nFrontier: [&]\nPath: [@, ?, &]",
    "No path within depth 1\nPath: @ ? &",
    "Expanding @, cost 0\nExpanding ?, cost 1\nPath: @ ? &\nCost: $",
    "Current node: @\nCost: 0\nCurrent path: @\nCurrent node: ?\nCost: 1\nCurrent path: @ ?\nPath: @ ? &\nCost: $",
    "Distance to @: 0\nDistance to ?: 77\nDistance to &: $\nPath: @ ? &",
    "Weg: @ ? &",
    "I found the route @, ? and &",
    "Path: @ ? &\nTotal edge cost: $",
    "| Path | Cost |\n|---|---|\n| @ -> ? -> & | $ |",
    "@ -> ? (weight 77)\n\nShortest path: @ ? &\nCost: $",
    "Path:\n@ ? &\nCost:\n$",
    "Path: @ ? & (2 edges)\ntotalcost=$",
    "[INFO] 2024-01-02 12:00:01 path: @ ? &",
    "@->?->& $",
    "Path 1: @ ? &\nCosts: [0, 2, 5]\nWeight: $",
    "Path from vertex @ to vertex &: @ ? &\nCost to reach goal &: $",
    "distance: $ km\nroute:\n@ to ?, 2 km\n? to &, 3 km",
    "@ \\to ? \\to &",
    "path,cost\n@ ? &,$",
};

/// `@` and `?` are the row and the column of the square that matters, `&` its moves, and `$` the cost.
const std::vector<std::string_view> grid_shapes{
    "[(0, 0), (@, ?), (1, 1), (1, 2)]",
    "[(@, ?), (1, 1), (1, 2)]",
    "([(0, 0), (@, ?), (1, 1), (1, 2)], $)",
    "($, [(0, 0), (@, ?), (1, 1), (1, 2)])",
    "([(0, 0), (@, ?), (1, 1), (1, 2)], $, 12)",
    "[(np.int64(0), np.int64(0)), (np.int64(@), np.int64(?)), (np.int64(1), np.int64(1)), (1, 2)]",
    "[[0 0]\n [@ ?]\n [1 1]\n [1 2]]",
    "array([[0., 0.],\n       [@., ?.],\n       [1., 1.],\n       [1., 2.]])",
    "[(0.0, 0.0), (@.0, ?.0), (1.0, 1.0), (1.0, 2.0)]",
    "{{0, 0}, {@, ?}, {1, 1}, {1, 2}}",
    "(0,0)(@,?)(1,1)(1,2)",
    "[java.awt.Point[x=0,y=0], java.awt.Point[x=@,y=?], java.awt.Point[x=1,y=1], java.awt.Point[x=1,y=2]]",
    "[Cell{row=0, col=0}, Cell{col=?, row=@}, Cell{row=1, col=1}, Cell{row=1, col=2}]",
    "[Node(0, 0, g=0), Node(@, ?, g=1), Node(1, 1, g=2), Node(1, 2, g=3)]",
    ("{\"path\": [{\"row\": 0, \"col\": 0}, {\"row\": @, \"col\": ?}, {\"row\": 1, \"col\": 1}, {\"row\": 1, \"col\": "
     "2}], \"cost\": $}"),
    ("{\n \"path\": [\n  [\n   0,\n   0\n  ],\n  [\n   @,\n   ?\n  ],\n  [\n   1,\n   1\n  ],\n  [\n   1,\n   2\n  ]\n "
     "],\n \"cost\": $\n}"),
    "The Path is -> (0,0) -> (@,?) -> (1,1) -> (1,2) ",
    "The Path is \n-> (0, 0) -> (@, ?) -> (1, 1) -> (1, 2)",
    "(1,2) <- (1,1) <- (@,?) <- (0,0)",
    "(0,0) → (@,?) → (1,1) → (1,2)",
    "0,0 -> @,? -> 1,1 -> 1,2",
    "0,0 @,? 1,1 1,2 (cost $)",
    "0,0;@,?;1,1;1,2",
    "0 0\n@ ?\n1 1\n1 2\n$",
    "4\n0 0\n@ ?\n1 1\n1 2",
    "x,y\n0,0\n@,?\n1,1\n1,2",
    "<0,0> <@,?> <1,1> <1,2>",
    "1. (0,0)\n2. (@,?)\n3. (1,1)\n4. (1,2)",
    "Step 0: (0, 0)\nStep 1: (@, ?)\nStep 2: (1, 1)\nStep 3: (1, 2)\nCost: $",
    "row 0, col 0\nrow @, col ?\nrow 1, col 1\nrow 1, col 2",
    "Move to (@, ?)\nMove to (1, 1)\nMove to (1, 2)",
    "Step 1: move down to (@, ?)\nStep 2: move right to (1, 1)\nStep 3: move right to (1, 2)",
    "[((0, 0), 0), ((@, ?), 1), ((1, 1), 2), ((1, 2), 3)]",
    "Path: (0,0) (@,?)\n(1,1) (1,2)\nCost: $",
    "Path from (0, 0) to (1, 2): [(0, 0), (@, ?), (1, 1), (1, 2)]\nCost from (0, 0) to (1, 2): $",
    "Start: (0, 0)\nGoal: (1, 2)\nPath (4 cells): (0,0) (@,?) (1,1) (1,2)\nPath length: 4",
    "S~.\n..G\nPath: (0,0) (@,?) (1,1) (1,2)\nSteps: 3, cost: $, 12 nodes expanded",
    "Explored: [(0, 0), (1, 0), (0, 1)]\nSolution: &",
    "&",
    "& (cost $)",
    "('&', $)",
    "Moves: &\nMoves: 3",
    "[0][0] [@][?] [1][1] [1][2]",
    "Maze size: (2, 3)\nStart: (0, 0), Goal: (1, 2)\n[(0, 0), (@, ?), (1, 1), (1, 2)]",
    "Path found with total cost of $ in 0.0 seconds\nSearch nodes expanded: 15\nActions: &",
};

void expect_verdict(const Reading& reading, const std::string& answer, std::string_view verdict) {
    EXPECT_EQ(verdict_on(reading, answer).substr(0, verdict.size()), verdict) << answer << "\n"
                                                                              << verdict_on(reading, answer);
}

TEST(Answers, OnAGraphAreReadAsWrittenAndAWrongOneIsNeverOk) {
    for (const auto& [map, names] : {std::pair(lettered, "SABG"), std::pair(numbered, "0123")}) {
        const Reading reading = read_problem(std::string(map));
        for (const std::string_view shape : graph_shapes) {
            // Among vertices that are numbers, these can't be told from a list of them.
            if (map == numbered && shape.starts_with("[('@', 0)")) continue;
            const auto answer = [&, names = names](int middle, const std::string& cost) {
                return with_values(shape, "@?&$", {{names[0]}, {names[middle]}, {names[3]}, cost});
            };
            expect_verdict(reading, answer(2, "5"), "ok");
            expect_verdict(reading, answer(1, "10"), "dearer");
            if (shape.find('$') != std::string_view::npos) expect_verdict(reading, answer(2, "99"), "miscounted");
        }
    }
}

TEST(Answers, OnAGridAreReadAsWrittenAndAWrongOneIsNeverOk) {
    const Reading reading = read_problem(std::string(marsh));
    for (const std::string_view shape : grid_shapes) {
        expect_verdict(reading, with_values(shape, "@?&$", {"1", "0", "DRR", "3"}), "ok");
        expect_verdict(reading, with_values(shape, "@?&$", {"0", "1", "R D R", "5"}), "dearer");
        if (shape.find('$') == std::string_view::npos) continue;
        expect_verdict(reading, with_values(shape, "@?&$", {"1", "0", "down, right, right", "99"}), "miscounted");
    }
}

TEST(Answers, GiveDirectionsInManyWays) {
    const Reading reading = read_problem(std::string(marsh));
    for (const char* answer : {"D-R-R", "down -> right -> right", "[<Move.DOWN: 2>, <Move.RIGHT: 4>, <Move.RIGHT: 4>]",
                               "[Direction.DOWN, Direction.RIGHT, Direction.RIGHT]", "1. Down\n2. Right\n3. Right",
                               "SEE", "Move: down\nMove: right\nMove: right", "Go down, then right, then right.", "v>>",
                               "↓→→", "Path: drr", "path: (1,0) (1,1) (1,2)\ndirections: D R R"}) {
        expect_verdict(reading, answer, "ok");
    }
    expect_grades(marsh, {{"down-right, right", "ok:"}, {"DR R", "ok:"}, {"D-R-R", "dearer"}}, {.diagonals = true});
}

TEST(Answers, MayPackNamesOrChangeTheirCase) {
    expect_grades(lettered, {{"SBG", "ok:"},
                             {"Path: SAG", "dearer"},
                             {"SBG 99", "miscounted"},
                             {"s -> b -> g", "ok:"},
                             {"S -2-> B -3-> G", "ok:"},
                             {"DFS", "holds no route"}});
}

TEST(Answers, AreNotMadeRightByLeavingOutWhatIsWrong) {
    expect_grades(lettered, {{"S B X G", "illegal"},
                             {"S B G X", "illegal"},
                             {"S B G H", "illegal"},
                             {"X S B G", "illegal"},
                             {"S B 7 G", "illegal"},
                             {"path: S -> B -> G -> Paris", "illegal"},
                             {"['S', 'B', 'G', 'Q']", "illegal"},
                             {"S\nB\nG\nA", "illegal"},
                             {"G B S", "written backwards"},
                             {"S B", "not at a goal"},
                             {"path: S B G\ncost: 5\ncost: 6", "miscounted"},
                             {"path: S B G\nlength: 9", "miscounted"},
                             {"path: S B G\ng(G) = 99", "miscounted"},
                             {"path: S B G\ng(G) = 5", "ok:"},
                             {"path: S B G\nSearch cost: 4", "ok:"},
                             {"path: S B G\nCosts: S=0 A=1 B=2 G=5", "ok:"},
                             {"path: S B G\nUnreachable: 0", "ok:"},
                             {"path: S B G\ncost: -5", "miscounted"},
                             {"path: S B G\ncost: 1e99", "miscounted"}});
    expect_grades(numbered, {{"Traceback (most recent call last):\nKeyError: 3", "holds no route"}});
    expect_grades(marsh, {{"(0,0) (0,1) (1,1) (2,1)", "it swaps rows and columns"},
                          {"see you", "holds no route"},
                          {"(0,0) (1,0) (1.5,0) (1,1) (1,2)", "'1.5,0' is not"},
                          {"down 1, right 2", "'1' is not"}});
}

TEST(Answers, NeverHaveTheirExpansionsTakenForTheRoute) {
    expect_grades(lettered, {{"Expanded:\nS B G\nPath found: S A G", "dearer"},
                             {"Expanded:\nS A B G\nPath found: S B G", "ok:"},
                             {"Expanded: S B G\nS A G", "dearer"},
                             {"Visit order: S B G", "only an order of expansion"},
                             {"Expanding S\nExpanding B\nExpanding G", "only an order of expansion"},
                             {"Frontier: S B G", "holds no route"}});
}

TEST(Answers, ThatSayTwoThingsAreAskedAbout) {
    for (const char* answer :
         {"path: S B G\npath: S A G", "Path found: S A G\nPath taken: S B G", "S B G\nS A G", "Path:\nS B G\nS A G",
          "path: S B G\nNo path found", "path: S B G\ncost: none", "path: S B G\nS A G", "A*: S B G\nDFS: S A G"}) {
        expect_grades(lettered, {{answer, "question: "}});
    }
    for (const char* answer : {"S~.\n**G\nS**\n..G", "path: DRR\nS**\n..G", "path: DRR\ndirections: RRD"}) {
        expect_grades(marsh, {{answer, "question: "}});
    }
}

TEST(Answers, DenyARouteInManyWays) {
    for (const char* answer :
         {"No path found.", "None", "[]", "-1", "Path: None", "cost: inf", "Path: []\nCost: 0", "Goal is unreachable",
          "There is no valid route from (0, 0) to (0, 2)", "Path does not exist", "Goal not found",
          R"({"found":false,"cost":null,"path":[]})", "S#G\ncost: none\nA* expanded: 1", "(None, inf)"}) {
        expect_grades("S#G\n", {{answer, "ok: there is no route"}});
        expect_grades("S.G\n", {{answer, "illegal"}});
    }
    expect_grades("S#G\n", {{"python: command not found", "holds no route"},
                            {"    print(\"No path\")\nSyntaxError", "holds no route"},
                            {"RR\nNo path found", "question: "},
                            {"No path\ncost: 7", "miscounted"},
                            {"S*G\nNo path", "question: "},
                            {"No such file or directory: 'path/maze.txt'", "holds no route"}});
}

TEST(Answers, MayRoundACostToTwoDecimalsOrMore) {
    for (const auto& [cost, verdict] : {std::pair("2.41", "ok:"),
                                        {"2.414", "ok:"},
                                        {"2.414213562373095", "ok:"},
                                        {"2.4142137", "ok:"},
                                        {"2,41", "ok:"},
                                        {"2.4", "miscounted"},
                                        {"2", "miscounted"},
                                        {"2.42", "miscounted"},
                                        {"2.415", "miscounted"}}) {
        expect_grades(marsh, {{formatted("path: DR R\ncost: {}", cost), verdict}}, {.diagonals = true});
    }
    expect_grades("start: S\ngoal: G\nS -> G 1250\n",
                  {{"S G (cost 1,250)", "ok:"}, {"S G (cost 1,251)", "miscounted"}});
}

TEST(Answers, GiveAnOrderOfExpansionInManyWays) {
    for (const char* answer :
         {"S A B G", "Expanded: S, A, B", "Order of expansion: ['S', 'A', 'B', 'G']\nNodes expanded: 4",
          "Expanded 4 nodes: S A B G", "Visited: {G, S, B, A}\nExpanded: [S, A, B, G]\nPath: S B G",
          "Expanding S (g=0)\n  Frontier: [A, B]\nExpanding A (g=1)\n  Frontier: [B, G]\nExpanding B (g=2)\nCost: 5",
          "Step 1: expand S, open = [A, B]\nStep 2: expand A, open = [B, G]\nStep 3: expand B, open = [G]",
          "closed = [S]\nclosed = [S, A]\nclosed = [S, A, B]", "S expanded\nA expanded\nB expanded",
          "Expanding S: F=0\nExpanding A: F=1\nExpanding B: F=2",
          "Expanding S\n  -> A (g=1)\n  -> B (g=2)\nExpanding A\n  -> G (g=10)\nExpanding B\nPath found!",
          ("| Step | Expanded | Cost | Frontier |\n|---|---|---|---|\n| 1 | S | 0 | A, B |\n| 2 | A | 1 | B, G |\n| 3 "
           "| "
           "B | 2 | G |"),
          "Expanded: S, path: [S]\nExpanded: A, path: [S, A]\nExpanded: B, path: [S, B]\nPath: S B G",
          R"({"cost":5,"expanded":4,"path":["S","B","G"],"expansions":["S","A","B","G"]})"}) {
        expect_grades(lettered, {{answer, "ok: the order is right"}}, {}, {true}, Asked::order);
    }
    expect_grades(lettered,
                  {{"path: S B G", "holds no order"},
                   {"Expanded: S A B\nPath: X Y", "holds no route"},
                   {"Expanding S\nExpanding A\nExpanding X\nExpanding B", "misordered"},
                   {"S A B G\nS B G", "question: "},
                   {"Expanded: S A B G\ncost: 6", "miscounted"},
                   {"Expanded:\nS A B G\nA", "misordered"},
                   {"Expanded: S A B\npath: S A G", "dearer"}},
                  {}, {true}, Asked::order);
    expect_grades(numbered,
                  {{"expansions: 0 1 2 3\npath: 0 2 3\ncost: 5\nA* expanded: 4\nDijkstra expanded: 4", "ok:"},
                   {"Expanding node 0\nExpanding node 1\nExpanding node 2\nNodes expanded: 3", "ok:"}},
                  {}, {true}, Asked::order);
}

}  // namespace
}  // namespace astar
