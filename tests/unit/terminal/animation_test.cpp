#include "terminal/animation.hpp"

#include <gtest/gtest.h>

#include <set>

#include "astar/generate/generate.hpp"
#include "screen_text.hpp"
#include "terminal/colours.hpp"
#include "terminal/draft.hpp"

namespace astar::terminal {
namespace {

using namespace std::chrono_literals;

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
    for (ScreenFrame frame : {ScreenFrame{24, 80, true}, ScreenFrame{24, 80, false}, ScreenFrame{50, 200, true},
                              ScreenFrame{60, 40, false}}) {
        animation.draw(frame);
        for (const Paint end : {Paint::start, Paint::goal}) {
            const auto shows_end = [&](const TextPatch& patch) {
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
    EXPECT_TRUE(
        has_text(screen_of(animation), "S a     g=0 h=0 f=0\n@ b\\x1b g=1 h=0 f=1\n+ c     g=1 h=0 f=1\nG d\n"));
}

TEST(Animation, ShowsTheCurrentVertexAndTheOpenListOfAGraphThatDoesNotFit) {
    std::vector<std::string> names;
    std::vector<Edge> edges;
    for (Vertex vertex = 0; vertex < 40; ++vertex) {
        names.push_back(formatted("v{}", vertex));
        if (vertex > 0) edges.push_back({0, vertex, Decimal::whole(50 - vertex)});
    }
    const std::vector<Problem> problems{{Graph(names, edges), 0, {1}, {.algorithm = Algorithm::dijkstra}}};
    Animation animation(problems, Pace(10));
    animation.advance(250ms);
    EXPECT_TRUE(has_text(screen_of(animation, {10, 18}), "@ v39 g=11\n+ v38 g=12\n+ v37 g=13\n"));
}

std::string screen_after(Algorithm algorithm, int steps, const std::string& maze = small_room) {
    const std::vector<Problem> problems{Draft(maze).problem({.algorithm = algorithm})};
    Animation animation(problems, Pace(1));
    animation.advance(Seconds(steps));
    return screen_of(animation);
}

TEST(Animation, ShowsRoundsSidesAndDroppedSquares) {
    EXPECT_TRUE(has_text(screen_after(Algorithm::ids, 4), "IDS: limit 1\nexpanded 4\nS o . . .\n@ . ~~. .\n"));
    EXPECT_TRUE(has_text(screen_after(Algorithm::ids, 5), "IDS: limit 2\nexpanded 5\nS + . . .\n+ . ~~. .\n"));
    EXPECT_TRUE(has_text(screen_after(Algorithm::bidirectional, 2), "S + . . .\n+ . ~~. -\n. . . - G\n"));
    EXPECT_TRUE(has_text(screen_after(Algorithm::hill, 9, "S..#G\n.....\n"), "3, not found\nS o @ ##G\nx x x . .\n"));
}

TEST(Animation, ElevenSearchesFitASmallScreenThoughSomeNeverEnd) {
    const Problem problem = Draft(generate_maze({.rows = 14, .cols = 16, .blocked = {}})).problem({.depth = 20});
    std::vector<Algorithm> algorithms;
    for (const AlgorithmFacts& facts : all_algorithms()) algorithms.push_back(facts.algorithm);
    const auto problems = race_of(problem, algorithms);
    Animation animation(problems, Pace(1e6));
    animation.advance(1s);
    const std::string screen = screen_of(animation, {24, 80, true});
    for (const char* caption : {"A* 29: cost 28", "IDS 2000: cut off", "Hill 29: cost 28", "Bidi", "q skip"}) {
        EXPECT_TRUE(has_text(screen, caption));
    }
}

TEST(Animation, GradesARasterByCostBesideItsScale) {
    const std::shared_ptr<const std::int64_t[]> tenths(new std::int64_t[]{0, 0, 30, 60, 100, 5});
    const Grid grid = Grid(1, 6, Bytes("......"), 6, native_legend(".")).with_cost_plane({tenths, 1});
    const std::vector<Problem> problems{{grid, 0, {5}}};
    Animation animation(problems, Pace(1));
    EXPECT_TRUE(has_text(screen_of(animation), "S . , ~ % G\n"));
    EXPECT_TRUE(has_text(screen_of(animation), "cost 0 . , ~ %  10"));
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
        EXPECT_EQ(fills.size(), colour_count == 8 ? 8U : 14U);  // with eight, only their marks tell some apart
    }
}

}  // namespace
}  // namespace astar::terminal
