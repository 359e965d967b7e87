#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "astar/model/error.hpp"
#include "astar/read/read.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/watch.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/picture/drawing.hpp"
#include "astar/write/picture/ground.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/paint/raster_painter.hpp"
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

TEST(GridPicture, ARasterIsShadedAlongItsScale) {
    const auto raster = [](std::int64_t dearest) {
        const std::shared_ptr<std::int64_t[]> digits(new std::int64_t[3]{15, 150, dearest});
        return Grid(1, 3, Bytes("..."), 3, native_legend(".")).with_cost_plane({digits, 1});
    };
    const GroundColours even(raster(285), {});
    EXPECT_EQ(even.at({0, 0}), palette::floor);
    EXPECT_EQ(even.at({0, 1}), palette::along(palette::ground_ramp, 0.5));
    EXPECT_EQ(even.at({0, 2}), palette::ground_ramp.back());
    EXPECT_EQ(key_labels({{raster(285)}, {}, Shading::none, {Panel{}}}), "ground cost 1.528.5;");

    const GroundColours steep(raster(150'000), {});
    EXPECT_EQ(steep.at({0, 1}), palette::along(palette::ground_ramp, 0.25));
    EXPECT_EQ(steep.scale()->darkest, "15000 (log scale)");
}

TEST(GridPicture, AOneWaySquarePointsAtItsWayOut) {
    const std::string barred{0, static_cast<char>(~side_bit(Direction::left)), 0};
    const Grid grid = Grid(1, 3, Bytes("..."), 3, native_legend(".")).with_barred_exits(Bytes(barred));
    const Image image = painted({{grid}, {}, Shading::none, {Panel{}}}, 60);
    EXPECT_EQ(image.at(30, 64), palette::wall);
    EXPECT_EQ(image.at(30, 116), palette::one_way);
    EXPECT_EQ(image.at(30, 150), palette::floor);
}

TEST(GridPicture, WaypointsAreJoinedByStraightLines) {
    Figure figure = solved_figure(read_problem("S..\n...\n..G\n").problem);
    figure.panels[0].waypoints = {0, 8};
    EXPECT_EQ(painted(figure, 40).at(60, 60), palette::waypoint);
    EXPECT_EQ(key_labels(figure), "start;goal;route;waypoints;");
}

TEST(Figure, AFilmShowsEachSideAndWhatWasDropped) {
    using enum PlaceMark;
    const auto marks_after = [](Algorithm algorithm, std::size_t steps) {
        Problem problem = read_problem(".S...G\n").problem;
        problem.rules.algorithm = algorithm;
        const Figure figure = search_film({problem}, {record(problem)}).at(steps);
        std::vector<PlaceMark> marks;
        for (const Tone tone : figure.panels[0].tones) marks.push_back(static_cast<PlaceMark>(tone));
        return marks;
    };
    EXPECT_EQ(marks_after(Algorithm::bidirectional, 3),
              (std::vector{current, closed, open, unseen, open_backward, closed_backward}));
    EXPECT_EQ(marks_after(Algorithm::hill, 2), (std::vector{dropped, closed, current, open, unseen, unseen}));
    // The first step of the third round.
    EXPECT_EQ(marks_after(Algorithm::ids, 5), (std::vector{open, current, open, unseen, unseen, unseen}));
}

TEST(Lettering, EveryCharacterLooksDifferent) {
    std::vector<std::vector<Colour>> seen;
    for (const std::string_view character : {" ", "s", "ș", "ş", "S", "Ж", "λ", "→"}) {
        RasterPainter painter({24, 28});
        painter.centred_text({12, 12}, character, {20, palette::ink});
        const Image image = painter.take_image();
        EXPECT_EQ(std::count(seen.begin(), seen.end(), image.pixels), 0) << character;
        seen.push_back(image.pixels);
    }
}

TEST(Lettering, WhatWouldLookWrongIsRefused) {
    RasterPainter painter({100, 28});
    for (const std::string_view name : {"東京", "חיפה", "دبي"}) {
        EXPECT_THROW(painter.centred_text({50, 12}, name, {20, palette::ink}), Error) << name;
    }
}

TEST(Markup, TextStaysText) {
    EXPECT_EQ(markup_text("<a b=\"&'\">é\x1b\xff\uFFFF"), "&#60;a b=&#34;&#38;&#39;&#34;&#62;é\\x1b\\xff\uFFFD");
}

}  // namespace
}  // namespace astar
