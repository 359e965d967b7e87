#include <algorithm>
#include <iterator>
#include <random>

#include "astar/search/run.hpp"
#include "astar/write/text/maze_text.hpp"
#include "astar/write/text/solution.hpp"
#include "graded.hpp"

namespace astar {
namespace {

constexpr const char* small_room = "S..\n.#.\n..G\n";

TEST(Verify, AcceptsAnyCheapestRouteInAnyForm) {
    for (const std::string_view route : {
             "S**\n.#*\n..G",
             "S..\n*#.\n**G\n",
             "***\n.#*\n..*",
             "\xEF\xBB\xBFMy A* route\r\n\r\n  S** \r\n  .#*\r\n  ..G\r\ncost: 4\r\n",
             "S..\n.#.\n..G\nSolution:\nS**\n.#*\n..G\n",
             "S,*,*\n.,#,*\n.,.,G",
             "|⦿|*|*|\n| |░|*|\n| | |◆|\n",
             "S\x1b[31m**\x1b[0m\n.#*\n..G",
             "(0,0) (0,1) (0,2) (1,2) (2,2)",
             "row,col\n0,0\n1,0\n2,0\n2,1\n2,2\n",
             "0 0\n1 0\n2 0\n2 1\n2 2\ncost: 4\n",
             "Shortest path: (0, 0) -> (0, 1) -> (0, 2) -> (1, 2) -> (2, 2)\nsteps: 4",
             "path = [(0, 0), (0, 1),\n (0, 2), (1, 2), (2, 2)]",
             "Path:\n[0,0] [0,1] [0,2] [1,2] [2,2]",
             R"({"cost": 4, "moves": 4, "path": [[0,0],[1,0],[2,0],[2,1],[2,2]], "expanded": 5})",
             "RRDD",
             "directions: d d r r",
             "right, right, down, down",
             "['East', 'East', 'South', 'South']",
             ">>vv",
             "→ → ↓ ↓",
             "Down → Down → Right → Right",
         }) {
        expect_grades(small_room, {{route, "ok: the route is legal and cheapest, at cost 4"}});
    }
}

TEST(Verify, NamesTheFirstFault) {
    expect_grades(small_room,
                  {
                      {"R D D R", "illegal: step 2, from (0,1) to (1,1), enters a wall"},
                      {"U", "step 1, from (0,0) to (-1,0), leaves the maze"},
                      {"R DR D", "step 2, from (0,1) to (1,2), is diagonal"},
                      {"0,0 0,2 1,2 2,2", "step 1, from (0,0) to (0,2), jumps"},
                      {"0,0 0,0", "stays where it is"},
                      {"R R D", "the route ends at (1,2), not at a goal"},
                      {"0,2 1,2 2,2", "begins at (0,2), not at the start, (0,0)"},
                      {"2,2 1,2 0,2 0,1 0,0", "written backwards"},
                      {"1,1 1,2 1,3 2,3 3,3", "ROW,COL from zero"},
                      {"S*.\n.*.\n.*G", "step 2, from (0,1) to (1,1), enters a wall"},
                      {"S**\n.#.\n..G", "breaks off at (0,2)"},
                      {"S**\n*#*\n..G", "the mark at (1,0) is off the route"},
                      {"S**\n*#*\n**G", "can't be walked as one route"},
                      {small_room, "no route is drawn"},
                      {"cost: none", "illegal: the answer says that there is no route, but there is one, at cost 4"},
                      {"R L R R D D", "costs 6, which is 2 more than the cheapest, 4; it first goes wrong at step 2"},
                      {"0,0 0,1 zz 1,2", "'zz' is not part of a ROW,COL pair"},
                      {"S**\n.#*", "holds no route"},
                      {"", "holds no route"},
                  });
    expect_grades(small_room, {{"R DR D", "cuts a corner"}}, {.diagonals = true});
    expect_grades("S#G\n", {{"cost: none", "ok: there is no route"}, {"No path found", "ok"}, {"RR", "illegal"}});
}

TEST(Verify, ADrawingThatTouchesItselfPaysForEveryMark) {
    expect_grades("S..G\n....\n", {{"S**G\n.**.", "dearer: the route is legal, but costs 5"},
                                   {"S**G\n.*..", "the mark at (1,1) is off the route"},
                                   {"S**G\n****", "costs 7"}});
    expect_grades("S.\n.G\n", {{"S*\n.G", "costs 2, which is 0.585786 more"}, {"S.\n.G", "ok"}}, {.diagonals = true});
    expect_grades("S..\n..G\n", {{"S*.\n.*G", "ok"}, {"S*.\n..G", "ok"}},
                  {.diagonals = true, .diagonal_cost = Decimal::whole(2)});
}

TEST(Verify, ATangleIsNeitherRightNorCalledIllegal) {
    std::string room;
    for (int row = 0; row < 8; ++row) room += "........\n";
    room.front() = 'S';
    room[room.size() - 2] = 'G';
    std::string tangle = room;
    std::replace(tangle.begin(), tangle.end(), '.', '*');
    expect_grades(room, {{tangle, "in the best order found"}}, {.diagonals = true});
}

TEST(Verify, ReadsARouteDrawnInTheMazesOwnDialect) {
    for (const std::string maze : {
             "S 10 1 1\n1 20 9 G\n",
             "S,12,#\n.,2.5,G\n",
             "S\t\t#\n\t\t\n#\t\tG\n",
             "# # # # #\n# S     #\n#   # G #\n# # # # #\n",
             "🚩⬜🧱\n🧱⬜🏁\n",
             "+---+---+\n| S | G |\n|   |   |\n+   +   +\n|       |\n|       |\n+---+---+\n",
         }) {
        const Reading reading = read_problem(maze);
        for (const Style style : {Style::plain, Style::boxed}) {
            const std::string drawing = written_by([&](Sink& out) {
                write_maze(out, reading.problem, reading.layout, {style}, plain::search(reading.problem).route);
            });
            EXPECT_EQ(judgement_of(reading, drawing).kind, Judgement::Kind::ok) << drawing;
        }
    }
}

TEST(Verify, FollowsTurnCostsAndVisitsEveryGoal) {
    expect_grades("S..\n..G\n", {{"RRD", "at cost 13"}, {"RDR", "10 more"}}, {.turn_cost = Decimal::whole(10)});
    expect_grades("G.S..G\n",
                  {{"LLRRRRR", "at cost 7"}, {"G*S**G", "ok"}, {"RRRLLLLL", "1 more"}, {"LL", "every goal"}},
                  {.visit_all = true});
}

TEST(Verify, ReadsVertexNamesWithBlanksAndPunctuation) {
    const Graph graph({"A&B", "G", "New York", "S"},
                      {{3, 2}, {2, 0}, {0, 1}, {3, 1, Decimal::whole(9)}, {3, 1, Decimal::whole(5)}});
    const Reading reading{{graph, 3, {1}}};
    for (const std::string_view route : {"path: S New York A&B G\ncost: 3", "S->New York->A&B->G", "S-New York-A&B-G",
                                         "S\nNew York\nA&B\nG\n", R"({"path":["S","New York","A\u0026B","G"]})"}) {
        EXPECT_EQ(judgement_of(reading, route).kind, Judgement::Kind::ok) << route;
    }
    EXPECT_EQ(judgement_of(reading, "S G").excess, Cost(2));
    EXPECT_EQ(judgement_of(reading, "S A&B G").reason, "step 1, from S to A&B, follows no edge");
    EXPECT_EQ(judgement_of(reading, "S Paris G").reason, "step 1, from S to Paris, leads to no vertex of the graph");
}

TEST(Verify, AcceptsTheRouteThatSolvePrintsWhateverTheNames) {
    const std::vector<std::string> pool{"New",   "York", "New York", "York City", "path", "cost",
                                        "none",  "4",    "A*",       "a:b",       "x=1",  "A'",
                                        "\"q\"", "to",   "(0, 1)",   "a->b",      "é",    "expanded"};
    std::mt19937 random(3);
    for (int round = 0; round < 1500; ++round) {
        std::vector<std::string> names;
        std::sample(pool.begin(), pool.end(), std::back_inserter(names), 6, random);
        std::sort(names.begin(), names.end(), name_sorts_before);
        const auto any = [&] { return static_cast<Vertex>(random() % names.size()); };
        std::vector<Edge> edges(8);
        for (Edge& edge : edges) edge = {any(), any(), Decimal::whole(static_cast<int>(random() % 4))};
        const Reading reading{{Graph(names, edges), any(), {any()}}};
        const Outcome outcome = plain::search(reading.problem);
        const std::string printed = written_by([&](Sink& out) {
            out.write("path:");
            write_places(out, reading.problem, outcome.route);
            out.write("\n");
            write_result_lines(out, Algorithm::astar, {outcome, Tally{outcome.cost, 4}});
        });
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "ok: ", verdict_on(reading, printed))
            << printed << testing::PrintToString(names);
    }
}

TEST(Verify, TellsJoinedNamesFromTheirParts) {
    expect_grades(
        "start: Home\ngoal: Port\nHome -> New 1\nNew -> York 1\nYork -> Port 1\n"
        "Home -> \"New York\" 5\n\"New York\" -> Port 5\n",
        {{"path: Home New York Port", "ok:"},
         {"path: Home \"New York\" Port", "dearer"},
         {"Home -> New York -> Port", "dearer"},
         {"Home, New, York, Port", "ok:"}});
}

TEST(Verify, TakesNoMovesAsTheRouteFromAStartThatIsAGoal) {
    Reading reading = read_problem(std::string(small_room));
    reading.problem.goals = {reading.problem.start};
    for (const std::string_view route : {"directions:\ncost: 0\nA* expanded: 1\n", "path: (0,0)", "actions: []"}) {
        EXPECT_EQ(verdict_on(reading, route), "ok: the route is legal and cheapest, at cost 0\n") << route;
    }
}

TEST(Verify, HoldsARouteToWhatTheAlgorithmPromises) {
    const std::string ford = "S~~G\n....\n";
    constexpr Assignment by_name{.names_search = true};
    expect_grades(ford, {{"RRR", "ok: the route is legal and has the fewest moves"}, {"DRRRU", "dearer"}},
                  {.algorithm = Algorithm::bfs}, by_name);
    expect_grades(ford, {{"RDRUR", "ok:"}, {"RR", "illegal"}, {"none", "illegal"}}, {.algorithm = Algorithm::dfs},
                  by_name);
    expect_grades(ford, {{"RRR", "dearer"}}, {}, by_name);
    expect_grades(ford, {{"RRR", "ok:"}}, {.weight = Decimal::whole(3)}, by_name);
    expect_grades("S#G\n...\n", {{"no path", "ok: Hill finds no route"}}, {.algorithm = Algorithm::hill}, by_name);
    const std::string misleading = "start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> G 5\nh(A) = 9\n";
    expect_grades(misleading, {{"S G", "dearer"}});
    expect_grades(misleading, {{"S G", "ok:"}}, {}, by_name);
}

TEST(Verify, FollowsOneWaySquaresFreeSquaresAndPlanesOfCosts) {
    Reading reading = read_problem(std::string("S..\n..G\n"));
    const Grid flat = *reading.problem.grid();
    std::string barred(flat.size(), 0);
    barred[1] = static_cast<char>(~side_bit(Direction::down));
    reading.problem.map = flat.with_barred_exits(Bytes(barred));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "step 2, from (0,1) to (0,2), leaves a one-way",
                        verdict_on(reading, "RRD"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "one-way", verdict_on(reading, "S**\n..G"));
    EXPECT_EQ(judgement_of(reading, "S*.\n.*G").kind, Judgement::Kind::ok);

    reading.problem.map =
        flat.with_cost_plane({std::shared_ptr<const std::int64_t[]>(new std::int64_t[]{0, 0, 0, 0, 25, 0}), 1});
    EXPECT_EQ(verdict_on(reading, "DURRD"), "ok: the route is legal and cheapest, at cost 0\n");
    EXPECT_EQ(judgement_of(reading, "S**\n..G").kind, Judgement::Kind::ok);
    const Judgement dear = judgement_of(reading, "DRR");
    EXPECT_EQ(dear.excess, Cost(5, 2));
    EXPECT_EQ(dear.step, 2);
}

TEST(Verify, AgreesWithEveryAlgorithmAboutItsOwnRoute) {
    std::mt19937 random(8);
    for (int round = 0; round < 400; ++round) {
        std::string maze;
        for (int at = 0; at < 7 * 9; ++at) maze += at % 9 == 8 ? '\n' : "......~#"[random() % 8];
        maze[random() % 8] = 'S';
        maze[6 * 9 + random() % 8] = 'G';
        Reading reading = read_problem(maze);
        Problem& problem = reading.problem;
        problem.rules = {.algorithm = classic_algorithms()[random() % 5].algorithm,
                         .diagonals = random() % 3 == 0,
                         .mark = Mark::expanded};
        const Outcome outcome = plain::search(problem);

        const Judgement listed =
            judgement_of(reading, written_by([&](Sink& out) { write_places(out, problem, outcome.route); }));
        EXPECT_EQ(listed.cost, outcome.cost) << maze;
        EXPECT_EQ(listed.kind, outcome.cost == listed.optimal_cost ? Judgement::Kind::ok : Judgement::Kind::dearer)
            << maze;
        if (!outcome.cost) continue;

        // Trying the orders of a big tangle takes a long time.
        if (problem.rules.diagonals && outcome.route.size() > 20) continue;
        const std::string drawing =
            written_by([&](Sink& out) { write_maze(out, problem, reading.layout, {}, outcome.route); });
        const Judgement drawn = judgement_of(reading, drawing);
        if (!problem.rules.diagonals || listed.kind == Judgement::Kind::ok) {
            EXPECT_EQ(drawn.cost, outcome.cost) << drawing << drawn.reason;
            continue;
        }
        // With diagonals the same marks may be walked in a cheaper order, or in too many to try.
        const bool gave_up = drawn.reason.find("order") != std::string::npos;
        EXPECT_NE(drawn.kind, Judgement::Kind::illegal) << drawing;
        EXPECT_TRUE(gave_up || (drawn.cost && drawn.cost <= outcome.cost)) << drawing << drawn.reason;
    }
}

}  // namespace
}  // namespace astar
