#include <gtest/gtest.h>

#include "maze_cases.hpp"

namespace astar {
namespace {

constexpr MazeCase readable_mazes[] = {
    // Native rows.
    {"S2G5", "", "S2G5"},
    {"2592\nSG~G\n", "", "2592/SG~G"},
    {"#..#\n#SG#\n", "", "#..#/#SG#"},
    {"# Maze 1\n2 4\nS.#.\n...G\nIt has one wall.\n", "", "S.#./...G"},
    {"Q1\n====\nS.#\n..G\n", "", "S.#/..G"},
    {"Maze1\nS.#..\n....G\n", "", "S.#../....G"},
    {"Лабиринт\nS.#\n..G\n", "", "S.#/..G"},
    {"```text\nS.#\n..G\n```\n", "", "S.#/..G"},
    {"S..\n.*.\n..G\ncost: 2.828427\n", "", "S../.../..G"},
    {"S*G\n~~~\ncost: 2\n", "", "S.G/~~~"},
    {"S*#\n.*G\npath: (0,0) (0,1)\ncost: 3\nA* expanded: 4\nDijkstra expanded: 5\n", "", "S.#/..G"},
    {"S*#\no*G\ncost: 3\nA* expanded: 4\n", "", "S.#/..G"},
    {"S**\n..G\n", "", "S../..G"},
    {"S.#\n\n...\n\n..G\n", "", "S.#/.../..G"},
    {"S.#\r..G\r", "", "S.#/..G"},
    {"S.#\n..G\n", "--start 1,0 --goal S", "G.#/S.."},
    {"S.S\n..G\n", "--start 0,2", "..S/..G"},
    {"S.w\n..G\n", "--cost w=5", "S.5/..G"},
    {"*****\nS###G\n#...#\n", "", "...../S###G/#...#"},
    // Words for the ends.
    {"Start,,,\n,#,#,\n,,,Finish\n", "", "S.../.##./...G"},
    {"Start\t\t\t\n\t#\t#\t\n\t\t\tEnd\n", "", "S.../.##./...G"},
    {"S,,X,\n,X,,\n,,,goal\n", "--wall X", "S.#./.#../...G"},
    {"START,,Wall,\n,Wall,,\n,,Wall,END\n", "--wall Wall", "S.#./.#../..#G"},
    {"S,.,#,.\n.,#,.,.\n.,.,.,G\nG,goal,,\n", "", "S.#./.#../...G"},
    // Boards, and other labels.
    {",C1,C2,C3\nR1,S,#,G\nR2,,#,\nR3,,,\n", "", "S#G/.#./..."},
    {"   0  1  2\n0  S  #  G\n1     #\n2\n", "", "S#G/.#./..."},
    {"S;2,0;G\n1;#;1\n", "", "S2G/.#."},
    {"char *maze =\n  \"S.#\\n\"\n  \"..G\\n\"\n;\n", "", "S.#/..G"},
    {"2x3\nS.#\n..G\n", "", "S.#/..G"},
    {"3 S..\n2 ##.\n1 G..\n  abc\n", "", "S../##./G.."},
    {"2 S . .\n1 # # .\n0 G . .\n  0 1 2\n", "", "S../##./G.."},
    {"3,S,.,.\n2,#,#,.\n1,G,.,.\n,A,B,C\n", "", "S../##./G.."},
    {"3 | S . .\n2 | # # .\n1 | G . .\n  +------\n    1 2 3\n", "", "S../##./G.."},
    {"y\\x,0,1,2\n2,S,.,.\n1,#,#,.\n0,G,.,.\n", "", "S../##./G.."},
    {"| | 1 | 2 | 3 |\n|:-:|:-:|:-:|:-:|\n| **1** | S | . | . |\n| **2** | # | # | G |\n", "", "S../##G"},
    {"map:\n  - \"S.#\"\n  - \"..G\"\n", "", "S.#/..G"},
    // Legends.
    {"##B#\nA  #\n####\n", "", "##G#/S..#/####"},
    {"#####\n#a\n### #\n#b  #\n", "", "#####/#S.../###.#/#G..#"},
    {"%%%%%\n%P G%\n%.o.%\n%%%%%\n", "", "#####/#S..#/#G.G#/#####"},
    {"S.#\n..E\n", "", "S.#/..G"},
    {"█S█\n█ █\n█F█\n", "", "#S#/#.#/#G#"},
    {"🚩⬜️🧱\n⬜️⬜️🏁\n", "", "S.#/..G"},
    {"Ｓ．＃\n．２Ｇ\n", "", "S.#/.2G"},
    {"s-#\n--e\n", "", "S.#/..G"},
    {"191\n231\n", "", "S9./23G"},
    {"11111\n1S0F1\n11111\n", "", "#####/#S.G#/#####"},
    {"001\n100\n", "--wall 1", "S.#/#.G"},
    {"001\n100\n", "--floor 0", "S.#/#.G"},
    {"210\n013\n", "--wall 0 --start 2 --goal 3", "S.#/#.G"},
    {"SFFF\nFHFH\nHFFG\n", "--wall H", "S.../.#.#/#..G"},
    {"xsxxex\nx****x\n", "--wall x", "#S##G#/#....#"},
    {"|⦿|*|░|\n|~|*|◆|\n| | | |\ncost: 3\n", "", "S.#/~.G/..."},
    {"111111\n1000E1\n101111\n1C00P1\n111111\n", "", "######/#...G#/#.####/#...S#/######"},
    {"11111\n1PN01\n1C0E1\n11111\n", "--wall 1", "#####/#S..#/#..G#/#####"},
    // What --wall and --floor name.
    {"S.X.G\n..#..\n", "--wall X --wall #", "S.#.G/..#.."},
    {"S.#.G\n..#..\n", "--wall #X", "S.#.G/..#.."},
    {"S,X,.\n#,.,G\n", "--wall #X", "S#./#.G"},
    {"S,2,255\n5,255,G\n", "--wall 255", "S2#/5#G"},
    {"S,2,4\n5,4,G\n", "--wall 25", "S24/54G"},
    {"S,0,100\n100,0,G\n", "--wall 100", "S.#/#.G"},
    {"S,7,0\n-1,0,G\n", "--wall 7 --wall -1", "S#./#.G"},
    {"S25\n45G\n", "--wall 25", "S##/4#G"},
    {"S wall open\nwall open G\n", "--wall wall", "S#./#.G"},
    // Blanks as squares, and as margins.
    {"A   \n### \nB   \n", "", "S.../###./G..."},
    {"A# \n # \n   \n  B\n", "", "S#./.#./.../..G"},
    {" A#\n  #\n  B\n", "", ".S#/..#/..G"},
    {"  #A## \n  #  # \n  ##B# \n", "", "#S##/#..#/##G#"},
    {"g = [' A ', '   ', ' B ']\n", "", ".S./.../.G."},
    {"g = [' A#B ', ' ### ']\n", "", ".S#G./.###."},
    // Wrappings.
    {"g = ['WSWF', 'FFWG']\n", "--wall W", "#S#./..#G"},
    {"Map\nWSF\nWFG\nWFF\n", "--wall W", "#S./#.G/#.."},
    {"Q1\n0,0,1\n1,0,0\n", "--wall 1", "S.#/#.G"},
    {"S,.,#\n.,.,G\n", "", "S.#/..G"},
    {"Maze;;;\n;;;\n;S;.;#\n;.;.;G\n;;;\n", "", "S.#/..G"},
    {"\"S\",\".\",\"#\"\n\".\",\".\",\"G\"\n", "", "S.#/..G"},
    {"\"S\",\" 0E+00\",\" 1\"\n\"0\",\" 0\",\" G\"\n", "--wall 1", "S.#/..G"},
    {"S\t\t#\n\t\tG\n#\t#\t#\n", "", "S.#/..G/###"},
    {"S . #\n. . G\n", "", "S.#/..G"},
    {"# # # #\n# S   #\n#   G #\n# # # #\n", "", "####/#S.#/#.G#/####"},
    {"0.0 0.0 1.0 0.0\n1.0 0.0 0.0 0.0\n", "--wall 1", "S.#./#..G"},
    {" 0  0 -1\n-1  0  0\n", "--wall -1", "S.#/#.G"},
    {"1 2 7\n2 3 1\n", "--from grid", "S27/23G"},
    {"grid = ['S.#', '..G']\nmoves = [(0, 1), (1, 0)]\n", "", "S.#/..G"},
    {"grid = [\n  list(\"S.#\"),  # top\n  list(\"..G\"),\n]\n", "", "S.#/..G"},
    {"char m[2][3] = {{'S','.','#'}, /* row */ {'.','.','G'}};\n", "", "S.#/..G"},
    {"int[][] m = new int[][]{\n{0, 0, 1}, // top\n{1, 0, 0},\n};\n", "--wall 1", "S.#/#.G"},
    {"{\"maze\": [[\n\"S\",\n\".\",\n\"#\"\n], [\n\".\",\n\".\",\n\"G\"\n]]}", "", "S.#/..G"},
    {"[[0 0 1]\n [1 0 0]]\n", "--wall 1", "S.#/#.G"},
    {"[[False, False, True], [True, False, False]]", "--wall True", "S.#/#.G"},
    {"[0, 0, 1]\n[1, 0, 0]\n", "--wall 1", "S.#/#.G"},
    {"\"S.#\",\n\"..G\"\n", "", "S.#/..G"},
    {"maze = \"\"\"S.#\n..G\"\"\"\n", "", "S.#/..G"},
    {"S\t\t#\t\tG\n\t\t#\t\t\n\t\t\t\t\n", "", "S.#.G/..#../....."},
    {"S|.|#\n.|.|G\n", "", "S.#/..G"},
    {"| S | . | # |\n|---|---|---|\n| . | . | G |\n", "", "S.#/..G"},
    {"+---+---+\n| S | # |\n+---+---+\n| . | G |\n+---+---+\n", "", "S#/.G"},
    {"[\"S\\u2588G\", \".\\u2588.\"]", "", "S#G/.#."},
    {"{\"maze\": [\"S\", \"G\"]}", "", "S/G"},
    {"# Maze 1\nS . #\n. . G\n", "", "S.#/..G"},
    {"Maze\n====\nS..#\n...G\n", "", "S..#/...G"},
    {"wall,wall,wall\nS,.,wall\n.,.,G\n", "--wall wall", "###/S.#/..G"},
    {"S,0,1\n1,0,G\nTotal,0,1\n", "--wall 1", "S.#/#.G"},
    {"2,3,\nS,.,#\n.,.,G\n", "", "S.#/..G"},
    {"S,.,#\n\n.,.,.\n,,\n.,.,G\n", "", "S.#/.../..G"},
    {"```\nS,,#,G\n,,#,\n\n,,,\n```\n", "", "S.#G/..#./...."},
    {"3,2,\n,M,\n,,\n", "--wall M", "S#./..G"},
    {"<map orientation=\"orthogonal\" tilewidth=\"8\">\n<data encoding=\"csv\">\n1,1,2,\n2,1,1\n</data>\n</map>\n",
     "--wall 2", "S.#/#.G"},
    {"Name: Ann\nWeek: 3\nS.#\n..G\n", "", "S.#/..G"},
    {"abcd\nazze\nahgf\n", "--max-climb 1", "S.../..../...G"},
    {"S,,.,#\n.,,.,G\n", "", "S.#/..G"},
    {"0,,0,1,\n1,,0,0,\n", "--wall 1", "S.#/#.G"},
    {"2 3\n1 1\n1 1\n", "--from grid", "S3/../.G"},
    {"String m = \"S.#\\n\" +\n  \"...\\n\" +\n  \"..G\";\n", "", "S.#/.../..G"},
    {"maze = []\nmaze.append([\"S\",\".\",\"#\"])\nmaze.append([\".\",\".\",\"G\"])\n", "", "S.#/..G"},
    {"[S][ ][#]\n[ ][ ][G]\n", "", "S.#/..G"},
    {"maze = [0 0 1;\n        1 0 0];\n", "--wall 1", "S.#/#.G"},
    {"2\n3\n001\n100\n", "--wall 1", "S.#/#.G"},
    {"4 5\n#####\n#S..#\n#.#.#\n#..G#\n", "", "#####/#S..#/#.#.#/#..G#"},
    {"m = [\n['S','0','1'], # top\n['1','0','0'], # mid\n['1','0','G'], # mid\n]\n", "--floor 0", "S.#/#../#.G"},
    {"m = {\n{'1','1','1','1'}, // a\n{'1','P','0','1'}, // a\n{'1','0','E','1'}, // a\n{'1','1','1','1'}, // a\n};\n",
     "", "####/#S.#/#.G#/####"},
    {"# a,b,c\n0,0,1\n1,0,0\n", "--wall 1", "S.#/#.G"},
    {"\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,9,9,1\n\"2\",1,1,2,1\n", "", "S99./..2G"},
    {"func main() {\n  m := [][]byte{\n    []byte(\"S.#\"),\n    []byte(\"..G\"),\n  }\n}\n", "", "S.#/..G"},
    {"COLORS = {'wall': 0}\nmaze = ['S.#', '..G']\ng_score = {start: 0}\n", "", "S.#/..G"},
    {R"({"grid": ["..#", "#.."], "start": [0, 0], "end": [1, 2]})", "--start 0,0 --goal 1,2", "S.#/#.G"},
    {"maze = ['..#', '#..']\nscreen = set_mode((640, 480))\nfigure(figsize=(2, 1))\n", "", "S.#/#.G"},
    {"Try --cost ~=5 too\nS~#\n..G\n", "", "S~#/..G"},
    {"S & . & \\# \\\\\n. & . & G \\\\\n", "", "S.#/..G"},
    {"2 | S . #\n1 | . . G\n", "", "S.#/..G"},
    {"1: S.#\n2: ...\n3: ..G\n", "", "S.#/.../..G"},
    {"m := [2][3]int{\n{0, 0, 1}, // top\n{1, 0, 0},\n}\n", "--wall 1", "S.#/#.G"},
    {"$m = array(\n  array(0,0,1),\n  array(1,0,0)\n);\n", "--wall 1", "S.#/#.G"},
    {"val m = arrayOf(\n  \"S.#\",\n  \"..G\"\n)\n", "", "S.#/..G"},
    {"m <- rbind(c(0,0,1),\n  c(1,0,0))\n", "--wall 1", "S.#/#.G"},
    {"m = [[0,0,1], \\\n     [1,0,0]]\n", "--wall 1", "S.#/#.G"},
    {"m = {\n  {0,0,1}, -- top\n  {1,0,0},\n}\n", "--wall 1", "S.#/#.G"},
    {"\\begin{bmatrix}\n0 & 0 & 1 \\\\\n1 & 0 & 0\n\\end{bmatrix}\n", "--wall 1", "S.#/#.G"},
    {"===\nS#G\n.#.\n---\n", "", "S#G/.#."},
    {"S#G\n---\n", "", "S#G/..."},
    {"rows=2\ncols=6\nS.#..G\n......\n", "", "S.#..G/......"},
    {"F 220,100,0\nC 225,30,0\n\n11111\n1N0X1\n11111\n", "--wall 1 --start N --goal X", "#####/#S.G#/#####"},
    {"Start at row 0, column 0. Finish at row 1, column 2.\n..#\n#..\n", "--start 0,0 --goal 1,2", "S.#/#.G"},
    {"# = wall, . = open, ~ = mud (cost 3)\nS~#\n..G\n", "", "S~#/..G"},
    {"Maze 1: walls and mud\nS1#\n..G\n", "", "S.#/..G"},
    {"m = [[0,0,1],[1,0,0]]\nsolve(m, 0, 0, 1, 2)\n", "--wall 1", "S.#/#.G"},
    // Labels of rows and columns.
    {"     [,1] [,2] [,3]\n[1,]    0    0    1\n[2,]    1    0    0\n", "--wall 1", "S.#/#.G"},
    {"Row 1: 0 0 1\nRow 2: 1 0 0\n", "--wall 1", "S.#/#.G"},
    {"row0,S,.,#\nrow1,.,.,G\n", "", "S.#/..G"},
    {"  | 0 1 2\n--+------\n0 | S . #\n1 | . . G\n", "", "S.#/..G"},
    {"0: S . #\n1: . . .\n2: . . G\n", "", "S.#/.../..G"},
    {",A,B,C,Total\n1,1,9,1,11\n2,1,9,1,11\n3,1,1,1,3\nTotal,3,19,3,25\n", "", "S9./.9./..G"},
    {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"S\",\".\",\"#\"\n\"2\",\".\",\".\",\"G\"\n", "", "S.#/..G"},
    {"\"V1\" \"V2\" \"V3\"\n\"1\" 0 0 1\n\"2\" 1 0 0\n", "--wall 1", "S.#/#.G"},
    {"1 S.#\n2 ..G\n", "", "S.#/..G"},
    {",Unnamed: 0,0,1,2\n0,0,0,0,1\n1,1,1,0,0\n", "--wall 1", "S.#/#.G"},
    {",c0,c1,c2\nr0,0,0,1\nr1,1,0,0\n", "--wall 1", "S.#/#.G"},
    {",0.0,1.0,2.0\n0.0,S,.,#\n1.0,.,.,G\n", "", "S.#/..G"},
    {",0,1,2\n0,0,0,1\n1,1,0,0\n", "--wall 1", "S.#/#.G"},
    {"   0  1  2\n0  0  0  1\n1  1  0  0\n", "--wall 1", "S.#/#.G"},
    {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0\n", "--wall 1", "S.#/#.G"},
    {";A;B;C\n1;S;.;#\n2;.;.;G\n", "", "S.#/..G"},
    {"0,1,2\nS,.,#\n.,.,G\n", "", "S.#/..G"},
    {"0,1,2,3,4\n0,0,1,0,0\n1,0,0,0,0\n", "--wall 1", "S.#../#...G"},
    {"  0123\n0 S..#\n1 ...G\n", "", "S..#/...G"},
    {"0,1,2\n0,1,0\n1,0,0\n", "--wall 1 --labels columns", "S#./#.G"},
    {"1 2 3 4\n2 3 4 5\n", "", ".234/2345"},
    // Ends that are not marked.
    {"A way from the start\n2 3\n0 0 1\n1 0 0\n", "--wall 1", "S.#/#.G"},
    {"#...#\n#.#.#\n###.#\n", "", "#.S.#/#.#.#/###G#"},
    {"####\n...#\n##..\n####\n", "", "####/S..#/##.G/####"},
    // Walls between cells, which come out here as squares.
    {"2 2\n+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n", "", "#####/#S#G#/#.#.#/#...#/#####"},
    {"o   o---o\n|   |   |\no   o   o\n|\no---o---o\n", "", "#.###/#S#.#/#.#.#/#..G./#####"},
    {"+S +--+\n|  |  |\n+  +  +\n|     E\n+--+--+\n", "", "#.###/#S#.#/#.#.#/#..G./#####"},
    {"BB\nC6\n\n0,0\n1,0\nSEN\n", "", "#####/#S#G#/#.#.#/#...#/#####"},
    {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",0,0,0,1\n\"(2, 2)\",0,1,1,0\n",
     "--start 0,0 --goal 0,1", "#####/#S#G#/#.#.#/#...#/#####"},
    {"2 2\n - -\n|S|G|\n\n|. .|\n - -\n", "", "#####/#S#G#/#.#.#/#...#/#####"},
    {" ___\n|S|G|\n|___|\n", "", "#####/#S#G#/#.#.#/#...#/#####"},
    {"┌──┬─────┐\n│S │   G │\n│  ╵  ───┤\n│        │\n└────────┘\n", "", "#######/#S#..G#/#.#.###/#.....#/#######"},
    {"+-+-+\n|S G|\n+-+-+\n", "--wall +-|", "#####/#S.G#/#####"},
};

TEST(MazeReading, ReadsEachDialect) {
    for (const MazeCase& test : readable_mazes) {
        EXPECT_EQ(maze_read_from(test.text, test.flags), test.expected) << test.text;
    }
}

std::string with_each_line_ending(std::string_view text, std::string_view ending) {
    std::string changed;
    while (!text.empty()) changed.append(take_line(text)).append(ending);
    return changed;
}

TEST(MazeReading, HowAFileWasSavedChangesNothing) {
    for (const MazeCase& test : readable_mazes) {
        const std::string text(test.text);
        if (text.find('\r') != std::string::npos) continue;
        std::vector<std::string> saved{with_each_line_ending(text, "\r\n"), "\xEF\xBB\xBF" + text,
                                       "\n\n" + text + "\n\n", "The third maze\n" + text,
                                       text + "\n\nDrawn for the second week.\n"};
        // On a blank floor without a frame, blanks are squares.
        if (!text.starts_with("A") && !text.starts_with(" A")) saved.push_back(with_each_line_ending(text, "  \n"));
        for (const std::string& variant : saved) {
            EXPECT_EQ(maze_read_from(variant, test.flags), test.expected) << variant;
        }
    }
}

TEST(MazeReading, ReadsUtf16InBothByteOrders) {
    using namespace std::string_view_literals;
    EXPECT_EQ(maze_read_from("\xFF\xFES\0\x88\x25G\0\r\0\n\0"sv), "S#G");
    EXPECT_EQ(maze_read_from("\xFE\xFF\0S\x25\x88\0G"sv), "S#G");
}

constexpr MazeCase refused_mazes[] = {
    {"Size: 3 x 4\nS.#.\n...G\n", "", "1:1: this line promises more rows than the 2"},
    {"rows=3\ncols=4\nS.#.\n...G\n", "", "1:1: this line promises more rows than the 2"},
    {"   0  1  2  ...  28  29\n0  0  1  0  ...   0   0\n1  0  1  0  ...   1   0\n", "--wall 1", "printed with ..."},
    {"Find a path from (0,0) to (0,5).\n0 0 1 0 0 0\n0 0 0 0 1 0\n", "--wall 1", "text outside it is not read"},
    {"S..#.\n.#…\n….G\n", "", "2:3: the rows differ in length, and this … is one character"},
    {"[‘S’, ‘.’, ‘.’],\n[‘#’, ‘.’, ‘G’],\n", "", "curly quotes"},
    {"-1,12,-1\n-1,-1,-1\n", "", "--floor=-1 --wall 12 if"},
    {"<table>\n<tr><td>S</td><td>G</td></tr>\n</table>\n", "", "an HTML table"},
    {"<map orientation=\"orthogonal\" tilewidth=\"8\">\n<data encoding=\"csv\">\n0,2,\n0,0,", "--wall 2",
     "2:1: this layer is never closed"},
    {"", "", "is empty"},
    {"Nothing here but words.\n", "", "there is no maze"},
    {"def solve(maze):\n    return search(maze)\n", "", "code is not run"},
    {"m = Maze(\n  row(0,1,0),\n  row(0,0,0)\n);\n", "", "there is no maze"},
    {"   1.0e+03 *\n\n 0 1.2000\n 1.2000 0\n", "", "writematrix"},
    {"north: 2\nsouth: 0\neast: 2\nwest: 0\nrows: 2\ncols: 2\n1 2\n3 4\n", "", "is a GRASS grid"},
    {"DSAA\n2 2\n0 1\n0 1\n1 4\n1 2\n3 4\n", "", "is a Surfer grid"},
    {"S....\n..o..\n....G\n", "", "2:3: unknown symbol 'o'"},
    {"..,..\nS.#.G\n..#..\n", "", "1:3: unknown symbol ','"},
    {"..o.\nS.#.G\n..#..\n", "", "1:5: this row has 4 squares"},
    {"S.#.G\n..#..\n.foo..\n", "", "3:6: this row has 6 squares"},
    {"..#.. the top\nS.#.G\n..#..\n", "", "1:6: this row has 13 squares"},
    {"S..\n ..\n..G\n", "", "2:1: a blank"},
    {"S.\x1b\n..G\n", "", "1:3: '\\x1b' is not a printable symbol"},
    {"S.\xB7\n..G\n", "", "UTF-8"},
    {"S.#\n..G\n\nS.#\n..G\n", "", "4:1: a second maze"},
    {"S.#\n..G\nThe next one\n..#\n...\n", "", "3:1: this line has words in it"},
    {"####\n#A #\n# B#\n\n####\n#  #\n", "", "5:1: a second maze"},
    {"a = ['S.#', '..G']\nb = ['S..', '..G']\n", "", "2:7: a second maze"},
    {"S.S\n..G\n", "", "1:3: a second start"},
    {"S..\n...\n", "", "has no goal"},
    {"3 9\nS.#\n..G\n", "", "1:1: this is neither a row nor the size"},
    {"2 4\n1 1\nS.#.\n..G.\n", "", "2:1: these numbers are not a row"},
    {"S.#.\n..G.\n\n2 2\n", "", "4:1: these numbers are not a row"},
    {"S,.,#\n.,G\n.,.,.\n", "", "2:4: this row has 2 squares"},
    {"S,.,#\n.,..,G\n", "--wall #", "2:3: '..' is neither one symbol"},
    {"g = [\n\"S.#\",\n\"...\",\n\"..G,\n]\n", "", "4:1: the list of rows breaks off"},
    {"grid = [[0, 0, 1], [1, 0, 0]]\nstart = (0, 1)\n", "--wall 1", "2:1: the maze marks no start or goal"},
    {"S.#\n..G\n", "--goal x", "neither a square nor a symbol"},
    {"+-+-+\n|S  |\n+ + +\n|  G|\n+---+\n", "", "5:3: a post is missing"},
    {"+--+--+\n|S|   |\n+  +  +\n|   G |\n+--+--+\n", "", "2:2: this wall is not in line"},
    {"9513\nC556\n", "--from hex", "2:3: this cell and the one above it disagree"},
    {"BB\nC6\n\n0,0\n2,0\n", "", "5:1: this is off the maze"},
    {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(2, 2)\",0,0,0,0\n", "", "lists only 2 cells"},
    {"cell,E,W,N,S\n\"(99999, 99999)\",0,0,0,0\n", "", "past the limit"},
    {"S . . # .\n . # . . .\n. . # . .\n . . . # G\n", "", "2:2: this looks like a map of hexagons"},
    {"  S . .\n . # . .\n. . # . .\n . . . G\n", "", "hexagons"},
    {"S,,.,,#,\n,.,,.,,.\n.,,#,,G,\n", "", "hexagons"},
    {" / \\ / \\\n| S | . |\n \\ / \\ / \\\n  | . | G |\n   \\ / \\ /\n", "", "hexagons"},
    {"A hexagonal board\nS.#\n..G\n", "", "1:3: this looks like a map of hexagons"},
    {"type hex\nheight 1\nwidth 2\nmap\n..\n", "", "hexagons"},
    {"#,#,#,#\n#,S,,#\n#,,G,#\n#,#", "", "4:4: this row has 2 squares"},
    {"Level;;\n;;\nS;;#\n;;G\n", "", "2:1: this empty row may be part of the maze"},
    {"grid = [['S', '.'], ['.'] * 2, ['.', 'G']]\n", "", "the list of rows breaks off"},
    {"<map orientation=\"hexagonal\" tilewidth=\"8\">\n<data encoding=\"csv\">\n1,2,\n1,1\n</data>\n", "", "hexagons"},
    {"{\"layers\": [{\"data\": [1, 2, 1, 1]}], \"orientation\": \"orthogonal\", \"tilewidth\": 8}", "", "Export As"},
    {"0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 0 0 0 1\n0 3 1 0 0 1\n1 0 0 1 1 0\n1 1 0 1 0 0\n1 2 0 1 0 0\n1 3 1 1 0 0\n", "",
     "--start=-1,0 --goal 1,0"},
    {"1 2 7\n2 3 1\n", "", "--from grid"},
    {"x,y,z,w\n1,2,1,1\n3,1,1,2\n", "", "--labels columns"},
    {"grid = [[0,0,0],[0,0,1]]\ngrid[0][1] = 1\n", "--wall 1", "2:1: this code changes the maze"},
    {"0,0,0\n,,\n0,0,0\n", "--floor 0", "an empty line cuts the maze in two"},
    {"S,.,#,top\n.,.,G,seen\n", "", "1:7: the last column has words"},
    {"0,1,0\n0,0,0\n\n0,1,0\n0,0,0\n", "--wall 1", "4:1: a second maze"},

    {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n", "", "cut short"},
    {" - - -\n|S|. F|\n     -\n|.|. .|\n", "", "4:1: the drawing has no wall below"},
};

constexpr MazeCase asked_mazes[] = {
    {"S,1,,G\n1,,,1\n1,1,1,1\n", "--floor 1", "--wall ' ' if"},
    {"*****\nS..#.\n.#..G\n*****\n", "", "--wall '#*' if"},
    {"S.X.\n.x..\nXX.G\n", "--wall X", "--wall x if x is the wall"},
    {"3 S . .\n2 # # .\n1 G . .\n", "", "--labels rows if"},
    {"0,2,0,0\n0,1,1,0\n0,0,2,0\n", "", "--wall 1,2 if"},
    {"#####\n#D F#\n#  S#\n#####\n", "", "those are the ends, not D"},
    {"1 = path, 0 = wall\n1 1 1 1 1\n1 S 0 G 1\n1 1 1 1 1\n", "", "--wall 0 if the line is right\nor --wall 1 if"},
    {"S~G\n.#.\nWater (~) costs 5 to enter.\n", "", "3:1: this line says that ~ costs 5"},
    {"Walls are 9.\nS191\n111G\n", "", "--wall 9 if the line is right\nor --cost '9=9' if"},
    {"Start at row 1, column 0 and finish at row 0, column 2\n.#.\n...\n", "", "--start 1,0 --goal 0,2 if"},
    {"~ = water (impassable)\nS~G\n.#.\n", "", "1:1: this line gives ~ another meaning"},
    {"S~G\n.#.\n~ = water (cost 5)\n", "", "--cost '~=5' if the line is right"},
    {"m = [[0,1,0],[0,0,0]]\nsx, sy = 0, 0\ngx, gy = 2, 0\n", "--wall 1", "--start 0,0 --goal 0,2 if"},
    {"S: 1 0\nG: 0 5\n..#...\n......\n", "", "--start 1,0 --goal 0,5 if"},
    {"Go from the top left to the top right.\n.#.\n...\n", "", "text outside it is not read"},
    {"1110\n1011\n1010\n1012\n", "--wall 0", "add --goal 2 if"},
    {"S.X.G\n..X..\n", "--wall x", "--wall names 'x', which the maze lacks"},
    {"S.X.G\n..#..\n", "--wall #Z", "--wall '#X' if X is the wall"},
    {"type octile\nheight 2\nwidth 3\nmap\n.T.\n@x.\n", "", "6:2: unknown symbol 'x'"},
    {"from,north,south,east\n1,,2,\n2,1,,7\n3,4,,1\n", "--wall 9 --start 0,0 --goal 2,0",
     "this table names its columns"},
    {"SgwgG\nggwgg\nmoats\n", "--wall w", "'moats' could be a row or a word"},
    {"S..#\n..#.\nabcG\n", "--wall #", "'abcG' could be a row or a word"},

    {"1 0 2 2\n2 0 1 2\n", "--from grid", "--cost '0=0' if 0 is free"},
    {"D513\n9102\n", "--start 0,0 --goal 1,1", "cut short"},
    {"+-+-+-+-+\n|S|    G|\n+ +-+ + +\n", "", "3:1: the last row is open below"},
    {"....\n.##.\n....\nEntrance: 0,1\nExit: 2,1\n", "--from grid", "--start 0,1 --goal 2,1 if"},
    {"maze = [[0,0,0],[0,1,0]]\ninicio = (0,1)\nfin = (1,2)\n", "--wall 1", "--start 0,1 --goal 1,2 if"},
    {"wall,wall,wall\nstart,floor,goal\nwall,wall,wall\n", "", "can't tell what the symbols mean"},
    {"000\n000\n", "--wall 1", "say --floor 0 if"},
    {"S.#.G\n..#..\n", "--wall X", "say --wall '#' if"},
    {"SgwgG\nggwgg\ngrass\n", "--wall w", "3:1: 'grass' could be a row or a word"},
    {"0,1,2\n0,1,0\n0,1,0\n0,0,0\n", "--wall 1", "--labels columns"},
    {"1,3,4,2\n2,9,1,1\n3,1,7,2\n4,2,2,8\n", "--from grid", "--labels rows"},
    {"C _ B _ _\n_ _ B F _\n_ A _ B _\n_ _ _ _ S\n", "--wall B", "these symbols stand alone: A C"},
    {"M..#\n#.C.\n", "--wall #", "--start M --goal C"},
    {"0200\n1030\n", "--wall 1", "--start 2 --goal 3"},
    {"11111\n1PN01\n1C0E1\n11111\n", "", "unknown symbol 'N'"},
    {"#####\n#A  #\n#  B#\n##", "", "4:3: the last row stops short"},
    {"S***G\n#####\ncost: 10\n", "", "1:2: * may be a route that hides"},
    {"S***G\n#####\ncost: 10\n", "--wall #", "* may be a route that hides"},
    {"S**G\n.~~.\n", "", "--floor '*'"},
    {"1 5 0 2\n3 4 0 7\n", "--from grid", "--cost '0=0'"},
    {"S 5 -1 2\n3 4 -1 G\n", "--from grid", "--wall=-1"},
    {"Sabq\nabcr\naccs\nxyzE\n", "", "--max-climb 1"},
    {"S.>.\n#v#G\n", "", "--one-way 'v=d' --one-way '>=r'"},
    {"-----\n|S|G|\n| - |\n|   |\n-----\n", "", "--wall"},
    {"┌─┬─┐\n│S│G│\n│ ╵ │\n│   │\n└───┘\n", "", "--from drawing"},
    {"001\n100\n", "", "--wall 0 if 0 is the wall\nor --wall 1 if 1 is the wall"},
    {"2001\n1003\n", "", "--wall 1 --start 2 --goal 3"},
    {"S.X\nXXG\n", "", "--wall X if X is the wall"},
    {"*****\n*S*G*\n*...*\n*****\n", "", "--wall '*'"},
    {"  *  \nS * *\n   **E\n", "", "add --wall '*'"},
    {"**#*\n*--*\n*$**\n", "", "--wall=- --start '#' --goal '$'"},
    {"A.B.\n.BB.\n", "", "--wall B"},
    {"#%#\nS.G\n", "", "--wall '#%'"},
    {"11111\n1S1G1\n1...1\n11111\n", "", "add --wall 1 if 1 is the wall"},
    {"11111\n1S1G1\n1..W1\n11111\n", "", "or --wall 1W"},
    {"1111111\nA000001\n1000001\n1000001\n1000001\n100000B\n1111111\n", "", "add --wall 1 if"},
    {"#+#C\nM+++\n", "", "--wall '#' --start M --goal C if # is the wall\nor --wall + "},
    {"4x4* 12\n*1**\n*  *\n*  *\n**2*\n", "", "add --wall '*' --start 1 --goal 2"},
    {"s--x\n-x-e\n", "", "add --wall x if"},
    {"+---+\n|S.G|\n+---+\n", "", "add --wall"},
    {"3 4\n0 0\n0 0 1 0\n0 0 0 0\n1 0 0 0\n", "--wall 1", "if the line gives an end"},
    {"####\n#..#\n####\n", "", "--start 1,1 --goal 1,2"},
    {"#####\n#\n# # #\n#\n#####\n", "", "marks no start or goal"},

    {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n", "", "--start=-1,-1 --goal 0,0"},
};

TEST(MazeReading, NamesThePlaceTheCauseAndTheFix) {
    for (const std::span<const MazeCase> cases :
         {std::span<const MazeCase>(refused_mazes), std::span<const MazeCase>(asked_mazes)}) {
        for (const MazeCase& test : cases) {
            const std::string message = maze_read_from(test.text, test.flags);
            EXPECT_NE(message.find(test.expected), std::string::npos) << test.text << "gave " << message;
        }
    }
}

TEST(MazeReading, AnnouncesEveryReadingButTheNativeOne) {
    constexpr MazeCase announced[] = {
        {"SG~G\n2592\n", "", ""},
        {"  S.#\r\n  ..G \r\n", "--goal 1,0", ""},
        {"##B#\nA  #\n####\n", "", "read as CS50: # wall, blank floor, A start, B goal"},
        {"S;.;#\n.;.;G\n", "", "read as a grid: # wall, . floor, S start, G goal; rows split by semicolons"},
        {"191\n231\n", "", "read as a grid: no walls, numbers as costs, start 0,0, goal 1,2 (corners)"},
        {"{\"maze\": [\"S.G\"]}\n", "", "read as a grid: no walls, . floor, S start, G goal; rows from a list literal"},
        {",,,\n,S,.,G\n", "",
         "read as a grid: no walls, . floor, S start, G goal; rows split by commas; its empty margin is left out, so "
         "0,0 is the table's 1,1"},
        {"My maze\nS.G\n", "", "skipped line 1, which is not a row of the maze"},
        {"S*G\n", "", "* is the mark of an earlier search, and is read as floor"},
    };
    for (const MazeCase& test : announced) {
        EXPECT_EQ(joined(read_problem(std::string(test.text), maze_options(test.flags)).notes, "\n"), test.expected);
    }
}

TEST(MazeReading, ADrawingMayHaveDoubleStrokesOrLabels) {
    const std::string drawn = maze_drawn_from("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n");
    EXPECT_EQ(maze_drawn_from("+==+==+\n|S |G |\n+  +  +\n|     |\n+==+==+\n"), drawn);
    EXPECT_EQ(maze_drawn_from("    0  1\n  +--+--+\n0 |S |G |\n  +  +  +\n1 |     |\n  +--+--+\n"), drawn);
}

TEST(MazeReading, WallCodesMayBeNumbersInATable) {
    const std::string_view flags = "--from hex --start 0,0 --goal 2,2";
    const std::string drawn = maze_drawn_from("D53\n956\nC57\n", flags);
    EXPECT_EQ(maze_drawn_from("13,5,3\n9,5,6\n12,5,7\n", flags), drawn);
    EXPECT_EQ(maze_drawn_from("{0x0D, 0x05, 0x03},\n{0x09, 0x05, 0x06},\n{0x0C, 0x05, 0x07}\n", flags), drawn);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "--from hex if", maze_read_from("13,5,3\n9,5,6\n12,5,7\n"));
}

TEST(MazeReading, DemandsOnlyTheEndsThatAreNeeded) {
    ReadOptions options;
    options.ends_needed = EndsNeeded::start;
    EXPECT_EQ(read_problem("#S.\n...\n", options).problem.start, 1U);
    EXPECT_THROW(read_problem("#..\n..G\n", options), Error);
    options.ends_needed = EndsNeeded::none;
    EXPECT_EQ(read_problem("#..\n..G\n", options).problem.goals, std::vector<Vertex>{5});
    EXPECT_EQ(read_problem("...\n...\n", options).problem.start, no_vertex);
}

TEST(MazeReading, DrawsTheRouteInTheUsersOwnSymbols) {
    constexpr MazeCase drawn[] = {
        {"##B#\nA  #\n", "", "##B#\nA**#\n"},
        {"%%%%%\n%P .%\n%%%%%\n", "--start 1,2", "%%%%%\n% P.%\n%%%%%\n"},
        {"S..G\n", "--start 0,1", ".S*G\n"},
        {"S**\n..G\n", "--goal 1,0", "S..\nG..\n"},
        {"s**e\nxxxx\n", "--wall x", "s++e\nxxxx\n"},
        {"o  x\n||||\n", "--wall | --start o --goal x", "o**x\n||||\n"},
        {"0, 0, 0\n1, 1, 0\n", "--wall 1", "S, *, *\n1, 1, G\n"},
        {"S 10 1 1\n1 20 9 G\n", "", "S  *  *  * \n1  20 9  G \n"},
        {"🚩⬜🧱\n🧱⬜🏁\n", "", "🚩* 🧱\n🧱* 🏁\n"},
        {"o--o--o\n| S| G|\no  o  o\n|     |\no--o--o\n", "", "o--o--o\n| S| G|\no  o  o\n| *  *|\no--o--o\n"},
        {"BB\nC6\n\n0,0\n1,0\n", "", "+---+---+\n| S | G |\n+   +   +\n| *   * |\n+---+---+\n"},
    };
    for (const MazeCase& test : drawn) EXPECT_EQ(maze_drawn_from(test.text, test.flags), test.expected);
}

/// Each line of a question's fix, pasted, must give a maze.
TEST(MazeReading, EveryOfferSettlesItsQuestion) {
    int offers = 0;
    for (const MazeCase& test : asked_mazes) {
        const std::string message = maze_read_from(test.text, test.flags);
        const bool replaces = message.find("in place of") != std::string::npos;
        for (const std::string_view line : split(message, '\n')) {
            if (line.find(" --") >= line.find(" if ") || line.find(" if ") >= line.size()) continue;
            const std::string flags = std::string(replaces ? "" : test.flags) +
                                      std::string(line.substr(line.find(" --"), line.find(" if ") - line.find(" --")));
            EXPECT_NO_THROW(read_problem(std::string(test.text), maze_options(flags))) << test.text << flags;
            ++offers;
        }
    }
    EXPECT_GT(offers, std::ssize(asked_mazes));
}

}  // namespace
}  // namespace astar
