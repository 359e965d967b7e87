// Files as people and programs save them: each is read right, or refused with its cause.

#include <gtest/gtest.h>

#include "graph_summary.hpp"

namespace astar {
namespace {

struct DialectCase {
    std::string text;
    std::string expected;
    ReadOptions options{};
};

const ReadOptions one_way{.directed = true};
const ReadOptions two_way{.directed = false};
const std::string triangle = "S>A:2 A>G:3 S>G:20";

void expect_graphs(const std::vector<DialectCase>& cases) {
    for (const auto& [text, expected, options] : cases) EXPECT_EQ(read_graph(text, options), expected) << text;
}

void expect_refusals(const std::vector<DialectCase>& cases) {
    for (const auto& [text, expected, options] : cases) {
        const std::string got = read_graph(text, options);
        EXPECT_TRUE(got.find(expected) != got.npos && got.find("; ") != got.npos) << text << "gave " << got;
    }
}

TEST(GraphDialects, TablesGiveTheSameEdgesWhateverSurroundsThem) {
    for (
        const char* text : {
            "from,to,km,remark\nS,A,2,\"replaces the row\nS,G,1,closed\"\nA,G,3,\nS,G,20,\"the \"\"long\"\" way\"\n",
            "#,from,to,km\n1,S,A,2\n2,A,G,3\n3,S,G,20\n",
            ",,,,\n,S,A,2,\n,A,G,3,\n,S,G,20,\n",
            "from,to,km\nS,A,2\nA,G,3\nS,G,20\nTotal,,25\n",
            "from,to,km\nS,A,2\nA,G,3\nS,G,20\n,,25\n",
            "Unnamed: 0,source,target,metres\n0,S,A,2\n1,A,G,3\n2,S,G,20\n",
            "\tsource\ttarget\tweight\n0\tS\tA\t2\n1\tA\tG\t3\n2\tS\tG\t20\n",
            "  source target  weight\n0      S      A       2\n1      A      G       3\n2      S      G      20\n",
            ",0,1,2\n0,S,A,2\n1,A,G,3\n2,S,G,20\n",
            "0,1,2\nS,A,2\nA,G,3\nS,G,20\n",
            "1,S,A,2\n2,A,G,3\n3,S,G,20\n",
            "u,v,key,metres\nS,A,0,2\nA,G,0,3\nS,G,0,20\n",
            "OBJECTID,from,to,ShapeLen\n7,S,A,2\n8,A,G,3\n9,S,G,20\n",
            "edge_no,from,to,fare\n1,S,A,$2.00\n2,A,G,$3.00\n9,S,G,$20.00\n",
            "from,to,speed (km/h),length (m)\nS,A,50,2\nA,G,50,3\nS,G,30,20\n",
            "from,to,max_weight,length\nS,A,40,2\nA,G,40,3\nS,G,7.5,20\n",
            "from\tto\tstreet\tkm\tlanes\nS\tA\t\t2\t4\nA\tG\tMain\t3\t2\nS\tG\tRing\t20\t2\n",
            "S\t\tA\t2\nA\tG\t\t3\nS\tG\t20\n",
            "Ville de départ;Ville d'arrivée;Durée\nS;A;2\nA;G;3\nS;G;20\n",
            "start_time,end_time,start_station,end_station,km\n9,10,S,A,2\n8,9,A,G,3\n7,8,S,G,20\n",
            "Distance,City B,City A\n2,A,S\n3,G,A\n20,G,S\n",
            "| From | To | Cost |\n|---|---|---:|\n| S | A | 2 |\n| A | G | 3 |\n| S | G | 20 |\n",
            "Roads from S to G\n\nFrom To Distance (km)\nS A 2\nA G 3\nS G 20\n",
            "S A 2 km\nA G 3 km\nS G 20 km\n",
            "4 4\nS A G Z\nS A 2\nA G 3\nS G 20\nG Z inf\n",
            "S to A 2\nA to G 3\nS to G 20\n",
            "S,A\u00A0,2\nA,G,3\nS,G,20\n",
            "# from,to,km\nS,A,2 # the bridge, 1\n#S,G,1\nA,G,3\n# A,G,1\nS,G,20\n",
            "(S, A, 2),\n(A, G, 3),\n(S, G, 20)\n",
            "from,to,km\nS,A,2\nfrom,to,km\nA,G,3\nS,G,20\nG,S,inf\n",
            "S A {'travel_time': 2}\nA G {'travel_time': 3}\nS G {'travel_time': 20}\n",
            "S A {'weight': np.float64(2.0), 'lanes': 4}\nA G {'weight': 3}\nS G {'name': 'a, b', 'weight': 20}\n",
            "edges = [\n  ('S', 'A', 2),  # short\n  ('A', 'G', 3),\n  ('S', 'G', 20),\n]\n",
            "{('S', 'A'): 2, ('A', 'G'): 3, ('S', 'G'): 20}\n",
            R"([{"from": "S", "to": "A", "km": 2}, {"from": "A", "to": "G", "km": 3}, {"to": "G", "from": "S", "km": 20}])",
        }) {
        EXPECT_EQ(read_graph(text, one_way), triangle) << text;
    }
}

TEST(GraphDialects, NamesAndColumnsAreKept) {
    expect_graphs({
        {"from,to,km\nS,#1 Dock,2\n#1 Dock,Pier # 4,3\n", "S>#1 Dock:2 #1 Dock>Pier # 4:3", one_way},
        {"from,to\nS,Gate #1\nGate #1,G # last\n", "S>Gate #1:1 Gate #1>G:1", one_way},
        {"from,to\n'=1+1,B\nB,'@x\n", "=1+1>B:1 B>@x:1", one_way},
        {"0,0 0,1 5\n0,1 1,1 3\n", "0,0>0,1:5 0,1>1,1:3", one_way},
        {"A B 5\nB C 3\nHeuristics:\nA 7\nB 1\n", "A>B:5 B>C:3 h(A)=7 h(B)=1", one_way},
        {"from,to\nS,Old\u00A0Mill\nOld Mill,G\n", "S>Old Mill:1 Old Mill>G:1", one_way},
        {"3 2\n1 2\n1 3\n", "3>2:1 1>2:1 1>3:1", {.directed = true, .end_columns = "1,2"}},
        {"3 2\n0 1\n1 2\n", "0>1:1 1>2:1", one_way},
        {"# roads, old\nFrom v2\nv1 Start\nStart v2\nv1 n\n", "From>v2:1 v1>Start:1 Start>v2:1 v1>n:1", one_way},
        {"source,target\n1,2.0\n2,3.000000e+00\n", "1>2:1 2>3:1", one_way},
        {"from,to,km,oneway\nS,A,2,no\nG,A,3,yes\n", "S-A:2 G>A:3"},
        {"S-A,2\nA-G,3\n", "S-A:2 A-G:3", two_way},
        {"start-A\nA-end\n", "start-A:1 A-end:1", two_way},
        {"\"V1\",\"V2\",\"V3\"\n0,2,0\n2,0,3\n0,3,0\n", "V1-V2:2 V2-V3:3", two_way},
        {"5 8\n########\n#.S#...#\n#.##.#G#\n#......#\n########\n", "a grid"},
        {R"([{"source": "S", "target": "A", "data": {"weight": 2}}])", "S>A:2", one_way},
        {"graph = {'S': ['G'], 'G': []}\ndef add(node):\n    graph[node] = []\n", "S>G:1"},
        {",V1,V2,V3\n1,0,2,0\n2,2,0,3\n3,0,3,0\n", "V1-V2:2 V2-V3:3", two_way},
        {"EdgeId,FromNode,ToNode\n1,1,2\n2,2,3\n", "1>2:1 2>3:1", one_way},
        {"# Nodes: 3\n# FromNodeId\tToNodeId\n0\t1\n1\t2\n", "0>1:1 1>2:1", one_way},
        {"(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", "(0, 0)-(0, 1):1 (0, 1)-(1, 1):1", two_way},
        {"id,source,target,cost,reverse_cost\n1,1,2,2,50\n2,3,2,-1,3\n3,1,3,20,-1\n", "1>2:2 2>1:50 2>3:3 1>3:20"},
        {"source,target,cost,reverse_cost,km\n1,2,2,5,7\n3,2,-1,3,8\n", "1>2:7 2>1:7 2>3:8", {.weight_column = "km"}},
        {"from,to,toll,climb\nS,A,1,40\n", "S>A:40", {.directed = true, .weight_column = "Climb"}},
        {"1 2 7 9\n2 3 8 9\n", "1>2:7 2>3:8", {.directed = true, .weight_column = "3", .end_columns = "1,2"}},
        {"%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 4\n2 3 5\n", "1>2:4 2>3:5", one_way},
    });
    EXPECT_EQ(notes_on("u,v,key,lanes,length\n1,2,0,2,5\n", one_way),
              "read as a directed edge list: 2 vertices, 1 edge; ends: u, v; weight: length; not used: key, lanes");
}

TEST(GraphDialects, TablesInDoubtAreAskedAbout) {
    expect_refusals({
        {"from,to,toll,climb\nS,A,1,40\n", "--weight-column toll\nor --weight-column climb\nor --unit-costs", one_way},
        {"from,to,distance,time\nS,A,1,40\n", "--weight-column time", one_way},
        {"from,to,travel\nS,A,1h30\n", "--weight-column travel", one_way},
        {"S A B\nA G\nB G\n", "--from adjacency", one_way},
        {"3 2\n1 2\n1 3\n", "--end-columns 1,2 if it is an edge", one_way},
        {"4 3 1\n1 2 5\n2 3 5\n3 4 5\n", "if it is a count", one_way},
        {"S -> A B\nA -> G\nB -> G\n", "one vertex or two"},
        {"graph = {'S': ['A'], 'A': []}\ncost = {('S', 'A'): 2}\n", "2:8: a second graph"},
        {"G.add_edges_from([('S', 'A'), ('A', 'G')])\nG.add_edge('S', 'G')\n", "1:1: this code changes", one_way},
        {"graph = {'S': ['A'], 'A': []}\nweights = {'S': [2], 'A': []}\n", "2:11: a second graph"},
        {"g1 = {'S': {'A': 2}, 'A': {'G': 3}}\ng2 = {'S': {'G': 1}}\n", "2:6: a second graph"},
        {"{'S': ['A', 2, 'G', 20], 'A': ['G', 3]}", "could be a weight or a vertex"},
        {"4 3\n1 2\n2 3\n3 4\n1 4\n", "a count and a query", {.start = "1", .goals = {"4"}, .directed = false}},
        {"0,1,2\n0,2,20\n2,0,3\n20,3,0\n", "--from adjacency-matrix", two_way},
        {",A,G\nS,2,20\nA,,3\n", "an end of this edge is missing", one_way},
        {"from,to,speed\nS,A,50\n", "--unit-costs", one_way},
        {"from,to,toll\nS,A,1\n", "its columns are from, to, toll", {.directed = true, .weight_column = "fare"}},
        {"p,q,r,s\n5,6,7,8\n6,9,2,2\n", "--end-columns p,q", one_way},
        {"from,to,time\nS,A,1:30\nA,G,0:20\n", "2:5: '1:30' can't be read", one_way},
        {"A,B,5\nB,C,5\nB,D,5\nA;C;1\n", "4:", one_way},
        {"A,B,5\nB,C,5\nA,C", "3:4: a weight belongs here", one_way},
        {"A B 5\nB C 5\nA", "3:2:", one_way},
        {"A C\nA B 5\nB C 5\n", "1:4: a weight belongs here", one_way},
        {"Old Mill Farm 1\nFarm Quay 7\nFarm Pier 2\nOld Mill Quay 1\n", "double quotes", one_way},
        {"from,to,km\nA,B,1\n#X,B,2\n", "could be an edge or a comment", one_way},
        {"from,to,km\nA,B,1\nB,\"C,2\n", "3:3: this quote is never closed", one_way},
        {"4 6\n1 2 3\n2 3 4\n", "promises 6 edges, but the file has 2", one_way},
        {"1 2 3\n2 3 4\n3 4 1\n4 1 9\n", "--undirected"},
    });
}

TEST(GraphDialects, NumbersAreReadAsTheFileMeansThem) {
    expect_graphs({
        {"from;to;m\nS;A;1.200\nA;G;2,5\n", "S>A:1200 A>G:2.5", one_way},
        {"from,to,m\nS,A,\"1,200\"\nA,G,2.5\n", "S>A:1200 A>G:2.5", one_way},
        {"from;to;m\nS;A;1,234\nA;G;1 200,5\n", "S>A:1.234 A>G:1200.5", one_way},
        {"from,to,m\nS,A,1.200\nA,G,7\n", "S>A:1.2 A>G:7", one_way},
        {"from;to;m\nS;A;1.200\nA;G;7\n", "S>A:1200 A>G:7", {.directed = true, .decimal_mark = ','}},
        {"S A 4e-07\nA G 0.30000000000000004\n", "S>A:0.0000004 A>G:0.30000000000000004", one_way},
        {"S -> A 2 km\nA -> G (3 kilometres)\nS -> G: 20km\n", triangle},
        {"S -> A cost 2\nA -> G, weight 3\nS -> G w=20\n", triangle},
        {"S -> A (cost 2)\nA -> G [weight=3]\nS -> G cost: 20\n", triangle},
        {"graph LR\nS -->|\"`**2**`\"| A\nA -->|3<br/>min| G\nS -->|walk 20 min| G\n", triangle},
        {"graph LR\nS -->|\"yes | no\"| A\n", "S>A:1"},
    });
    expect_refusals({
        {"from;to;m\nS;A;1.200\nA;G;900\n", "--decimal-mark comma if it is 1200", one_way},
        {"from,to,m\nS,A,\"1,200\"\nA,G,900\n", "--decimal-mark point if it is 1200", one_way},
        {"from,to,distance\nS,A,500 m\nA,G,1 km\n", "3:5: '1 km' is not in the same unit as '500 m'", one_way},
        {"from,to,fare\nS,A,$5\nA,G,€4\n", "same unit", one_way},
        {"graph LR\nS -->|900 m| G\nS -->|1 km| A\n", "same unit"},
        {"graph LR\nS -->|route 66| G\n", "--unit-costs"},
        {"S -> A 2 km\nA -> G 20\n", "same unit"},
        {"S -> A 2 hops\nA -> G 3 hops\n", "1:8: '2 hops' could be a weight"},
        {"S --(4)--> A\n", "could be a weight"},
        {"S -4-> A\n", "could be a weight"},
    });
}

TEST(GraphDialects, MatricesAreReadWithOrWithoutNames) {
    const std::string both_ways = "S-A:2 S-G:20 A-G:3";
    const ReadOptions matrix{.from = "adjacency-matrix"};
    expect_graphs({
        {",S,A,G\nS,0,2,20\nA,2,0,3\nG,20,3,0\n", both_ways},
        {"Distances\n\n  S A G\nS - 2 20\nA 2 - 3\nG 20 3 -\n", both_ways},
        {"from/to;S;A;G\nG;20;3;\nS;;2;20\nA;2;;3\n", both_ways},
        {"\tS\tA\tG\nS\t\t2\t20\nA\t2\t\t3\nG\t20\t3\t\n", both_ways},
        {",s,a,g\nS,0,2,20\nA,2.0,0,3\nG,20,3,0\n", both_ways},
        {",A,B,Total\nA,0,3,3\nB,3,0,3\nTotal,3,3,6\n", "A-B:3"},
        {",2,9,\n2,,3,\n9,3,,1\n,,1,\n", "0-1:2 0-2:9 1-2:3 2-3:1", matrix},
        {"1,2,3\n0,2,0\n2,0,3\n0,3,0\n", "1-2:2 2-3:3", matrix},
        {"     [,1] [,2]\n[1,]    0    2\n[2,]    2    0\n", "1-2:2", matrix},
        {",S,A,G\nS,0,2,-1\nA,2,0,3\nG,-1,3,0\n", "S-A:2 A-G:3"},
        {",S,A,G\nS,0,600,999\nA,999,0,700\nG,999,999,0\n", "S>A:600 A>G:700", one_way},
        {",S,A,G\nS,0,600,999\nA,600,0,700\nG,999,700,0\n", "S-A:600 S-G:999 A-G:700"},
        {"Ash,Elm\n0,2\n2,0\n", "Ash-Elm:2", matrix},
        {",S,A,G\nS,,2,20\nA,,,3\nG,,,\n", "S>A:2 S>G:20 A>G:3", one_way},
        {",S,A,G\nS,0\nA,2,0\nG,20,3,0\n", "A-S:2 G-S:20 G-A:3", two_way},
        {",S,A,G\nS,0,2,inf\nA,inf,0,3\nG,1,inf,0\n", "S>A:2 A>G:3 G>S:1"},
        {"4\n0 2 0 0\n2 0 3 0\n0 3 0 4\n0 0 4 0\n", "0-1:2 1-2:3 2-3:4", two_way},
        {",0,1,2\n0,0,5,0\n1,0,0,6\n2,7,0,0\n", "0>1:5 1>2:6 2>0:7", matrix},
        {"graph = [[0, 2, INF], [2, 0, 3], [float('inf'), 3, 0]]\n", "0-1:2 1-2:3", matrix},
    });
    expect_refusals({
        {"0,2,20\n2,0,3\n20,3,0\n", "--from adjacency-matrix", two_way},
        {"0 6 0 1\n6 0 3 9\n0 3 0 2\n1 9 2 0\n", "--from adjacency-matrix", {.start = "0"}},
        {",S,A,G\nS,0,2,20\nA,2,0,3\n", "3 columns, but 2 rows"},
        {",S,A,G\nS,0,2,20\nA,2,0,3\nG,20", "4:5: the matrix has 3 columns, but this row has 1"},
        {",S,A,G\nS,0,2,20\nA,2,0,3\nH,20,3,0\n", "4:1: no column is left for the row 'H'"},
        {",S,A,G\nS,,2,20\nA,,,3\nG,,,\n", "--undirected"},
    });
}

TEST(GraphDialects, DictionariesAndListsAreReadInAnyLayout) {
    const std::string tree = "S>A:2 S>G:20 A>G:3";
    expect_graphs({
        {"graph = {\n 'S': {\n  'A': 2,  # the bridge\n  'G': 20,\n },\n 'A': {'G': 3},\n 'G': {},\n}\n", tree},
        {"{'S': {'A': {'weight': 2}, 'G': {'weight': 20}}, 'A': {'G': {'weight': 3}}, 'G': {}}", tree},
        {"def roads():\n    return {'S': [(2, 'A'), (20, 'G')], 'A': [(3, 'G')]}\n", tree},
        {"roads = Graph(dict(S=dict(A=2, G=20), A=dict(G=3)))\n", tree},
        {R"({"S": [{"to": "A", "cost": 2}, {"to": "G", "cost": 20}], "A": [{"to": "G", "cost": 3}]})", tree},
        {"h = {'S': 3, 'G': 0}\nmoves = {'U': (-1, 0)}\ng = {'S': {'A': 2, 'G': 20}, 'A': {'G': 3}}\n",
         tree + " h(S)=3"},
        {R"({"graph": {"S": {"A": 2, "G": 20}, "A": {"G": 3}}, "heuristic": {"A": 1}, "start": "S"})",
         tree + " h(A)=1"},
        {R"({"directed": false, "graph": {}, "nodes": [{"id": 1, "h": 4}], "links": [{"source": 1, "target": 2, "weight": 5}]})",
         "1-2:5 h(1)=4"},
        {R"({"graph": ["start: S", "S -- \"a b\" 2", "h(S) = 1"]})", "S-a b:2 h(S)=1"},
        {R"({"S": {"Z\u00fcrich": 2}, "Z\u00fcrich": {"\ud83d\ude00": 3}})", "S>Zürich:2 Zürich>😀:3"},
        {"graph = {'S': ['A', 'B'], 'A': set(['G']), 'B': set()}\n", "S>A:1 S>B:1 A>G:1"},
        {"{(0, 0): [(0, 1)], (0, 1): [((0, 0), 1)]}\n", "(0, 0)>(0, 1):1 (0, 1)>(0, 0):1"},
        {"#ring.py\n# GMT Mon Mar  2 10:00:00 2026\n# \n0 1 2\n1 2\n2\n", "0-1:1 0-2:1 1-2:1", two_way},
        {"Ash Birch Cedar Elm\nBirch Elm\nCedar Elm Ash\nElm Fir\n",
         "Ash>Birch:1 Ash>Cedar:1 Ash>Elm:1 Birch>Elm:1 Cedar>Elm:1 Cedar>Ash:1 Elm>Fir:1"},
        {"S 5 A 2 G 20\nA 3 G 3\nG 0\n", tree + " h(A)=3 h(S)=5"},
        {"0: 1 2\n1: 2\n2: 0\n", "0>1:1 0>2:1 1>2:1 2>0:1"},
        {"1\t2,5\t3,7\n2\t1,5\t3,1\n3\t1,7\t2,1\n", "1>2:5 1>3:7 2>1:5 2>3:1 3>1:7 3>2:1"},
        {"A: Gate 2, B\nGate 2: B\nB: Gate 3\n", "A>Gate 2:1 A>B:1 Gate 2>B:1 B>Gate 3:1"},
        {"def h(n):\n  H_dist = {'A': 9}\nGraph_nodes = {'A': [('B', 2)], 'B': None}\nparents = {start: [start]}\n",
         "A>B:2 h(A)=9"},
        {"S A B\nA G\nB G\nG\n", "S>A:1 S>B:1 A>G:1 B>G:1"},
        {"Rome, X, St. Ives\nX, St. Ives\nSt. Ives\n", "Rome>X:1 Rome>St. Ives:1 X>St. Ives:1"},
        {"p -> 12 3\n", "p>12:3"},
        {"p edge 3 2\nn 1 5\ne 1 2\ne 2 3\n", "1-2:1 2-3:1"},
    });
    expect_refusals({
        {"graph = {'S': {'A': 2}, 'A': {'G': 3}, 'G': {\n", "1:9: this is never closed"},
        {"graph = {'S': {'A': 2 * 3}, 'A': {}}\n", "1:21: '2 * 3' can't be read"},
        {"graph = {'S': {'A': 2}, 'A': {}}\ngraph['A']['G'] = 3\n", "2:1: this code changes the graph"},
        {"a = {'S': ['A'], 'A': []}\nb = {'X': ['Y'], 'Y': []}\n", "2:5: a second graph"},
        {"p sp 4 6\na 1 2 4\n", "promises 6 arcs, but the file has 1"},
        {"<?xml version=\"1.0\"?>\n<graphml>\n</graphml>\n", "is GraphML"},
        {"digraph roads\n{\n S -> A;\n}\n", "dot language"},
        {"graph [\n  node [\n    id 0\n  ]\n]\n", "is GML"},
        {std::string("II*\0", 4), "TIFF"},
    });
}

TEST(GraphDialects, NumbersAndLabelsAreNeverTakenForNames) {
    const ReadOptions lists{.from = "adjacency"};
    expect_graphs({
        {"1 -> 2, 5\n2 -> 3, 4\n1 -> 3, 20\n", "1>2:5 2>3:4 1>3:20"},
        {"2 -> 2 1\n1 -> 2 1\n", "2>2:1 1>2:1"},
        {"1 -> 2, 3\n2 -> 3\n", "1>2:1 1>3:1 2>3:1"},
        {"1 -> 2, 3\n2 -> 3, 1\n", "1>2:3 2>3:1", {.from = "graph"}},
        {"1 -> 2, 3\n2 -> 3, 1\n", "1>2:1 1>3:1 2>3:1 2>1:1", lists},
        {"0 -> 1 -> 2 -> NULL\n1 -> 2 -> NULL\n2 -> NULL\n", "0>1:1 0>2:1 1>2:1", lists},
        {"0 -> 1 2\n1 -> 2 3 4\n", "0>1:1 0>2:1 1>2:1 1>3:1 1>4:1", lists},
        {"S -> A -> G\nA -> B -> G\n", "S>A:1 A>G:1 A>B:1 B>G:1"},
        {"S -> A 2\nA -> G 3\nS -> G 20\nShortest path: S -> A -> G\n", triangle},
        {"Vertex 0: -> 1 -> 2\nVertex 1: -> 0\nVertex 2: -> 0\n", "0>1:1 0>2:1 1>0:1 2>0:1"},
        {"A -> [B, C]\nB -> [C]\n", "A>B:1 A>C:1 B>C:1", lists},
        {"Lobby: Room-1, Room-2\nHall: Room-2, Room-3\n", "Lobby>Room-1:1 Lobby>Room-2:1 Hall>Room-2:1 Hall>Room-3:1",
         one_way},
        {"S -> A - 2\nA -> G - 3\nS -> G - 20\n", triangle},
        {"S -> A -> 2\nA -> G -> 3\nS -> G -> 20\n", triangle},
        {"Edge 1: S -> A 2\nEdge 2: A -> G 3\nEdge 3: S -> G 20\n", triangle},
        {"S: A-2, G-9\nA: G-3\nG:\n", "S>A:2 S>G:9 A>G:3"},
        {"S: A2, G9\nA: G3\nG: -\n", "S>A:2 S>G:9 A>G:3"},
        {"S: A1, A2\nT: A1\n", "S>A1:1 S>A2:1 T>A1:1"},
        {"S (h=5): A(2)\nA (h=3): G(3)\nG (h=0):\n", "S>A:2 A>G:3 h(A)=3 h(S)=5"},
        {"Node 0: 1 2\nNode 1: 2\n", "0>1:1 0>2:1 1>2:1"},
        {"Node 0: Node 1, Node 2\nNode 1: Node 2\nNode 2:\n", "Node 0>Node 1:1 Node 0>Node 2:1 Node 1>Node 2:1"},
        {"Nodes: S, A, G\nS: A, G\nA: G\nG: none\n", "S>A:1 S>G:1 A>G:1"},
        {"Node,N1,N2\nS,A,B\nA,G,\n", "S>A:1 S>B:1 A>G:1"},
        {"City,Neighbor1,Distance1,Neighbor2,Distance2\nS,A,2,G,9\nA,G,3,,\n", "S>A:2 S>G:9 A>G:3"},
        {"0,1,2\n0,1,5.5\n1,2,3.5\n", "0>1:5.5 1>2:3.5", {.directed = true, .labels = Labels::columns}},
        {"Rantis,'Abud,4\n'Ein Siniya,Dura al Qar',2\n", "Rantis>'Abud:4 'Ein Siniya>Dura al Qar':2", one_way},
        {"%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 4\n3 2 5\n", "2-1:4 3-2:5"},
    });
    expect_refusals({
        {"1 -> 2, 3\n2 -> 3, 1\n", "--from graph if the last number is a weight"},
        {"A -> [B, C]\nB -> [C]\n", "--from adjacency if it does"},
        {"A -> B\nB -> None\n", "--from adjacency if it does"},
        {"S -> A 2\nA -> G 3\nS -> A -> G\n", "3:1: this line could be a route"},
        {"A -> 4 -> B\nB -> 2 -> C\n", "1:6: this could be a weight or a vertex"},
        {"A -> B -> C\nB -> A -> C\nC -> A -> B\n", "--from adjacency if it does"},
        {"0 -> 1 2\n1 -> 2 3 4\n", "--from adjacency if it does"},
        {"0,1,2\n0,1,5.5\n1,2,3.5\n", "--labels columns if it is a heading", one_way},
        {"from,to,km\nS,A,2,5\nA,G,3,5\n", "2:7: this line has 4 fields", one_way},
        {"New York Boston 215\nBoston Albany 170\nAlbany New York 150\n", "where one name ends", one_way},
        {"id,nodes,km,speed_limit,avg_speed\n1,A-B,5,50,48\n2,B-C,7,48,50\n", "--end-columns FROM,TO", one_way},
        {"S A 2\nA G 3\nS G 9\nHeuristics:\nS 5\nA 3\nG 0\n", "--undirected"},
        {"S:\n  A: 2\nA:\n  G: 3\n", "is YAML"},
    });
}

TEST(GraphDialects, ProgramsAreReadWithoutBeingRun) {
    const ReadOptions matrix{.from = "adjacency-matrix"};
    const std::string roads = "graph = {'S': {'A': 2}, 'A': {}}\n";
    expect_graphs({
        {"G = nx.Graph()\nG.add_edge('S', 'A', weight=2)\nG.add_edge('A', 'G')\nh = {'S': 3}\n", "S-A:2 A-G:1 h(S)=3"},
        {"G = nx.DiGraph()\nG.add_edge('S', 'A', lanes=4, length=2)\n", "S>A:2"},
        {"void addEdge(int u, int v) {\n  adj[u].push_back(v);\n}\n  addEdge(adj, 0, 1);\n", "0>1:1", one_way},
        {"graph = {}\ngraph['S'] = {}\ngraph['S']['A'] = 2\n", "S>A:2"},
        {"adj[0].push_back({1, 4});\nadj[1].push_back({2, 5});\n", "0>1:4 1>2:5"},
        {"def search(start):\n    queue = [(0, start)]\ng.add_edge('A', 'B', 2)\n", "A>B:2", one_way},
        {"int[][] queries = {{0, 2}, {1, 2}};\n/*\ng.addEdge(0, 2, 1);\n*/\ng.addEdge(0, 1, 4);\n", "0>1:4", one_way},
        {"graph['a']['b'] = 3\ngraph['b'] = {'c': 2}\ngraph['c'] = {}\n", "a>b:3 b>c:2"},
        {"graph = {}\ngraph['you'] = ['ann', 'bob']\ngraph['ann'] = []\n", "you>ann:1 you>bob:1"},
        {"graph[0][1] = 4;\ngraph[1][2] = 5;\n", "0>1:4 1>2:5"},
        {"g.addUndirectedEdge(0, 1, 4);\n", "0-1:4"},
        {"G = nx.Graph()\nG.add_edge('A', 'B', weight=1)\nG.add_edge('B', 'A', weight=7)\n", "B-A:7"},
        {"g.add_node('S', h=4)\ng.add_edge('S', 'A', 2)\ng.set_heuristic('A', 1)\n", "S>A:2 h(A)=1 h(S)=4", one_way},
        {"edge(s, a, 2).\nh(s, 5).\n", "s>a:2 h(s)=5", one_way},
        {roads + "h = {}\nh['S'] = 5\n", "S>A:2 h(S)=5"},
        {roads + "heuristic_values = [('S', 5), ('A', 0)]\n", "S>A:2 h(S)=5"},
        {"df = pd.DataFrame({'from': ['S', 'A', 'S'], 'to': ['A', 'G', 'G'], 'km': [2, 3, 20]})\n", triangle, one_way},
        {R"({"source": {"0": "S", "1": "A"}, "target": {"0": "A", "1": "G"}})", "S>A:1 A>G:1", one_way},
        {"{'v1': ['a'], 'v2': ['b']}", "v1>a:1 v2>b:1", one_way},
        {"{'u': ['v'], 'v': ['w']}", "u>v:1 v>w:1"},
        {R"([{"name": "S", "h": 5, "neighbors": [{"name": "A", "cost": 2}]}])", "S>A:2 h(S)=5"},
        {R"({"S": {"S": 0, "A": 2}, "A": {"S": 0, "A": 0}})", "S>A:2"},
        {"names = ['S', 'A', 'G']\nm = [[0, 2, 0], [2, 0, 3], [0, 3, 0]]\nh = [5, 3, 0]\n", "S-A:2 A-G:3 h(A)=3 h(S)=5",
         matrix},
        {"m = [[0, 2, 0], [2, 0, 3], [0, 3, 0]]\nh = {0: 5}\n", "0-1:2 1-2:3 h(0)=5", matrix},
        {"A = [0 2 0; 2 0 3; 0 3 0];\n", "0-1:2 1-2:3", matrix},
    });
    expect_refusals({
        {"G.add_edge('S', 'A')\nfor v in rest:\n    G.add_edge('S', v)\n", "3:5: this code changes", one_way},
        {"G.add_edge('S', 'A')\nG.remove_edge('S', 'A')\n", "2:1: this code changes", one_way},
        {"g.addEdge(0, 1)\nother.addEdge(1, 2)\n", "2:1: a second graph", one_way},
        {"g.addEdge(0, 1)\ng = Graph(4)\ng.addEdge(1, 2)\n", "2:1: a second graph", one_way},
        {"g.addEdge(0, 1)\n", "--undirected"},
        {"g.addEdge(0, 1)\ng.addDirectedEdge(1, 2)\n", "2:1: this code changes", one_way},
        {"G.add_edge('A', 'B')\nG['A']['B']['weight'] = 5\n", "2:1: this code changes", one_way},
        {"G.add_edge('A', 'B')\nnx.add_path(G, ['A', 'C'])\n", "2:1: this code changes", one_way},
        {"edges = [('S', 'A'), ('A', 'G')]\nweights = [2, 3]\n", "2:11: a second graph, or a list of its", one_way},
        {"edges = [('S', 'A', 2)]\nedges += [('S', 'G', 1)]\n", "2:1: this code changes", one_way},
        {roads + "h = {'S': 5}\nh['S'] = 9\n", "already has the estimate 5"},
    });
    EXPECT_NE(notes_on(roads + "def h(n):\n    return 5\n").find("on line 2 is not run, so h is 0"), std::string::npos);
}

TEST(GraphDialects, NoEstimateIsDropped) {
    const std::string roads = "S -> A 2\nA -> Old Mill 3\n";
    for (const char* list :
         {"S 5\nOld Mill 3\n", "S: 5\nOld Mill = 3 # a guess\nEND\n", ",node,h\n0,S,5\n1,Old Mill,3\n",
          "town;x;y;heuristic\nS;1;2;5,0\nOld Mill;3;4;3\n", "h\ttown\n5\tS\n3\tOld Mill\n", "S - 5\nOld Mill - 3\n",
          "S: 5, Old Mill: 3\n", "S,Old Mill\n5,3\n", "h(S)=5, h(Old Mill)=3\n", "S 5 (start)\nOld Mill 3\n",
          R"([{"node": "S", "h": 5}, {"h": 3, "node": "Old Mill"}])", "h = {'S': 5, 'Old Mill': 3}\n",
          "Estimates for week 3\nh(S) = 5\nh(Old Mill) = 3\n"}) {
        EXPECT_EQ(read_graph(roads, {.estimates = Bytes(list)}), "S>A:2 A>Old Mill:3 h(Old Mill)=3 h(S)=5") << list;
    }
    expect_refusals({
        {roads, "2:3: '5' is not in the same unit", {.estimates = Bytes("A 3 km\nS 5\n")}},
        {roads, "2:1: this line has no estimate", {.estimates = Bytes("S,5\nA,n/a\n")}},
        {roads, "2:1: this line has no estimate", {.estimates = Bytes("town,h\nS,n/a\nA,3\n")}},
        {roads, "no column of this table holds", {.estimates = Bytes("node,x,y\nS,0,7\nA,1,9\n")}},
        {roads, "1:1: this line has no estimate", {.estimates = Bytes("S 5 G 0\nA 3\n")}},
        {roads, "more than one column", {.estimates = Bytes("S,5,6\nA,3,4\n")}},
        {roads, "nor any other name", {.estimates = Bytes("s,5\na,3\n")}},
        {"S..\n..G\n", "--estimates is for graphs", {.estimates = Bytes("S,5\n")}},
        {roads, "--cost is for mazes", {.costs = {{"~", Decimal::whole(2)}}}},
    });
}

TEST(GraphDialects, EstimatesThatAimAtAnotherGoalAreNotUsed) {
    const std::string roads = "S -> A 2\nA -> G 3\nh(S) = 4\nh(A) = 3\n";
    EXPECT_EQ(read_graph("goal: G\n" + roads, {.goals = {"A"}}), "S>A:2 A>G:3");
    EXPECT_EQ(read_graph("h(G) = 0\n" + roads, {.goals = {"A"}}), "S>A:2 A>G:3");
    EXPECT_EQ(read_graph("goal: G\n" + roads, {.goals = {"G"}}), "S>A:2 A>G:3 h(A)=3 h(S)=4");
    EXPECT_EQ(notes_on("goal: A\n" + roads), "warning: h(A) = 3, but h should be 0 at a goal");
}

TEST(GraphDialects, AnAccentTypedInTwoWaysIsOneName) {
    if (!ASTAR_WITH_UTF8PROC) GTEST_SKIP() << "built without utf8proc";
    const Problem problem =
        read_problem("S -> Caf\u00e9\nCafe\u0301 -> G\n", {.start = "Cafe\u0301", .goals = {"G"}}).problem;
    EXPECT_EQ(joined(problem.graph()->names(), " "), "Caf\u00e9 G S");
    EXPECT_EQ(problem.start, 0U);
}

TEST(GraphDialects, PositionsAreKeptForAllVerticesOrRefused) {
    const Problem problem =
        read_problem("B -> A\nat(A) = 91, -4.5\nat(B) = (1, 2)\n", {.ends_needed = EndsNeeded::none}).problem;
    EXPECT_EQ(problem.graph()->positions()[0], (VertexPosition{Decimal::whole(91), Decimal(-45, 1)}));
    expect_refusals({{"B -> A\nat(A) = 1, 2\n", "B has no position"}, {"B -> A\nat(A) = 1\n", "two numbers"}});
}

}  // namespace
}  // namespace astar
