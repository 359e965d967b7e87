#include <gtest/gtest.h>

#include <map>
#include <set>

#include "astar/generate/dice.hpp"
#include "astar/read/read.hpp"
#include "astar/text/unicode.hpp"
#include "terminal/animation.hpp"
#include "terminal/colours.hpp"
#include "terminal/editor.hpp"

namespace astar::terminal {
namespace {

using namespace std::chrono_literals;

const std::string small_room = "S....\n..~..\n....G\n";

/// What a terminal would show, with `?` for a character that is not ASCII.
std::string shown_text(const Frame& frame) {
    std::vector<std::string> lines(frame.rows);
    for (const Patch& patch : frame.patches) {
        EXPECT_LE(patch.at.col + static_cast<int>(display_width(patch.text)), frame.cols);
        std::string& line = lines.at(patch.at.row);
        std::size_t col = patch.at.col;
        for (std::string_view rest = patch.text; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
            line.resize(std::max(line.size(), col + 1), ' ');
            line[col++] = first_character(rest).size() == 1 ? rest.front() : '?';
        }
    }
    std::string text;
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return text;
}

template <typename Drawable>
std::string screen_of(Drawable& drawable, Frame frame = {24, 80}) {
    drawable.draw(frame);
    return shown_text(frame);
}

testing::AssertionResult has_text(const std::string& screen, std::string_view wanted) {
    return testing::AssertionResult(screen.find(wanted) != std::string::npos) << "no '" << wanted << "' in\n" << screen;
}

/// An editor on a disk in memory, where the maze is `own.txt` and `full.txt` can't be written.
struct Desk {
    std::map<std::string, std::string> files{{"own.txt", "old"}, {"other.txt", "precious"}};
    Editor editor;

    explicit Desk(const std::string& maze = small_room, const Rules& rules = {})
        : editor(Draft(maze), rules, {.solvable = true}, Pace(10),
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
    Desk& type(std::string_view keys) {
        const std::map<char, Input> named{{'^', Input::up},        {'v', Input::down},        {'<', Input::left},
                                          {'>', Input::right},     {'\n', Input::enter},      {'\b', Input::backspace},
                                          {'\033', Input::escape}, {'\003', Input::interrupt}};
        for (const char key : keys)
            editor.handle(named.contains(key) ? Event{named.at(key)} : Event{Input::character, key});
        return *this;
    }

    /// Over squares of the window, from the first to the last.
    Desk& drag(const std::vector<Square>& squares, Input button = Input::press) {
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
    for (const auto& [keys, maze] : cases) EXPECT_EQ(Desk().type(keys).maze(), maze) << keys;
}

TEST(Editor, TheMouseDrawsErasesAndMovesTheEnds) {
    EXPECT_EQ(Desk().drag({{2, 0}, {0, 4}}).maze(), "S..##\n.###.\n##..G\n");
    EXPECT_EQ(Desk().drag({{0, 1}, {40, 1}}).drag({{1, 1}, {1, 2}}).maze(), "S#...\n.....\n.#..G\n");
    EXPECT_EQ(Desk().drag({{1, 0}, {1, 4}}, Input::right_press).maze(), "S....\n.....\n....G\n");
    EXPECT_EQ(Desk().drag({{2, 4}, {1, 2}, {0, 2}}).maze(), "S.G..\n..~..\n.....\n");
    EXPECT_EQ(Desk().drag({{0, 3}}).drag({{0, 0}, {0, 3}}).maze(), "..S#.\n..~..\n....G\n");
    EXPECT_EQ(Desk().drag({{9, 9}, {0, 1}}).maze(), small_room);
    EXPECT_EQ(Desk().type("z").drag({{0, 1}, {0, 3}}).maze(), small_room);
}

TEST(Editor, CountsFollowEditsAndRules) {
    Desk desk;
    EXPECT_TRUE(has_text(desk.screen(), "cost: 6  A* expanded: 7  Dijkstra expanded: 15"));
    EXPECT_TRUE(has_text(desk.type("d").screen(), "A*, octile, 8 moves"));
    EXPECT_TRUE(has_text(desk.screen(), "cost: 4.828427 "));
    EXPECT_TRUE(has_text(desk.type("dhhhh").screen(), "cost: 6  A* expanded: 15"));
    EXPECT_TRUE(has_text(desk.type("aa").screen(), "BFS expanded: 15"));
    EXPECT_TRUE(has_text(desk.drag({{0, 1}, {2, 1}}).screen(), "cost: none  BFS expanded: 3"));
    EXPECT_TRUE(has_text(desk.type("u").screen(), "cost: 6 "));
}

TEST(Editor, StepsEitherWayAndShowsTheNumbersUnderTheCursor) {
    Desk desk;
    EXPECT_TRUE(has_text(desk.type("P>").screen(), "(0,1) floor, not reached"));
    EXPECT_TRUE(has_text(desk.type("nnn").screen(), "(0,2) floor, closed  g=2  h=4  f=6"));
    EXPECT_TRUE(has_text(desk.type("v").screen(), "(1,2) rough, open  g=5  h=3  f=8"));
    EXPECT_TRUE(has_text(desk.screen(), "\nS * @ + .\n+ + []. .\n. . . . G\n"));
    EXPECT_TRUE(has_text(desk.type("p").screen(), "step 2/7 paused"));
    desk.type(" ").editor.advance(350ms);
    EXPECT_TRUE(has_text(desk.screen(), "step 5/7 running"));
    desk.type(" ").editor.advance(1s);
    EXPECT_TRUE(has_text(desk.screen(), "step 5/7 paused"));
    desk.type(" ").editor.advance(1s);
    EXPECT_FALSE(desk.editor.is_running());
    EXPECT_TRUE(has_text(desk.type("n").screen(), "step 1/7 paused"));
}

TEST(Editor, ScrollsOverALargeMazeAndDrawsWhereTheMouseIs) {
    Desk desk(generate_maze({.rows = 100, .cols = 100, .blocked = {}}));
    EXPECT_TRUE(has_text(desk.type("\t").screen(), "(99,99) goal"));
    EXPECT_TRUE(has_text(desk.drag({{0, 0}}).screen(), "(81,60) wall"));
    desk.editor.handle({Input::page_up});
    desk.editor.handle({Input::page_left});
    EXPECT_TRUE(has_text(desk.drag({{1, 1}}).screen(), "(63,21) wall"));
}

TEST(Editor, AsksBeforeDroppingEditsOrReplacingAnotherFile) {
    struct Case {
        std::string keys;
        bool is_over;
        /// The one file that should hold the edited maze.
        std::string saved;
    };
    const std::vector<Case> cases{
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
    for (const Case& test : cases) {
        Desk desk;
        auto expected = desk.files;
        if (!test.saved.empty()) expected[test.saved] = "S#...\n..~..\n....G\n";
        EXPECT_EQ(desk.type(">w" + test.keys).editor.is_over(), test.is_over) << test.keys;
        EXPECT_EQ(desk.files, expected) << test.keys;
    }
    EXPECT_TRUE(has_text(Desk().type("sfull.txt\n").screen(), "Not saved: the disk is full"));
}

TEST(Editor, SuppliesMissingEnds) {
    EXPECT_EQ(Draft("#.#\n#..\n###\n").text(), "#S#\n#.G\n###\n");
    EXPECT_EQ(Draft("G##\n").text(), "GS#\n");
    EXPECT_THROW(Draft(".\n"), Error);
}

TEST(Editor, AnyInputOnAnyScreenLeavesAMazeThatUndoRestores) {
    constexpr std::string_view keys = "wre5SGbuUmkahd nNpP+-z?\t";
    Dice dice(4);
    for (int round = 0; round < 20; ++round) {
        const std::string maze = generate_maze({.rows = 2 + round, .cols = 30 - round, .goals = {{1, 1}, {1, 5}}});
        Desk desk(maze);
        for (int turn = 0; turn < 200; ++turn) {
            const auto input = static_cast<Input>(dice.below(static_cast<int>(Input::wheel_down) + 1));
            if (input != Input::interrupt) desk.editor.handle({input, 0, {dice.below(30) - 1, dice.below(90) - 1}});
            desk.type(keys.substr(dice.below(keys.size()), 1));
            if (turn % 4 == 0) screen_of(desk.editor, {1 + dice.below(30), 1 + dice.below(90), turn % 8 == 0});
        }
        EXPECT_EQ(read_problem(desk.maze()).problem.goals.size(), 2U);
        EXPECT_EQ(desk.type(std::string(500, 'u')).maze(), maze);
    }
}

std::vector<Problem> race_of(const Problem& problem, const std::vector<Algorithm>& algorithms) {
    std::vector<Problem> problems(algorithms.size(), problem);
    for (std::size_t i = 0; i < algorithms.size(); ++i) problems[i].rules.algorithm = algorithms[i];
    return problems;
}

TEST(Animation, PlaysSideBySideInStepAndThenEnds) {
    const auto problems = race_of(Draft(small_room).problem({}), {Algorithm::astar, Algorithm::dijkstra});
    Animation animation(problems, Pace(10));
    animation.advance(750ms);
    EXPECT_TRUE(has_text(screen_of(animation, {24, 46}),
                         "A*: cost 6              Dijkstra\n"
                         "expanded 7, done        expanded 7\n"
                         "S * * * *               S * * @ +\n"
                         "+ + +~+ *               o o +~+ .\n"
                         ". . . . G               o + . . G\n"));
    animation.handle({Input::left});
    animation.advance(9s);
    EXPECT_TRUE(has_text(screen_of(animation), "expanded 6"));
    animation.handle({Input::character, ' '});
    animation.advance(9s);
    EXPECT_TRUE(has_text(screen_of(animation), "Dijkstra: cost 6"));
    EXPECT_FALSE(animation.is_over());
    animation.advance(2s);
    EXPECT_TRUE(animation.is_over());
}

TEST(Animation, EveryPanelKeepsItsEndsHoweverLargeTheMaze) {
    const Problem problem = Draft(generate_maze({.rows = 150, .cols = 260, .solvable = true})).problem({});
    const auto problems =
        race_of(problem, {Algorithm::astar, Algorithm::dijkstra, Algorithm::bfs, Algorithm::dfs, Algorithm::greedy});
    Animation animation(problems, Pace(1000));
    animation.advance(1s);
    for (Frame frame : {Frame{24, 80, true}, Frame{24, 80, false}, Frame{50, 200, true}, Frame{60, 40, false}}) {
        animation.draw(frame);
        for (const Paint end : {Paint::start, Paint::goal}) {
            const auto shows_end = [&](const Patch& patch) {
                if (frame.colour) return patch.text == "▀" && (patch.fill == end || patch.ink == end);
                return patch.text == (end == Paint::start ? "S" : "G");
            };
            EXPECT_EQ(std::count_if(frame.patches.begin(), frame.patches.end(), shows_end), 5) << shown_text(frame);
        }
        EXPECT_TRUE(has_text(shown_text(frame), "scale 1:"));
    }
}

TEST(Animation, DrawsThinWallsBetweenTheCells) {
    const std::string sides{side_bit(Direction::down), 0, side_bit(Direction::up), 0};
    const std::vector<Problem> problems{{Grid(2, 2, Bytes("...."), 2, native_legend("."), Bytes(sides)), 0, {2}}};
    Animation animation(problems, Pace(10));
    animation.advance(1s);
    EXPECT_TRUE(has_text(screen_of(animation), "##########\n##S * * ##\n######* ##\n##G * * ##\n##########\n"));
}

TEST(Animation, ListsAGraphsVerticesWithHarmlessNames) {
    const std::vector<Problem> problems{{Graph({"a", "b\033", "c", "d"}, {{0, 1}, {0, 2}, {2, 3}}), 0, {3}}};
    Animation animation(problems, Pace(10));
    animation.advance(250ms);
    EXPECT_TRUE(has_text(screen_of(animation), "S a      @ b\\x1b  + c      G d\n"));
}

TEST(Editor, ATreeSearchThatGivesUpCanStillBeSteppedRoundItsLoop) {
    Desk desk("S.#G\n", {.algorithm = Algorithm::dfs, .tree = true, .max_expanded = 9});
    EXPECT_TRUE(has_text(desk.screen(), "DFS stopped at --max-expanded 9"));
    const std::string screen = desk.type("nnnn").screen();
    EXPECT_TRUE(has_text(screen, "step 4/9"));
    EXPECT_TRUE(has_text(screen, "g=3"));
}

TEST(Colours, PaintsStayApartAndMarksLegibleOnEveryTerminal) {
    for (const int colour_count : {8, 256, 1 << 24}) {
        std::set<int> fills;
        for (int paint = 1; paint <= static_cast<int>(Paint::start); ++paint) {
            const ColourPair pair = colours_of({.fill = static_cast<Paint>(paint)}, colour_count);
            EXPECT_NE(pair.text, pair.background);
            EXPECT_LT(pair.background, colour_count);
            fills.insert(pair.background);
        }
        EXPECT_EQ(fills.size(), colour_count == 8 ? 8U : 9U);  // with eight, only its mark tells rough from floor
    }
}

}  // namespace
}  // namespace astar::terminal
