#include "terminal/editor.hpp"

#include <gtest/gtest.h>

#include <map>

#include "astar/generate/dice.hpp"
#include "astar/read/read.hpp"
#include "screen_text.hpp"

namespace astar::terminal {
namespace {

using namespace std::chrono_literals;

/// An editor on a disk in memory, where the maze is `own.txt` and `full.txt` can't be written.
struct EditorRig {
    std::map<std::string, std::string> files{{"own.txt", "old"}, {"other.txt", "precious"}};
    Editor editor;

    explicit EditorRig(const std::string& maze = small_room, const Rules& rules = {}) : EditorRig(Draft(maze), rules) {}
    EditorRig(Draft draft, const Rules& rules)
        : editor(std::move(draft), rules, {.solvable = true}, Pace(10),
                 {"own.txt", true, [this](const std::string& path) { return files.contains(path); },
                  [this](const std::string& path, const std::string& text) {
                      if (path == "full.txt") throw Error("the disk is full");
                      files[path] = text;
                  }}) {
        screen();
    }

    std::string screen() { return screen_of(editor); }
    std::string maze() const { return editor.draft().text(); }

    /// `^ v < >` are the arrows; `\n`, `\b`, `\033` and `\003` are Enter, Backspace, Escape and Ctrl-C.
    EditorRig& type(std::string_view keys) {
        const std::map<char, Input> named{{'^', Input::up},        {'v', Input::down},        {'<', Input::left},
                                          {'>', Input::right},     {'\n', Input::enter},      {'\b', Input::backspace},
                                          {'\033', Input::escape}, {'\003', Input::interrupt}};
        for (const char key : keys)
            editor.handle(named.contains(key) ? Event{named.at(key)} : Event{Input::character, key});
        return *this;
    }

    /// Over squares of the window, from the first to the last.
    EditorRig& drag(const std::vector<Square>& squares, Input button = Input::press) {
        for (const Square at : squares)
            editor.handle({std::exchange(button, Input::drag), 0, {at.row + 1, 2 * at.col}});
        editor.handle({Input::release});
        return *this;
    }
};

TEST(Editor, KeysEditTheMaze) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {">w>r>7", "S#~7.\n..~..\n....G\n"},
        {">ww>>v<e", "S....\n.....\n....G\n"},
        {"w\tw", small_room},
        {"<^vvvvS>G", ".....\n..~..\nSG...\n"},
        {">wS", "S#...\n..~..\n....G\n"},
        {"\tS", small_room},
        {">\nvv\n>", "S#...\n.#~..\n.#..G\n"},
        {"b>\n>>\n", "S~~~.\n..~..\n....G\n"},
        {"\nv>>>\n", ".....\n..~S.\n....G\n"},
        {">\nvv\n>wu", "S#...\n.#~..\n.#..G\n"},
        {">\nvv\n>wuuu", small_room},
        {">w>wuuU", "S#...\n..~..\n....G\n"},
        {">wu>rU", "S.~..\n..~..\n....G\n"},
        {"mkuu", small_room},
    };
    for (const auto& [keys, maze] : cases) EXPECT_EQ(EditorRig().type(keys).maze(), maze) << keys;
}

TEST(Editor, TheMouseDrawsErasesAndMovesTheEnds) {
    EXPECT_EQ(EditorRig().drag({{2, 0}, {0, 4}}).maze(), "S..##\n.###.\n##..G\n");
    EXPECT_EQ(EditorRig().drag({{0, 1}, {40, 1}}).drag({{1, 1}, {1, 2}}).maze(), "S#...\n.....\n.#..G\n");
    EXPECT_EQ(EditorRig().drag({{1, 0}, {1, 4}}, Input::right_press).maze(), "S....\n.....\n....G\n");
    EXPECT_EQ(EditorRig().drag({{2, 4}, {1, 2}, {0, 2}}).maze(), "S.G..\n..~..\n.....\n");
    EXPECT_EQ(EditorRig().drag({{0, 3}}).drag({{0, 0}, {0, 3}}).maze(), "..S#.\n..~..\n....G\n");
    EXPECT_EQ(EditorRig().drag({{9, 9}, {0, 1}}).maze(), small_room);
    EXPECT_EQ(EditorRig().type("z").drag({{0, 1}, {0, 3}}).maze(), small_room);
}

TEST(Editor, CountsFollowEditsAndRules) {
    EditorRig rig;
    EXPECT_TRUE(has_text(rig.screen(), "cost: 6  A* expanded: 7  Dijkstra expanded: 15"));
    EXPECT_TRUE(has_text(rig.type("d").screen(), "A*, octile, 8 moves"));
    EXPECT_TRUE(has_text(rig.screen(), "cost: 4.828427 "));
    EXPECT_TRUE(has_text(rig.type("dhhhh").screen(), "cost: 6  A* expanded: 15"));
    EXPECT_TRUE(has_text(rig.type("aa").screen(), "BFS expanded: 15"));
    EXPECT_TRUE(has_text(rig.drag({{0, 1}, {2, 1}}).screen(), "cost: none  BFS expanded: 3"));
    EXPECT_TRUE(has_text(rig.type("u").screen(), "cost: 6 "));
}

TEST(Editor, StepsEitherWayAndShowsTheNumbersUnderTheCursor) {
    EditorRig rig;
    EXPECT_TRUE(has_text(rig.type("P>").screen(), "(0,1) floor, not reached"));
    EXPECT_TRUE(has_text(rig.type("nnn").screen(), "(0,2) floor, closed  g=2  h=4  f=6"));
    EXPECT_TRUE(has_text(rig.type("v").screen(), "(1,2) rough, open  g=5  h=3  f=8"));
    EXPECT_TRUE(has_text(rig.screen(), "\nS * @ + .\n+ + []. .\n. . . . G\n"));
    EXPECT_TRUE(has_text(rig.type("p").screen(), "step 2/7 paused"));
    rig.type(" ").editor.advance(350ms);
    EXPECT_TRUE(has_text(rig.screen(), "step 5/7 running"));
    rig.type(" ").editor.advance(1s);
    EXPECT_TRUE(has_text(rig.screen(), "step 5/7 paused"));
    rig.type(" ").editor.advance(1s);
    EXPECT_FALSE(rig.editor.is_running());
    EXPECT_TRUE(has_text(rig.type("n").screen(), "step 1/7 paused"));
}

TEST(Editor, ScrollsOverALargeMazeAndDrawsWhereTheMouseIs) {
    EditorRig rig(generate_maze({.rows = 100, .cols = 100, .blocked = {}}));
    EXPECT_TRUE(has_text(rig.type("\t").screen(), "(99,99) goal"));
    EXPECT_TRUE(has_text(rig.drag({{0, 0}}).screen(), "(81,60) wall"));
    rig.editor.handle({Input::page_up});
    rig.editor.handle({Input::page_left});
    EXPECT_TRUE(has_text(rig.drag({{1, 1}}).screen(), "(63,21) wall"));
}

TEST(Editor, AsksBeforeDroppingEditsOrReplacingAnotherFile) {
    struct SaveCase {
        std::string keys;
        bool is_over;
        /// The one file that should hold the edited maze.
        std::string saved;
    };
    const std::vector<SaveCase> cases{
        {"uq", true, ""},
        {"q", false, ""},
        {"q\033", false, ""},
        {"qn", true, ""},
        {"qy\n", true, "own.txt"},
        {"qyfull.txt\n", false, ""},
        {"\003", false, ""},
        {"\003\003", true, ""},
        {"s\n", false, "own.txt"},
        {"s\nq", true, "own.txt"},
        {"s\nuq", false, "own.txt"},
        {"s\033q", false, ""},
        {"s\b\b\bmaze\n", false, "own.maze"},
        {"sné\bew\n", false, "new"},
        {"sother.txt\n", false, ""},
        {"sother.txt\nn2\n", false, "other.txt2"},
        {"sother.txt\ny", false, "other.txt"},
    };
    for (const SaveCase& test : cases) {
        EditorRig rig;
        auto expected = rig.files;
        if (!test.saved.empty()) expected[test.saved] = "S#...\n..~..\n....G\n";
        EXPECT_EQ(rig.type(">w" + test.keys).editor.is_over(), test.is_over) << test.keys;
        EXPECT_EQ(rig.files, expected) << test.keys;
    }
    EXPECT_TRUE(has_text(EditorRig().type("sfull.txt\n").screen(), "Not saved: the disk is full"));
}

TEST(Editor, SuppliesMissingEnds) {
    EXPECT_EQ(Draft("#.#\n#..\n###\n").text(), "#S#\n#.G\n###\n");
    EXPECT_EQ(Draft("G##\n").text(), "GS#\n");
    EXPECT_THROW(Draft(".\n"), Error);
}

TEST(Editor, AnyInputOnAnyScreenLeavesAMazeThatUndoRestores) {
    constexpr std::string_view keys = "wre5SGbuUmkaAhdtog[] nNpP+-z?\t";
    Dice dice(4);
    for (int round = 0; round < 20; round += 2) {
        const std::string maze = generate_maze({.rows = 2 + round, .cols = 30 - round, .goals = {{1, 1}, {1, 5}}});
        EditorRig rig(maze, {.max_expanded = 150});
        for (int turn = 0; turn < 200; ++turn) {
            const auto input = static_cast<Input>(dice.below(static_cast<int>(Input::wheel_down) + 1));
            if (input != Input::interrupt) rig.editor.handle({input, 0, {dice.below(30) - 1, dice.below(90) - 1}});
            rig.type(keys.substr(dice.below(keys.size()), 1));
            if (turn % 4 == 0) screen_of(rig.editor, {1 + dice.below(30), 1 + dice.below(90), turn % 8 == 0});
        }
        EXPECT_EQ(read_problem(rig.maze()).problem.goals.size(), 2U);
        EXPECT_EQ(rig.type(std::string(500, 'u')).maze(), maze);
    }
}

TEST(Editor, ATreeSearchThatGivesUpCanStillBeSteppedRoundItsLoop) {
    EditorRig rig("S.#G\n", {.algorithm = Algorithm::dfs, .tree = true, .max_expanded = 9});
    EXPECT_TRUE(has_text(rig.screen(), "DFS stopped at --max-expanded 9"));
    const std::string screen = rig.type("nnnn").screen();
    EXPECT_TRUE(has_text(screen, "step 4/9"));
    EXPECT_TRUE(has_text(screen, "g=3"));
}

TEST(Editor, OffersEveryAlgorithmAndConvention) {
    EditorRig rig;
    for (const AlgorithmFacts& facts : all_algorithms()) {
        EXPECT_TRUE(has_text(rig.screen(), formatted("  {} expanded: ", facts.label)));
        rig.type("a");
    }
    EXPECT_TRUE(has_text(rig.type("AAA").screen(), "Beam of width 2,"));
    EXPECT_TRUE(has_text(rig.type("[[[").screen(), "Beam of width 1,"));
    EXPECT_TRUE(has_text(rig.type("v").screen(), "(1,0) floor, dropped  g=1  h=5"));
    EXPECT_TRUE(has_text(rig.type("AAA[[[[[").screen(), "DLS to depth 5,"));
    EXPECT_TRUE(has_text(rig.screen(), "cost: none"));
    EXPECT_TRUE(has_text(rig.type("]").screen(), "cost: 6 "));
    EXPECT_TRUE(has_text(rig.type("atttogPnn").screen(), "| limit 1, step 2/"));
    EXPECT_TRUE(has_text(rig.screen(), "? help | ties name, order name, goal test generated"));
    EXPECT_TRUE(has_text(EditorRig().type("g").screen(), "A* expanded: 6  Dijkstra expanded: 15"));
}

TEST(Editor, ShowsTheStateThatWasExpandedAtASquare) {
    EditorRig rig("S...G\n", {.turn_cost = Decimal::whole(1)});
    EXPECT_TRUE(has_text(rig.screen(), "(0,0) start, closed  g=0"));
    EXPECT_TRUE(has_text(rig.type(">").screen(), "(0,1) floor, closed as (0,1)R  g=1"));
}

TEST(Editor, ALockedMazeIsSearchedAsItIsAndNeitherEditedNorSaved) {
    Legend legend = native_legend(".~");
    legend['~'].cost = Decimal{};
    const std::string barred{0, 0, static_cast<char>(~side_bit(Direction::right)), 0};
    const Grid grid = Grid(1, 4, Bytes(".~.."), 4, legend).with_barred_exits(Bytes(barred));
    EditorRig rig(Draft(Draft::Lock{{grid, 0, {3}}, {}, "it would lose much"}), {});
    EXPECT_TRUE(has_text(rig.screen(), "Not editable: it would lose much"));
    const auto files = rig.files;
    const std::string screen = rig.type(">wSmu\n>s\n").drag({{0, 1}, {0, 2}}).type(">").screen();
    EXPECT_TRUE(has_text(screen, "cost: 2 "));
    EXPECT_TRUE(has_text(screen, "(0,2) cost 1, one way >, closed  g=1"));
    EXPECT_EQ(rig.files, files);
    EXPECT_TRUE(rig.type("q").editor.is_over());
}

TEST(Editor, TheCursorMovesByCellsBetweenThinWalls) {
    const std::string sides{side_bit(Direction::down), 0, side_bit(Direction::up), 0};
    const Grid grid(2, 2, Bytes("...."), 2, native_legend("."), Bytes(sides));
    EditorRig rig(Draft(Draft::Lock{{grid, 0, {2}}, {}, "its walls are thin"}), {});
    EXPECT_TRUE(has_text(rig.type(">>vv").screen(), "##G * []##"));
    EXPECT_TRUE(has_text(rig.type("<<").screen(), "(1,0) goal, cost 1, closed  g=3"));
}

}  // namespace
}  // namespace astar::terminal
