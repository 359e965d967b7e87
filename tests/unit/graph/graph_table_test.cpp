// Edge lists and matrices as people and programs save them: each is read right, or refused with its cause.

#include "dialect_cases.hpp"

namespace astar {
namespace {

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
        {"from,to,travel\nS,A,1h30\n", "if it is travel, write that column as plain numbers", one_way},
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
        {"from,to,speed\nS,A,50\n", "--unit-costs", one_way},
        {"from,to,toll\nS,A,1\n", "its columns are from, to, toll", {.directed = true, .weight_column = "fare"}},
        {"p,q,r,s\n5,6,7,8\n6,9,2,2\n", "--end-columns p,q", one_way},
        {"from,to,time\nS,A,1:30\nA,G,0:20\n", "2:5: '1:30' is a time in several units", one_way},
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

TEST(GraphDialects, EdgesAreReadAsTheyAreTypedAndAsPandasSavesThem) {
    for (const char* text : {
             "S, A: 2\nA, G: 3\nS, G: 20\n",
             "Homework 3\n\nS to A: 2\nA to G: 3\nS to G: 20\n",
             "c(S,A) = 2\nc(A, G) = 3\nc(S,G) = 20\n",
             "1. From S to A: 2 miles\n2. From A to G: 3 miles\n3. From S to G: 20 miles\n",
             "- S to A, 2\n- A to G, 3\n- S to G, 20\n",
             "(S, A): 2\n(A, G): 3\n(S, G): 20\n",
             "Edge,Weight\nSA,2\nAG,3\nSG,20\n",
             "S --2--> A\nA --3--> G\nS --20--> G\n",
             "From,To,km\nS,A,2\nA,G,3\nS,G,20\nSource: The Big Road Atlas,,\n",
             R"([["from", "to", "km"], ["S", "A", 2], ["A", "G", 3], ["S", "G", 20]])",
             "SA = 2\nAG = 3\nSG = 20\n",
             "Edge\tWeight\nSA\t2\nAG\t3\nSG\t20\n",
             "- S -> A: 2 km\n- A -> G: 3 km\n- S -> G: 20 km\n",
             "From,To,Distance\n,,km\nS,A,2\nA,G,3\nS,G,20\n",
             "From,To,Fare\nS,A,\" $2.00 \"\nA,G,\" $3.00 \"\nS,G,\" $20.00 \"\n",
             "From,To,Fare,Bus\nS,A,Rs. 2,50\nA,G,Rs. 3,30\nS,G,Rs. 20,70\n",
             "De;Para;Custo\nS;A;R$ 2,00\nA;G;R$ 3,00\nS;G;R$ 20,00\n",
             "defaultdict(<class 'list'>, {'S': [('A', 2)], 'A': [('G', 3)], 'S': [('G', 20)]})\n",
             R"({"columns":["from","to","km"],"index":[0,1,2],"data":[["S","A",2],["A","G",3],["S","G",20]]})",
             R"({"0":{"u":"S","v":"A","km":2},"1":{"u":"A","v":"G","km":3},"2":{"u":"S","v":"G","km":20}})",
             R"({"schema":{"fields":[{"name":"u"}],"primaryKey":["index"]},
                 "data":[{"u":"S","v":"A","km":2},{"u":"A","v":"G","km":3},{"u":"S","v":"G","km":20}]})",
             R"({"nodes":[{"name":"S"},{"name":"A"},{"name":"G"}],"links":[{"source":0,"target":1,"value":2},
                 {"source":1,"target":2,"value":3},{"source":0,"target":2,"value":20}]})",
         })
        EXPECT_EQ(read_graph(text, one_way), triangle) << text;
    expect_graphs({
        {"- S – A: 2 km\n- A – G: 3 km\n", "S-A:2 A-G:3"},
        {"From      To         Miles\nNew York  Rome       4\nRome      Bath       2\nBath      St. Louis  1\n",
         "New York>Rome:4 Rome>Bath:2 Bath>St. Louis:1", one_way},
        {"1. S - A (2 km)\n2. A - G (3 km)\n", "S-A:2 A-G:3"},
        {"Main Gate – Gym (4 km)\nGym – Car Park (3 km)\n", "Main Gate-Gym:4 Gym-Car Park:3", two_way},
        {"Ville A,Ville B\nParis,Lyon\nLyon,Nice\n", "Paris>Lyon:1 Lyon>Nice:1", one_way},
        {"Von;Nach;Meter\nS;A;1’200\nA;G;600\n", "S>A:1200 A>G:600", one_way},
        {R"({"size":2,"nodes":[{"id":0,"neighbors":[]},{"id":1,"neighbors":[0]}]})", "1>0:1"},
    });
}

TEST(GraphDialects, AColumnOfDirectionsIsObeyed) {
    for (
        const char* text :
        {R"({"roads": [{"u": "S", "v": "A", "km": 2, "oneway": true}, {"u": "A", "v": "G", "km": 3, "oneway": false}]})",
         "u,v,km,Road type\nS,A,2,One way\nA,G,3,Two way\n", "u,v,km,Direction\nS,A,2,->\nA,G,3,<->\n",
         "u,v,oneway,km\nS,A,t,2\nA,G,f,3\n", "u,v,km,oneway\nA,S,2,-1\nA,G,3,\n",
         "From,To,km,Two-way\nS,A,2,no\nA,G,3,yes\n", "Von;Nach;km;Einbahnstraße\nS;A;2;ja\nA;G;3;nein\n",
         "Source,Target,Type,Weight\nS,A,Directed,2\nA,G,Undirected,3\n"})
        EXPECT_EQ(read_graph(text), "S>A:2 A-G:3") << text;
    expect_graphs({{"u,v,oneway,km\nS,A,F,2\nA,G,B,3\n", "S>A:2 A>G:3", one_way},
                   {"u,v,sidewalk,km\nS,A,both,2\nA,G,both,3\n", "S>A:2 A>G:3", one_way}});
}

TEST(GraphDialects, AMatrixKeepsEachEntryUnderItsOwnName) {
    const std::string hundreds = ",S,A,B,G\nS,0,60,100,100\nA,60,0,50,100\nB,100,50,0,7\nG,100,100,7,0\n";
    expect_graphs({
        {",A,G\nS,2,20\nA,,3\n", "A>G:3 S>A:2 S>G:20", one_way},
        {"Lignes;A;G;Total général\nS;2;20;22\nA;;3;3\nTotal général;2;23;25\n", "A>G:3 S>A:2 S>G:20", one_way},
        {"to      A     G\nfrom\nS     2.0  20.0\nA     NaN   3.0\n", "A>G:3 S>A:2 S>G:20", one_way},
        {",S,A,Total\nS,,2,2\nA,3,,3\n", "S>A:2 A>S:3"},
        {"To \\ From,S,A\nS,0,2\nA,3,0\n", "A>S:2 S>A:3"},
        {R"({"cities": ["S", "A", "G"], "distances": [[0, 2, 0], [2, 0, 3], [0, 3, 0]]})", "S-A:2 A-G:3"},
        {"source, A, G\nS, 2, \nA, , 3\n", "A>G:3 S>A:2", one_way},
        {"source,2,3\n1,2,20\n2,0,3\n", "2>3:3 1>2:2 1>3:20", one_way},
        {"Row Labels,S,A,Grand Total\nS,,2,2\nA,2,,2\nGrand Total,2,2,4\n", "S-A:2"},
        {"| | S | A |\n|---|---|---|\n| **S** | - | 2 |\n| **A** | 2 | - |\n", "S-A:2"},
        {",S,A,G,h\nS,0,2,0,4\nA,2,0,3,3\nG,0,3,0,0\n", "S-A:2 A-G:3 h(A)=3 h(S)=4"},
        {hundreds, "S-A:60 A-B:50 B-G:7", {.no_edge = "100"}},
        {hundreds, "S-A:60 S-B:100 S-G:100 A-B:50 A-G:100 B-G:7", {.no_edge = "0"}},
    });
    expect_refusals({
        {hundreds, "add --no-edge 100 if"},
        {hundreds, "which the matrix lacks", {.no_edge = "1000"}},
        {",A,G\nS,2,20\nA,,3\n", "--undirected"},
        {"Stops,X,B,C,Y\nA,4,9,0,1\nB,0,3,8,1\nC,0,0,5,1\nD,0,0,0,1\n", "1:1: this line names the columns", one_way},
        {",F,G,H\nF,0,2,4\nG,2,0,3\n", "3 columns, but 2 rows"},
        {"graph = [[0, 2, 0], [2, 0, 3], [0, 3, 0]]\ngraph[0][2] = 1\n",
         "2:1: this code changes",
         {.from = "adjacency-matrix"}},
    });
}

TEST(GraphDialects, AMatrixTooLargeToJudgeWholeIsRead) {
    constexpr int last = 500;
    std::string pivot = "source";
    std::string json = R"({"nodes": ["v0")";
    for (int to = 1; to <= last; ++to) {
        pivot += formatted(",v{}", to);
        json += formatted(R"(, "v{}")", to);
    }
    json += R"(], "matrix": [)";
    for (int from = 0; from <= last; ++from) {
        std::string entries;
        for (int to = 1; to <= last; ++to) entries += to == from + 1 ? ",2" : ",0";
        if (from < last) pivot += formatted("\nv{}{}", from, entries);
        json += formatted("[0{}]{}", entries, from < last ? "," : "]}");
    }
    for (const std::string& text : {pivot, json}) {
        const std::string edges = read_graph(text, one_way);
        EXPECT_EQ(std::ranges::count(edges, '>'), last) << edges.substr(0, 200);
        EXPECT_NE(edges.find("v0>v1:2"), edges.npos);
    }
}

TEST(GraphDialects, WhatWouldLoseEdgesOrTakeTheWrongNumbersIsRefused) {
    expect_refusals({
        {"G.add_weighted_edges_from([\n('S', 'A', 2),\n])\nG.add_edge('S', 'G', weight=9)\n", "1:1: this code changes",
         one_way},
        {"graph: dict[str, dict[str, int]] = {'S': {'A': 2}, 'A': {}}\ngraph['S']['G'] = 9\n",
         "2:1: this code changes"},
        {"graph = {'S': {'A': 2}, 'A': {}}\nfor u, v in pairs:\n    graph[v][u] = 1\n", "add --undirected"},
        {"3\n4\n0 1 4\n1 2 2\n0 2 9\n", "2:1: this line promises 4 edges", one_way},
        {"# Nodes: 3 Edges: 3\n0\t1\n1\t2\n", "promises 3 edges, but the file has 2", one_way},
        {"from,to,km\nLeeds,Bath,2\nBath,York,3\nBat", "4:4: an end of this edge is missing", one_way},
        {"{\"u\":\"S\",\"v\":\"A\"}\n{\"u\":\"A\",\"v\":\"G", "2:", one_way},
        {"From,To,Friends since\nS,A,2010\nA,G,2021\n", "--unit-costs", one_way},
        {"From,To,km\nS,A,2\nA,G,3\nS,G,\n",
         "4:5: a weight belongs here",
         {.start = "S", .goals = {"G"}, .directed = true}},
        {"From,To,Bus\nS,A,50\nA,G,30\n", "--unit-costs", one_way},
        {"From,To,Fahrzeit,Wagen\nS,A,0:04,1\nA,G,0:02,3\n", "if it is Fahrzeit", one_way},
        {"Von\tNach\tMeter\nS\tA\t1.200\nA\tG\t600\n", "--decimal-mark comma if it is 1200", one_way},
        {"New York Rome {'weight': 4}\nRome Bath {'weight': 2}\n", "where one name ends", one_way},
        {R"({"title": "Roads", "size": 3})", "holds no maze or graph"},
        {"S -> A 2\nA -> G 3\n", "the vertices are A, G, S", {.start = "Timbuktu"}},
    });
}

}  // namespace
}  // namespace astar
