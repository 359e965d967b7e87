// Programs, lists of neighbours, arrows and estimates: each is read right, or refused with its cause.

#include "dialect_cases.hpp"

namespace astar {
namespace {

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

TEST(GraphDialects, ALoopMayCopyTheEdgesButNotAddToThem) {
    const std::string list = "edges = [('S', 'A', 2), ('A', 'G', 3)]\n";
    expect_graphs(
        {{list + "for u, v, w in edges:\n    G.add_edge(u, v, weight=w)\n", "S>A:2 A>G:3", one_way},
         {"graph = {'S': {'A': 2}}\nfor u in graph:\n    for v in graph[u]:\n        G.add_edge(u, v)\n", "S>A:2"}});
    expect_refusals({{list + "for u in others:\n    G.add_edge(u, 'G')\n", "3:5: this code changes", one_way}});
}

TEST(GraphDialects, NoEstimateIsDropped) {
    EXPECT_EQ(read_graph("S -> A 2\nA -> G 3\n\nHeuristic:\nS: 5\nA: 3\nG: 0\n"), "S>A:2 A>G:3 h(A)=3 h(S)=5");
    for (const char* list : {"n\tS\tA\nh(n)\t2\t0\n", "S -> 2\nA -> 0\n"})
        EXPECT_EQ(read_graph("S -> A 2\n", {.estimates = Bytes(list)}), "S>A:2 h(S)=2") << list;
    EXPECT_EQ(read_graph("S -> A 2\nA -> G 3\nh['S'] = 5\nheuristic(A) = 3\n"), "S>A:2 A>G:3 h(A)=3 h(S)=5");
    EXPECT_EQ(read_graph("S -> A 2\n", {.estimates = Bytes("| Node | S | A |\n|---|---|---|\n| h(n) | 2 | 0 |\n")}),
              "S>A:2 h(S)=2");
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
