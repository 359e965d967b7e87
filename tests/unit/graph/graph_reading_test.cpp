#include <gtest/gtest.h>

#include "astar/astar.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/native_text.hpp"
#include "graph_summary.hpp"
#include "map_dice.hpp"

namespace astar {
namespace {

struct GraphCase {
    std::string text;
    std::string expected;
    std::optional<bool> directed{};
};

const std::vector<GraphCase> graph_cases{
    {"# roads\nstart: S\ngoal: G\nS -- A 4  # both ways\nA -> G\nh(S) = 2.5\n", "S-A:4 A>G:1 h(S)=2.5"},
    {"S->A 4\nG<-A 0\nA->A 1\nS->A 2\n", "S>A:4 A>G:0 A>A:1 S>A:2"},
    {"New York -- São Paulo 7\n\"Gate 2\" -> 東京 3\n", "New York-São Paulo:7 Gate 2>東京:3"},
    {"A -> B -> C\nC -> D 2, E 3\n", "A>B:1 B>C:1 C>D:2 C>E:3"},
    {"graph TD\n  A[Home] -->|4| B(Mill)\n  B --- C\n  C -- 2 --> D\n", "A>B:4 B-C:1 C>D:2"},
    {"flowchart LR\n  %% a remark\n  A & B --> C; C <--> D\n  style A fill:#f9f\n", "A>C:1 B>C:1 C-D:1"},
    {"```mermaid\ngraph LR\n  subgraph west\n    A-->B\n  end\n  B-.->C\n```\n", "A>B:1 B>C:1"},
    {"c three towns\np sp 3 2\na 1 2 4\na 2 3 10\n", "1>2:4 2>3:10"},
    {"p edge 3 2\ne 1 2\ne 2 3\n", "1-2:1 2-3:1"},
    {"Arad Sibiu 140\nSibiu Fagaras 99\nEND OF INPUT\n", "Arad-Sibiu:140 Sibiu-Fagaras:99", false},
    {"from,to,km\nNew York,Boston,306\nBoston,\"Troy, NY\",270\n", "New York>Boston:306 Boston>Troy, NY:270", true},
    {"from;to;km\nA;B;1,5\nB;C;2\n;;\n", "A>B:1.5 B>C:2", true},
    {"Weight\tTarget\tSource\n3\tB\tA\n4\tC\tB\n", "A>B:3 B>C:4", true},
    {"A: B C\nB: C\nC:\n", "A>B:1 A>C:1 B>C:1"},
    {"start: A\nA: B(4), New York(2)\nB: A(1),\nNew York: B\n", "A>B:4 A>New York:2 B>A:1 New York>B:1"},
    {"graph = {\n  'A': {'B': 4, 'C': 2},\n  'B': {'C': 1},\n  'C': {}\n}\n", "A>B:4 A>C:2 B>C:1"},
    {"{\n  0: [(1, 4), (2, 3)],\n  1: [(2, 1)],\n  2: []\n}\n", "0>1:4 0>2:3 1>2:1"},
    {"1, 2, 3, 4\n2, 3\n3, 4, 1\n4, 1, 2, 3\n", "1>2:1 1>3:1 1>4:1 2>3:1 3>4:1 3>1:1 4>1:1 4>2:1 4>3:1"},
    {"g = {'A': ['B'],  # the start\n     'B': ['C', 'A'],\n     'C': []}\nh = {'A': 2}\n", "A>B:1 B>C:1 B>A:1 h(A)=2"},
    {"{\"A\": [\"B\", \"C\"], \"B\": [\"C\"], \"C\": []}\n", "A>B:1 A>C:1 B>C:1"},
    {"{\n \"A\": {\n  \"B\": 4,\n  \"C\": 2\n },\n \"B\": [\n  [\n   \"A\",\n   1\n  ]\n ]\n}\n", "A>B:4 A>C:2 B>A:1"},
    {"A - B 3\nB-C 4\n", "A-B:3 B-C:4"},
    {"start: A\nA-B\nB - C\n", "A-B:1 B-C:1"},
    {"4 3\n1 2 3\n2 3 4\n3 4 1\n", "1>2:3 2>3:4 3>4:1", true},
    {"A: B 4\nB: C A\nC: A B\n", "A>B:4 B>C:1 B>A:1 C>A:1 C>B:1"},
    {"1 2\n2 3\n3 1\n", "1>2:1 2>3:1 3>1:1", true},
    {"a b {'weight': 4}\nb c {'weight': 2}\n", "a-b:4 b-c:2", false},
};

TEST(GraphReading, ReadsEachFormatHoweverItWasSaved) {
    for (const auto& [text, expected, directed] : graph_cases) {
        const auto with_line_ends = [&text = text](std::string_view ending) {
            std::string changed;
            for (const char byte : text) changed += byte == '\n' ? ending : std::string_view(&byte, 1);
            return changed;
        };
        for (const std::string& saved :
             {text, with_line_ends("\r\n"), with_line_ends("  \n"), with_line_ends("\n\n"), "\xEF\xBB\xBF" + text,
              "\n\n" + text + "\n\n", "Exercise three of the week\n\n" + text, text.substr(0, text.size() - 1)}) {
            EXPECT_EQ(read_graph(saved, {.directed = directed}), expected) << saved;
        }
    }
}

TEST(GraphReading, NamesThePlaceAndTheCause) {
    const std::vector<GraphCase> faults{
        {"A -> B 1\nB -> C -2\n", "2:8: "},
        {"A -> B 1\nB C 2\nC -> D 1\n", "2:1: this line is not an edge"},
        {"start: Hom\nHome -> B\n", "1:8: the start 'Hom' is not a vertex; did you mean Home?"},
        {"start: A\nstart: B\nA -> B\n", "2:8: the start is already A"},
        {"A -> B\x1b[2J\nB -> C\n", "1:"},
        {"p sp 2 1\na 1 3 4\n", "2:5: there is no vertex 3"},
        {"p sp 999999999999 1\na 1 2 4\n", "1:6: 999999999999 vertices are more than the limit"},
        {"Arad Sibiu 140\nSibiu Fagaras 99\n", "0:0: <maze> is an edge list, which doesn't say"},
        {"A: B 4\nB: 4 A\n4: A B\n", "1:6: this could be a weight or a vertex"},
        {"from,to,km\nX,B,n/a\nB,C,1\nC,D,2\n", "2:5: a weight belongs here", true},
        {"A,B,\nB,C,1\nC,A,2\n", "1:5: a weight belongs here", true},
        {"B,C,1\nC,A,2\nA,B,NaN\n", "3:5: a weight belongs here", true},
        {"digraph G {\n a -> b [label=3];\n b -> c;\n}\n", "0:0: <maze> is in Graphviz's dot language"},
        {"A,B,1\nB,C,x\nC,D,2\n", "2:5: a weight belongs here", true},
    };
    for (const auto& [text, expected, directed] : faults) {
        EXPECT_EQ(read_graph(text, {.directed = directed}).substr(0, expected.size()), expected) << text;
    }
}

TEST(GraphReading, TakesEstimatesFromAListAndWarnsOfUnknownNames) {
    const ReadOptions options{.start = "S", .goals = {"G"}, .estimates = Bytes("city,h\nS,5\nAy,2\nG,0\n")};
    const Reading reading = read_problem("S -> A 3\nA -> G 2\n", options);
    EXPECT_EQ(summary_of(*reading.problem.graph()), "S>A:3 A>G:2 h(S)=5");
    EXPECT_NE(joined(reading.notes, "\n").find("Ay"), std::string::npos);
}

TEST(GraphReading, LeavesSpacedMazesOfCostsAlone) {
    EXPECT_EQ(read_graph("# # # # #\n. S . # .\n# . . # #\n. # . . #\n. # # . #\n# G . . #\n. . . # .\n"), "a grid");
    EXPECT_EQ(read_graph("4 5\nS 1 2 3 #\n1 2 # 1 1\n2 3 1 # 2\n3 1 2 2 G\n"), "a grid");
    EXPECT_EQ(read_graph("5 4 4\n3 2 9\n2 7 G\n1 2 4\nS 4 8\n"), "a grid");
    EXPECT_EQ(read_graph("1 G 2 2 3 #\n3 S # 3 2 2\n# 2 # 3 2 #\n2 3 # 3 3 2\n"), "a grid");
    EXPECT_EQ(read_graph("S 1 2 3 4\n1 2 # 1 1\n2 3 1 # 2\n3 1 2 4 #\n4 # 1 1 G\n"), "a grid");
}

TEST(GraphReading, WarnsOfNamesThatDifferOnlyInCase) {
    const ReadOptions options{.ends_needed = EndsNeeded::none};
    EXPECT_EQ(joined(read_problem("Home -> Mill\nmill -> Farm\n", options).notes, ""),
              "warning: 'Mill' and 'mill' are different vertices");
    EXPECT_EQ(notes_on("S -> a\na -> A\n"), "warning: 'A' and 'a' are different vertices");
    EXPECT_EQ(notes_on("ab -> AB\ncd -> Cd\n"),
              "warning: 'AB' and 'ab' are different vertices\nwarning: 'Cd' and 'cd' are different vertices");
    EXPECT_EQ(notes_on("Évry -> évry\n").empty(), !ASTAR_WITH_UTF8PROC);
}

TEST(GraphReading, NumbersVerticesByNameWithDigitsAsNumbers) {
    const Problem problem = read_problem("a10 -> a2\nB -> 10\n9 -> a2\n", {.ends_needed = EndsNeeded::none}).problem;
    EXPECT_EQ(joined(problem.graph()->names(), " "), "9 10 B a2 a10");
}

TEST(GraphReading, AConvertedGraphReadsBackWhateverItsNames) {
    std::vector<std::string> names{"a b", "Gate 2", "x->y", "#1",   "it's", "say \"hi\"", "start: S", "h(A)", "7",
                                   "-",   "a,b",    "é",    " pad", "[x]",  "%",          "a;",       "//",   "end"};
    std::ranges::sort(names, name_sorts_before);
    for (int seed = 0; seed < 300; ++seed) {
        MapDice dice(seed);
        const auto any = [&] { return static_cast<Vertex>(dice.below(names.size())); };
        std::vector<Edge> edges(dice.below(12));
        for (Edge& edge : edges) edge = {any(), any(), Decimal(dice.below(9) * 25L, 2), dice.below(2) == 0};
        std::vector<Decimal> estimates(names.size());
        estimates[any()] = Decimal::whole(3);
        const Problem problem{Graph(names, edges).with_estimates(estimates), any(), {any()}};

        const std::string text = written_by([&](Sink& out) { write_native(out, problem); });
        ASSERT_EQ(read_graph(text), summary_of(*problem.graph())) << text;
        const Problem copy = read_problem(text).problem;
        ASSERT_EQ(copy.graph()->names(), names) << text;
        ASSERT_EQ(copy.start, problem.start);
        ASSERT_EQ(copy.goals, problem.goals);
    }
}

}  // namespace
}  // namespace astar
