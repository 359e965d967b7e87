#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <utility>

#include "astar/read/read.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/watch.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/picture/drawing.hpp"
#include "astar/write/picture/graph/layers.hpp"
#include "astar/write/picture/graph_marks.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/raster_painter.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {
namespace {

/// The first panel alone, with squares of this side.
Image painted(const Figure& figure, int side) {
    const Grid& grid = *figure.problem.grid();
    const auto view = grid_view(figure, Point{1.0 * grid.cols(), 1.0 * grid.rows()} * side);
    RasterPainter painter(view->size());
    view->draw(painter, {}, figure.panels.front());
    return painter.take_image();
}

Figure solved_figure(const Problem& problem, const Layout& layout = {}) {
    return {problem, layout, Shading::none, {outcome_panel(problem, problem.rules.algorithm, plain::search(problem))}};
}

std::string key_labels(const Figure& figure) {
    std::string labels;
    for (const LegendKey& key : keys_of(figure)) labels += key.label + key.end_label + ";";
    return labels;
}

TEST(GridPicture, ShowsGroundRouteAndEnds) {
    const Figure figure = solved_figure(read_problem("S..G\n.#~.\n").problem);
    const Image image = painted(figure, 40);
    EXPECT_EQ(image.at(20, 8), palette::start);
    EXPECT_EQ(image.at(20, 60), palette::route);
    EXPECT_EQ(image.at(20, 128), palette::goal);
    EXPECT_EQ(image.at(60, 20), palette::floor);
    EXPECT_EQ(image.at(60, 60), palette::wall);
    EXPECT_EQ(image.at(60, 100), palette::rough);
    EXPECT_EQ(key_labels(figure), "start;goal;route;wall;rough;");
}

TEST(GridPicture, ADiagonalGoesRoundAThinWall) {
    const std::string sides{static_cast<char>(side_bit(Direction::right)), static_cast<char>(side_bit(Direction::left)),
                            0, 0};
    const Problem problem{Grid(2, 2, Bytes("...."), 2, native_legend("."), Bytes(sides)), 0, {1}};
    const Image image = painted({problem, {}, Shading::none, {Panel{.route = {0, 2, 1}}}}, 40);
    EXPECT_EQ(image.at(10, 40), palette::wall);
    EXPECT_EQ(image.at(46, 33), palette::route);
    EXPECT_EQ(image.at(60, 34), palette::floor);
}

TEST(GridPicture, TheRouteOverAPictureIsThickAndHidesNoWall) {
    constexpr int side = 900;
    constexpr Colour black{0, 0, 0};
    auto picture = std::make_shared<Image>(Image{side, side, std::vector(side * side, palette::paper)});
    std::string codes(side * side, '.');
    for (int row = 0; row < 800; ++row) {
        picture->at(row, 450) = black;
        codes[row * side + 450] = '#';
    }
    Figure figure{{Grid(side, side, Bytes(codes), side, native_legend(".#"))}, {.picture = picture}};
    figure.panels.resize(1);
    for (Vertex row = 0; row < 700; ++row) figure.panels[0].route.push_back(row * side + 449);

    const Image image = painted(figure, 1);
    for (int row = 0; row < 700; ++row) {
        for (int col = 445; col < 450; ++col) ASSERT_EQ(image.at(row, col), palette::route);
        ASSERT_EQ(image.at(row, 450), black);
        ASSERT_EQ(image.at(row, 451), palette::paper);
    }
    EXPECT_EQ(drawing_of(figure).size, (Point{side, side}));
}

TEST(GridPicture, AnEndAtTheEdgeOfAPictureShowsWhole) {
    constexpr int side = 600;
    const Grid grid(side, side, Bytes(std::string(side * side, '.')), side, native_legend("."));
    const auto picture = std::make_shared<Image>(Image{side, side, std::vector(side * side, palette::paper)});
    const auto marked_pixels = [&](Square start) {
        const Image image = painted({{grid, grid.vertex(start)}, {.picture = picture}, Shading::none, {Panel{}}}, 1);
        return std::count(image.pixels.begin(), image.pixels.end(), palette::start);
    };
    EXPECT_GT(marked_pixels({0, 0}), marked_pixels({300, 300}) * 3 / 4);
}

TEST(Figure, TonesFollowTheFirstExpansion) {
    EXPECT_EQ(tones_by_order(std::vector<Vertex>{3, 0, 3, 1}, 4), (std::vector<Tone>{32, darkest_tone, 0, 1}));
    EXPECT_EQ(tones_by_order(std::vector<Vertex>{1}, 2), (std::vector<Tone>{0, 1}));
}

TEST(Figure, ATourNumbersItsGoalsByTheirFirstVisit) {
    Problem problem = read_problem("G.SGG....G\n").problem;
    problem.rules.visit_all = true;
    const Panel panel = solved_figure(problem).panels[0];
    std::string labels;
    for (Vertex place = 0; place < problem.size(); ++place) labels += panel.label(place) + ",";
    EXPECT_EQ(labels, "1st,,,2nd,3rd,,,,,4th,");
}

TEST(Figure, AHeatMapSpreadsToTheFarthestSquare) {
    const Problem problem = read_problem("S.~#G\n").problem;
    const Distances found = distances(problem);
    const Figure figure = heat_map(problem, {}, [&](Vertex place) { return found.to(place); });
    EXPECT_EQ(figure.panels[0].tones, (std::vector<Tone>{1, 16, darkest_tone, 0, 0}));
    EXPECT_EQ(key_labels(figure), "start;goal;wall;rough;cost 04;out of reach;");

    const Panel early = spreading_film(figure).at(16).panels[0];
    EXPECT_EQ(early.tones, (std::vector<Tone>{1, 16, 0, 0, 0}));
    EXPECT_EQ(early.label(1), "1");
    EXPECT_EQ(early.label(2), "");
}

TEST(Figure, RampsDarkenAllTheWay) {
    const auto lightness = [](Colour colour) { return 2126 * colour.red + 7152 * colour.green + 722 * colour.blue; };
    for (const Shading shading : {Shading::order, Shading::distance}) {
        for (Tone tone = 1; tone < darkest_tone; ++tone) {
            EXPECT_GT(lightness(colour_of(shading, tone)), lightness(colour_of(shading, tone + 1)));
        }
    }
}

TEST(Lettering, EveryCharacterLooksDifferent) {
    std::vector<std::vector<Colour>> seen;
    for (char character = ' '; character <= '~'; ++character) {
        RasterPainter painter({24, 24});
        painter.text({0, 10}, Anchor::left, {&character, 1}, {20, palette::ink});
        const Image image = painter.take_image();
        EXPECT_EQ(std::count(seen.begin(), seen.end(), image.pixels), 0) << character;
        seen.push_back(image.pixels);
    }
}

TEST(GraphPicture, EveryVertexHasOneLayerAndNoEdgeSkipsOne) {
    std::mt19937_64 random(6);
    for (int round = 0; round < 100; ++round) {
        const Vertex size = 1 + random() % 20;
        std::vector<std::string> names(size);
        for (Vertex vertex = 0; vertex < size; ++vertex) names[vertex] = std::to_string(vertex);
        std::vector<Edge> edges(random() % 30);
        for (Edge& edge : edges) edge = {static_cast<Vertex>(random() % size), static_cast<Vertex>(random() % size)};

        const auto layers = layers_of(Graph(names, edges), size - 1);
        std::vector<int> depth(size, -1);
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (const Vertex vertex : layers[layer]) ASSERT_EQ(std::exchange(depth[vertex], layer), -1);
        }
        ASSERT_EQ(std::count(depth.begin(), depth.end(), -1), 0);
        ASSERT_EQ(depth.back(), 0);
        for (const Edge& edge : edges) ASSERT_LE(std::abs(depth[edge.from] - depth[edge.to]), 1);
    }
}

TEST(GraphPicture, TheRouteTakesTheCheapestEdgeThatRunsItsWay) {
    const std::vector<Edge> edges{
        {0, 1, Decimal::whole(5)}, {1, 0, Decimal::whole(1)}, {1, 0, Decimal::whole(3), true}};
    EXPECT_EQ(edges_on_route(edges, std::vector<Vertex>{0, 1}), (std::vector{false, false, true}));
}

TEST(Markup, TextStaysText) {
    EXPECT_EQ(markup_text("<a b=\"&'\">é\x1b\xff\uFFFF"), "&#60;a b=&#34;&#38;&#39;&#34;&#62;é\\x1b\\xff\uFFFD");
}

}  // namespace
}  // namespace astar
