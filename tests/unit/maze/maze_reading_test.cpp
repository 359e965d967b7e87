#include <gtest/gtest.h>

#include <random>

#include "astar/read/read.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/maze_text.hpp"
#include "astar/write/text/native_text.hpp"

namespace astar {
namespace {

struct MazeCase {
    std::string_view text;
    /// Flags and their values, with blanks between.
    std::string_view flags;
    std::string_view expected;
};

ReadOptions maze_options(std::string_view flags) {
    ReadOptions options;
    while (!flags.empty()) {
        const std::string_view flag = take_word(flags);
        const std::string value(take_word(flags));
        if (flag == "--wall") options.wall = value;
        if (flag == "--floor") options.floor = value;
        if (flag == "--start") options.start = value;
        if (flag == "--goal") options.goals.push_back(value);
        if (flag == "--from") options.from = value;
        if (flag == "--cost") options.costs.push_back({value.substr(0, 1), *Decimal::parse(value.substr(2))});
    }
    return options;
}

/// The maze as native rows between slashes, or the error with its place and its fix.
std::string maze_read_from(std::string_view text, std::string_view flags = "") {
    try {
        const Reading reading = read_problem(std::string(text), maze_options(flags));
        std::string rows = written_by([&](Sink& out) { write_native(out, reading.problem); });
        rows.pop_back();
        std::replace(rows.begin(), rows.end(), '\n', '/');
        return rows;
    } catch (const Error& error) {
        const Spot spot = error.spot().value_or(Spot{"", 0, 0, ""});
        return formatted("{}:{}: {}\n{}", spot.line, spot.column, error.what(), error.fix());
    }
}

std::string maze_drawn_from(std::string_view text, std::string_view flags = "", Style style = Style::plain) {
    const Reading reading = read_problem(std::string(text), maze_options(flags));
    const Solution solution = solve(reading.problem);
    return written_by(
        [&](Sink& out) { write_maze(out, reading.problem, reading.layout, {style}, solution.chosen.route); });
}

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
    {"S*#\n.*G\npath: (0,0) (0,1)\ncost: 3\nA* expanded: 4\nDijkstra expanded: 5\n", "", "S.#/..G"},
    {"S*#\no*G\ncost: 3\nA* expanded: 4\n", "", "S.#/..G"},
    {"S**\n..G\n", "", "S../..G"},
    {"S.#\n\n...\n\n..G\n", "", "S.#/.../..G"},
    {"S.#\r..G\r", "", "S.#/..G"},
    {"S.#\n..G\n", "--start 1,0 --goal S", "G.#/S.."},
    {"S.S\n..G\n", "--start 0,2", "..S/..G"},
    {"S.w\n..G\n", "--cost w=5", "S.5/..G"},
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
    {"|⦿|*|░|\n| |~|◆|\n| | | |\n", "", "S.#/.~G/..."},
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
    EXPECT_NE(maze_read_from("S\0.\0G\0"sv).find("neither UTF-8 text"), std::string::npos);
}

constexpr MazeCase refused_mazes[] = {
    {"", "", "is empty"},
    {"Nothing here but words.\n", "", "there is no maze"},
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
    {",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n", "--wall 1", "numbers the columns"},
    {"g = [\n\"S.#\",\n\"...\",\n\"..G,\n]\n", "", "4:1: the list of rows breaks off"},
    {"grid = [[0, 0, 1], [1, 0, 0]]\nstart = (0, 1)\n", "--wall 1", "2:1: the maze marks no start or goal"},
    {"S.#\n..G\n", "--goal x", "neither a square nor a symbol"},
    {"+-+-+\n|S  |\n+ + +\n|  G|\n+---+\n", "", "5:3: a post is missing"},
    {"+--+--+\n|S|   |\n+  +  +\n|   G |\n+--+--+\n", "", "2:2: this wall is not in line"},
    {"9513\nC556\n", "--from hex", "2:3: this cell and the one above it disagree"},
    {"BB\nC6\n\n0,0\n2,0\n", "", "5:1: this is off the maze"},
    {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(2, 2)\",0,0,0,0\n", "", "lacks the cell (1, 2)"},
    {"cell,E,W,N,S\n\"(99999, 99999)\",0,0,0,0\n", "", "past the limit"},
    // Questions.
    {"001\n100\n", "", "--wall 0 if 0 is the wall\nor --wall 1 if 1 is the wall"},
    {"2001\n1003\n", "", "--wall 1 --start 2 --goal 3"},
    {"S.X\nXXG\n", "", "--wall X if X is the wall"},
    {"*****\n*S*G*\n*...*\n*****\n", "", "--wall '*'"},
    {"  *  \nS * *\n   **E\n", "", "add --wall '*'"},
    {"**#*\n*--*\n*$**\n", "", "--wall=- --start '#' --goal '$'"},
    {"A.B.\n.BB.\n", "", "--wall B"},
    {"#%#\nS.G\n", "", "--wall '#%'"},
    {"11111\n1S1G1\n1...1\n11111\n", "", "add --wall 1 if 1 is the wall"},
    {"11111\n1S1G1\n1..W1\n11111\n", "", "add --wall 1 if 1 is the wall\nor --wall 1W"},
    {"1111111\nA000001\n1000001\n1000001\n1000001\n100000B\n1111111\n", "", "add --wall 1 if"},
    {"#+#C\nM+++\n", "", "--wall '#' --start M --goal C if # is the wall\nor --wall + "},
    {"4x4* 12\n*1**\n*  *\n*  *\n**2*\n", "", "add --wall '*' --start 1 --goal 2"},
    {"s--x\n-x-e\n", "", "add --wall x if"},
    {"+---+\n|S.G|\n+---+\n", "", "add --wall"},
    {"3 4\n0 0\n0 0 1 0\n0 0 0 0\n1 0 0 0\n", "--wall 1", "if the line gives an end"},
    {"####\n#..#\n####\n", "", "--start 1,1 --goal 1,2"},
    {"#####\n#\n# # #\n#\n#####\n", "", "marks no start or goal"},
    {"1 2 7\n2 3 1\n", "", "--from grid"},
    {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n", "", "--start=-1,-1 --goal 0,0"},
};

TEST(MazeReading, NamesThePlaceTheCauseAndTheFix) {
    for (const MazeCase& test : refused_mazes) {
        const std::string message = maze_read_from(test.text, test.flags);
        EXPECT_NE(message.find(test.expected), std::string::npos) << test.text << "gave " << message;
    }
}

TEST(MazeReading, AnnouncesEveryReadingButTheNativeOne) {
    constexpr MazeCase announced[] = {
        {"SG~G\n2592\n", "", ""},
        {"  S.#\r\n  ..G \r\n", "--goal 1,0", ""},
        {"##B#\nA  #\n####\n", "", "read as CS50: # wall, blank floor, A start, B goal"},
        {"S;.;#\n.;.;G\n", "", "read as a grid: # wall, . floor, S start, G goal; rows split by semicolons"},
        {"191\n231\n", "", "read as a grid: no walls, numbers as costs, start 0,0, goal 1,2 (corners)"},
        {"My maze\nS.G\n", "", "skipped line 1, which is not a row of the maze"},
        {"S*G\n", "", "warning: * was drawn by an earlier search and is read as floor; what lay under it is unknown"},
    };
    for (const MazeCase& test : announced) {
        EXPECT_EQ(joined(read_problem(std::string(test.text), maze_options(test.flags)).notes, "\n"), test.expected);
    }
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

/// The same random maze in several dialects, and the program's own drawing of each, all read alike.
TEST(MazeReading, DialectsOfARandomMazeAgree) {
    struct Dialect {
        std::array<std::string_view, 4> symbols;
        std::string_view separator;
    };
    constexpr Dialect dialects[] = {{{"#", " ", "A", "B"}, ""},   {{"%", " ", "P", "."}, ""},
                                    {{"█", "·", "s", "e"}, ""},   {{"#", ".", "S", "G"}, "\t"},
                                    {{"1", "0", "S", "F"}, ", "}, {{"#", "-", "S", "E"}, " "},
                                    {{"🧱", "⬜", "🚩", "🏁"}, ""}};
    std::mt19937_64 random(5);
    for (int round = 0; round < 100; ++round) {
        const std::size_t rows = 6 + random() % 6;
        const std::size_t cols = 5 + random() % 6;
        const auto spelt = [&, seed = random()](const Dialect& dialect) {
            std::mt19937_64 walls(seed);
            std::string text;
            for (std::size_t at = 0; at < rows * cols; ++at) {
                const bool is_border = at < cols || at >= (rows - 1) * cols || (at + 1) % cols < 2;
                const std::size_t kind = is_border || (walls() % 4 == 0 && at != cols + 2) ? 0 : 1;
                text += dialect.symbols[at == cols + 1 ? 2 : at == (rows - 1) * cols - 2 ? 3 : kind];
                text += (at + 1) % cols == 0 ? "\n" : dialect.separator;
            }
            return text;
        };
        const std::string native = maze_read_from(spelt({{"#", ".", "S", "G"}, ""}));
        for (const Dialect& dialect : dialects) {
            const std::string text = spelt(dialect);
            ASSERT_EQ(maze_read_from(text), native) << text;
            const std::string solved = maze_drawn_from(text) + "cost: 1\n";
            ASSERT_EQ(maze_read_from(solved), native) << solved;
            ASSERT_EQ(maze_read_from(maze_drawn_from(text, "", Style::boxed)), native) << text;
        }
    }
}

}  // namespace
}  // namespace astar
