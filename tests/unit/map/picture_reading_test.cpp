#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "astar/read/read.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

using Sketch = std::vector<std::string>;

/// 14 steps from gap to gap; round the outside it would be 12.
Sketch walled_sketch() {
    return {"#.#####",  //
            "#.....#",  //
            "#####.#",  //
            "#.....#",  //
            "#.#####",  //
            "#.....#",  //
            "#.#####"};
}

std::string ppm_of(int rows, int cols, const std::function<Colour(int row, int col)>& colour_at) {
    std::string file = formatted("P6 {} {} 255\n", cols, rows);
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const Colour colour = colour_at(row, col);
            for (const int channel : {colour.red, colour.green, colour.blue}) file += static_cast<char>(channel);
        }
    }
    return file;
}

struct Pens {
    Colour wall{0, 0, 0};
    Colour floor{255, 255, 255};
    int scale = 1;
    int margin = 0;
};

std::string ppm_of(const Sketch& sketch, const Pens& pens = {}) {
    const int rows = static_cast<int>(sketch.size()) * pens.scale;
    const int cols = static_cast<int>(sketch[0].size()) * pens.scale;
    return ppm_of(rows + 2 * pens.margin, cols + 2 * pens.margin, [&](int row, int col) {
        row -= pens.margin;
        col -= pens.margin;
        const bool is_inside = row >= 0 && row < rows && col >= 0 && col < cols;
        const char symbol = is_inside ? sketch[row / pens.scale][col / pens.scale] : '.';
        if (symbol == 'r') return Colour{230, 20, 20};
        if (symbol == 'g') return Colour{0, 160, 40};
        return symbol == '#' ? pens.wall : pens.floor;
    });
}

/// The ends as pixels and the cost, or the error and its fix.
std::string solved_pixels(const std::string& file, const ReadOptions& options = {}) {
    try {
        const Reading reading = read_problem(file, options);
        const auto pixel = [&](Vertex vertex) {
            const Square at = reading.problem.grid()->square(vertex) + reading.layout.picture_corner;
            return formatted("{},{}", at.row, at.col);
        };
        const std::optional<Cost> cost = solve(reading.problem).chosen.cost;
        return formatted("{} to {}: {}", pixel(reading.problem.start), pixel(reading.problem.goals.at(0)),
                         cost ? cost->spell() : "none");
    } catch (const Error& error) {
        return formatted("{} / {}", error.what(), error.fix());
    }
}

#define EXPECT_SAYS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

/// The walled sketch as a photograph 100 pixels square, under `light` from 0 to 1.
std::string photograph(const std::function<double(int row, int col)>& light) {
    const std::string even = ppm_of(walled_sketch(), {{90, 90, 90}, {240, 240, 240}, 10, 15});
    const std::string_view samples = std::string_view(even).substr(even.size() - 30'000);
    return ppm_of(100, 100, [&](int row, int col) {
        const auto grey =
            static_cast<std::uint8_t>(static_cast<std::uint8_t>(samples[300 * row + 3 * col]) * light(row, col));
        return Colour{grey, grey, grey};
    });
}

TEST(Photograph, LightThatFadesChangesNoAnswer) {
    const std::string expected = solved_pixels(photograph([](int, int) { return 1; }));
    EXPECT_SAYS(expected, "15,29 to 84,29: ");
    EXPECT_EQ(solved_pixels(photograph([](int, int col) { return 1 - 0.007 * col; })), expected);
    EXPECT_EQ(solved_pixels(photograph([](int row, int) { return 0.3 + 0.007 * row; })), expected);
    EXPECT_EQ(solved_pixels(
                  photograph([](int row, int col) { return 1 - std::pow(std::hypot(row - 50, col - 50) / 78, 2); })),
              expected);
}

TEST(Photograph, ASharpShadowIsRefusedWithTheReason) {
    EXPECT_SAYS(solved_pixels(photograph([](int row, int col) { return row + col > 110 ? 0.4 : 1; })), "unevenly lit");
}

TEST(GreyCosts, FollowTheStoredSamplesAndCloseNothing) {
    ReadOptions options{
        .start = "0,0", .goals = {"0,3"}, .map = {.grey_costs = GreyCosts{Decimal::whole(1001), Decimal::whole(1)}}};
    EXPECT_EQ(solved_pixels("P2 4 1 1000 7 0 999 1000", options), "0,0 to 0,3: 1004");
    options.wall = "black";
    EXPECT_EQ(solved_pixels("P2 4 1 1000 7 0 999 1000", options), "0,0 to 0,3: none");
}

TEST(PictureReading, ColoursAndMarginsChangeNoCost) {
    const Colour white{255, 255, 255};
    for (const Pens& pens : {Pens{}, Pens{{170, 170, 170}, white}, Pens{{0, 0, 0}, {70, 70, 70}},
                             Pens{{0, 140, 0}, white}, Pens{{200, 0, 0}, {255, 240, 120}}}) {
        EXPECT_EQ(solved_pixels(ppm_of(walled_sketch(), pens)), "0,1 to 6,1: 14");
        EXPECT_EQ(solved_pixels(ppm_of(walled_sketch(), {pens.wall, pens.floor, 1, 4})), "4,5 to 10,5: 14");
    }
}

TEST(PictureReading, ThickWallsAreEnteredAtTheMiddleOfTheGap) {
    EXPECT_EQ(solved_pixels(ppm_of(walled_sketch(), {.scale = 5, .margin = 3})), "3,10 to 37,10: 70");
}

TEST(PictureReading, FindsLightWalls) {
    const Pens inverted{{255, 255, 255}, {0, 0, 0}, 1, 3};
    EXPECT_EQ(solved_pixels(ppm_of(walled_sketch(), inverted)), "3,4 to 9,4: 14");
    EXPECT_EQ(solved_pixels(ppm_of(walled_sketch(), {inverted.wall, inverted.floor})), "0,1 to 6,1: 14");
    EXPECT_SAYS(solved_pixels(ppm_of(walled_sketch(), inverted), {.wall = "dark"}), "--start");
    EXPECT_SAYS(solved_pixels(ppm_of(walled_sketch()), {.wall = "#"}), "--wall light");
}

TEST(PictureReading, FindsThinLightWallsWithoutAFrame) {
    const std::string file = ppm_of(40, 40, [](int row, int col) {
        const bool is_wall = (col % 20 == 10 && row < 30) || (col == 20 && row >= 10);
        return is_wall ? Colour{255, 255, 255} : Colour{};
    });
    EXPECT_EQ(solved_pixels(file, {.start = "0,0", .goals = {"0,39"}}), "0,0 to 0,39: 141");
}

TEST(PictureReading, MarksComeBeforeGaps) {
    Sketch sketch = walled_sketch();
    sketch[5][5] = 'r';
    sketch[1][3] = 'g';
    EXPECT_EQ(solved_pixels(ppm_of(sketch)), "5,5 to 1,3: 14");
    EXPECT_EQ(solved_pixels(ppm_of(sketch), {.start = "green", .goals = {"RED"}}), "1,3 to 5,5: 14");
    EXPECT_EQ(solved_pixels(ppm_of(sketch), {.goals = {"5,2"}}), "5,5 to 5,2: 3");
    sketch[1][3] = '.';
    sketch[6][1] = '#';
    EXPECT_EQ(solved_pixels(ppm_of(sketch)), "0,1 to 5,5: 17");
}

TEST(PictureReading, ArrowsStandForTheirGapsAndCaptionsAreLeftOut) {
    Sketch sketch = walled_sketch();
    sketch.insert(sketch.begin(), {"##.#.##", ".......", ".g....."});
    sketch.push_back(".r.....");
    EXPECT_EQ(solved_pixels(ppm_of(sketch, {.margin = 1})), "10,2 to 4,2: 14");
}

TEST(PictureReading, ARouteDrawnInRedIsFloor) {
    Sketch sketch = walled_sketch();
    sketch[1] = "#rrrrr#";
    EXPECT_EQ(solved_pixels(ppm_of(sketch)), "0,1 to 6,1: 14");
}

TEST(PictureReading, NoRouteGoesRoundTheOutsideOfARoundMaze) {
    // A ring with two gaps in its top left quarter, and a wall across it that parts them.
    const std::string file = ppm_of(101, 101, [](int row, int col) {
        const double radius = std::hypot(row - 50, col - 50);
        const bool is_gap = (std::abs(row - 30) < 4 && col < 30) || (std::abs(col - 30) < 4 && row < 30);
        const bool is_wall = radius < 45 && ((radius > 42 && !is_gap) || std::abs(row - col) < 2);
        return is_wall ? Colour{} : Colour{255, 255, 255};
    });
    EXPECT_SAYS(solved_pixels(file), ": none");
}

TEST(PictureReading, NoRouteGoesRoundAZigzagWall) {
    // A box with teeth on every side, a gap in the top and in the bottom, and a wall that parts them.
    const std::string file = ppm_of(121, 121, [](int row, int col) {
        const auto tooth = [](int along) { return std::abs(along % 20 - 10); };
        const int depth = std::min(std::min(row, 120 - row) - tooth(col), std::min(col, 120 - col) - tooth(row));
        const bool is_gap = std::abs(col - 60) < 4 && std::abs(row - 60) > 30;
        return depth >= 0 && ((depth < 3 && !is_gap) || row == 60) ? Colour{} : Colour{255, 255, 255};
    });
    EXPECT_SAYS(solved_pixels(file), ": none");
    EXPECT_EQ(solved_pixels(file).find("doesn't show"), std::string::npos);
}

TEST(PictureReading, LinesRoundEverySquareAreNoWalls) {
    const Sketch squares{"r#g", ".#.", "..."};
    const std::string file = ppm_of(31, 31, [&](int row, int col) {
        if (row % 10 == 0 || col % 10 == 0) return Colour{};
        const char symbol = squares[row / 10][col / 10];
        if (symbol == 'r' || symbol == 'g') return symbol == 'r' ? Colour{255, 0, 0} : Colour{0, 160, 115};
        return symbol == '#' ? Colour{40, 40, 40} : Colour{240, 240, 250};
    });
    EXPECT_EQ(solved_pixels(file), "5,5 to 5,25: 52");
}

TEST(PictureReading, BlurredThinWallsHaveNoHoles) {
    // A heavy frame, and a faint wall that is fainter still in one place. The way round it is at the right.
    const std::string file = ppm_of(40, 60, [](int row, int col) {
        const bool is_frame = (std::abs(2 * row - 39) > 33 || std::abs(2 * col - 59) > 53) && (col < 8 || col > 12);
        const bool is_faint = (row == 19 || row == 20) && col < 50;
        const auto grey = static_cast<std::uint8_t>(is_frame ? 0 : !is_faint ? 255 : col == 10 ? 135 : 110);
        return Colour{grey, grey, grey};
    });
    EXPECT_EQ(solved_pixels(file), "0,10 to 39,10: 119");
}

TEST(PictureReading, AFrameRoundTheMarginIsNoWall) {
    Sketch sketch = walled_sketch();
    for (const char symbol : {'.', '#'}) {
        for (std::string& row : sketch) row = formatted("{0}{1}{0}", symbol, row);
        sketch.insert(sketch.begin(), std::string(sketch[0].size(), symbol));
        sketch.push_back(sketch[0]);
    }
    EXPECT_EQ(solved_pixels(ppm_of(sketch, {.scale = 5})), "10,17 to 44,17: 70");
}

/// The walled sketch, 70 pixels square and 25 from each edge, with its ends marked or not, and `is_furniture` in black.
std::string page_with(const std::function<bool(int row, int col)>& is_furniture, bool is_marked = false,
                      const Pens& pens = {}) {
    const Sketch sketch = walled_sketch();
    return ppm_of(120, 120, [&](int row, int col) {
        if (is_furniture(row, col)) return Colour{};
        if (std::min(row, col) < 25 || std::max(row, col) >= 95) return Colour{255, 255, 255};
        if (is_marked && std::abs(col - 39) < 2 && std::abs(row - 30) < 2) return Colour{230, 20, 20};
        if (is_marked && std::abs(col - 39) < 2 && std::abs(row - 90) < 2) return Colour{0, 160, 40};
        return sketch[(row - 25) / 10][(col - 25) / 10] == '#' ? pens.wall : pens.floor;
    });
}

bool is_on_square(int row, int col, int first) { return std::min({row, col, 119 - row, 119 - col}) == first; }

/// With two ticks to the left and two below.
bool is_on_axes(int row, int col, int first) {
    const bool is_left_tick = row % 40 == 0 && row > 0 && col < first && col >= first - 3;
    const bool is_low_tick = col % 40 == 10 && col > 10 && row > 119 - first && row <= 122 - first;
    return is_on_square(row, col, first) || is_left_tick || is_low_tick;
}

TEST(PictureReading, WhatStandsRoundTheMazeChangesNoAnswer) {
    const std::function<bool(int, int)> furniture[] = {
        [](int row, int col) { return is_on_square(row, col, 8); },
        [](int row, int col) { return is_on_axes(row, col, 12); },
        [](int row, int col) { return row == 112 && col > 4 && col < 116; }, [](int row, int) { return row < 10; },
        [](int, int col) { return col < 12 || col > 107; }};
    for (const bool is_marked : {false, true}) {
        const std::string expected = solved_pixels(page_with([](int, int) { return false; }, is_marked));
        EXPECT_SAYS(expected, is_marked ? "30,39 to 90,39: 132" : "25,39 to 94,39: 141");
        for (const auto& is_furniture : furniture)
            EXPECT_EQ(solved_pixels(page_with(is_furniture, is_marked)), expected);
    }
}

TEST(PictureReading, APlotIsReadInsideItsAxes) {
    const auto axes = [](int row, int col) { return is_on_axes(row, col, 24); };
    const Colour white{255, 255, 255};
    EXPECT_EQ(solved_pixels(page_with(axes, true)), "30,39 to 90,39: 132");
    for (const Pens& pens : {Pens{white, {}}, Pens{{253, 231, 37}, {68, 1, 84}}}) {
        EXPECT_SAYS(solved_pixels(page_with(axes, true, pens)), "--wall light");
        EXPECT_EQ(solved_pixels(page_with(axes, true, pens), {.wall = "light"}), "30,39 to 90,39: 132");
    }
}

TEST(PictureReading, MarksThatLieOnTheWallsRaiseAQuestion) {
    const std::string file = ppm_of({".......", ".#####.", ".#r#g#.", ".#####.", ".......", "#######"}, {.scale = 4});
    EXPECT_SAYS(solved_pixels(file), "--wall dark or --wall light");
    EXPECT_SAYS(solved_pixels(file, {.wall = "light"}), ": 8");
}

TEST(PictureReading, MarksThatOnlyTheWallsJoinRaiseAQuestion) {
    const Sketch sketch{"#########", "#r#.....#", "#.#.###.#", "#...#...#", "#####.###",
                        "#...#...#", "#.#####.#", "#......g#", "#########"};
    const Pens dark_floor{.wall = {255, 255, 255}, .floor = {0, 0, 0}, .scale = 4};
    EXPECT_SAYS(solved_pixels(ppm_of(sketch, dark_floor)), "--wall dark or --wall light");
    EXPECT_EQ(solved_pixels(ppm_of(sketch, dark_floor), {.wall = "light"}),
              solved_pixels(ppm_of(sketch, {.scale = 4})));
    Sketch shut = sketch;
    shut[4] = "#########";
    EXPECT_SAYS(solved_pixels(ppm_of(shut, {.scale = 4})), ": none");
}

TEST(PictureReading, TheDullRimOfADarkMarkIsNoWall) {
    const auto with_rim = [](Colour rim) {
        return ppm_of(21, 41, [&](int row, int col) {
            const int from_goal = std::max(std::abs(row - 10), std::abs(col - 30));
            if (row % 20 == 0 || col % 40 == 0) return Colour{0, 0, 0};
            if (std::abs(row - 10) < 3 && std::abs(col - 10) < 3) return Colour{230, 20, 20};
            return from_goal < 2 ? Colour{0, 128, 0} : from_goal == 2 ? rim : Colour{255, 255, 255};
        });
    };
    EXPECT_EQ(solved_pixels(with_rim({50, 110, 50})), "10,10 to 10,30: 20");
    EXPECT_EQ(solved_pixels(with_rim({0, 35, 0})), "10,10 to 10,30: none");
}

TEST(PictureReading, TheGutterBetweenTwoMazesIsNoRoute) {
    Sketch sheet(21, "#" + std::string(19, '.') + "#");
    sheet.front() = sheet.back() = "#." + std::string(19, '#');
    for (std::string& row : sheet) row += "...." + row;
    EXPECT_SAYS(solved_pixels(ppm_of(sheet, {.scale = 5, .margin = 6})), "6 gaps");
}

TEST(PictureReading, ObstaclesInTheOpenAreNotCropped) {
    EXPECT_EQ(solved_pixels(ppm_of({".....", "..#..", "r.#.g", "..#..", "....."})), "2,0 to 2,4: 8");
}

TEST(PictureReading, AsksForEndsThatItCannotSee) {
    Sketch sketch = walled_sketch();
    sketch[3][6] = '.';
    EXPECT_SAYS(solved_pixels(ppm_of(sketch)), "--start 0,1 --goal 6,1");
    EXPECT_EQ(read_problem(ppm_of(sketch), {.ends_needed = EndsNeeded::none}).problem.start, no_vertex);
    EXPECT_SAYS(solved_pixels(ppm_of({"##", "##"})), "no open floor");
}

#if ASTAR_WITH_YAML

ReadOptions with_map_image(std::string image) {
    ReadOptions options{.ends_needed = EndsNeeded::none};
    options.load_companion = [image = std::move(image)](const std::string& path) {
        if (path != "map.pgm") throw Error("can't open " + path);
        return Bytes(image);
    };
    return options;
}

TEST(RosMap, FollowsItsThresholdsAndMode) {
    // 204 is an occupancy of exactly 0.2, and 102 of exactly 0.6.
    const ReadOptions options = with_map_image("P2 9 1 255\n0 50 100 101 102 204 205 206 254\n");
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"", "#######.."},
        {"free_thresh: 0.2", "#######.."},
        {"free_thresh: 0.25", "#####.#.."},
        {"free_thresh: 0.25\noccupied_thresh: 0.1", "########."},
        {"negate: 1", ".########"},
        {"negate: true\nfree_thresh: 0.4", "....#####"},
        {"mode: scale\noccupied_thresh: 0.6", "####~~#.."},
        {"mode: Raw", ".~#######"},
    };
    for (const auto& [fields, squares] : cases) {
        const Reading reading = read_problem(formatted("image: map.pgm\nresolution: 0.05\n{}", fields), options);
        EXPECT_EQ(reading.problem.grid()->row(0), squares) << fields;
        EXPECT_EQ(reading.layout.georeference.value().square_width, Decimal(5, 2));
    }
}

TEST(RosMap, OpensUnknownSpaceAndPricesItsGreysOnRequest) {
    ReadOptions options = with_map_image("P2 6 1 255\n0 102 153 205 204 254\n");
    const std::string yaml = "image: map.pgm\nresolution: 1\noccupied_thresh: 0.6\nfree_thresh: 0.2";
    options.map.unknown = UnknownSpace::open;
    EXPECT_EQ(read_problem(yaml, options).problem.grid()->row(0), "#.....");

    options.map = {.grey_costs = GreyCosts{Decimal::whole(9), Decimal::whole(1)}};
    const Grid grid = *read_problem(yaml, options).problem.grid();
    EXPECT_EQ(grid.row(0), "#..#..");
    for (const auto& [col, cost] : {std::pair{1, 9}, {2, 5}, {4, 1}, {5, 1}})
        EXPECT_EQ(grid.cost({0, col}), Decimal::whole(cost));
}

TEST(RosMap, MapCoordinatesStartAtTheBottomLeft) {
    const auto solved = [](std::string_view origin, const std::string& start, const std::string& goal) {
        ReadOptions options = with_map_image("P2 4 3 255\n254 254 254 254\n254 0 254 254\n254 254 254 254\n");
        options.start = start;
        options.goals = {goal};
        return solved_pixels(formatted("image: /home/robot/map.pgm\nresolution: 0.1\norigin: {}", origin), options);
    };
    EXPECT_EQ(solved("[-1, 2, 0]", "-1m,2m", "-0.7m, 2.25m"), "2,0 to 0,3: 5");
    EXPECT_EQ(solved("[0, 0, -nan]", "0.3m,0.1m", "0,0"), "1,3 to 0,0: 4");
    EXPECT_EQ(solved("[0, 0, 1.570796]", "-0.05m,0.35m", "-0.25m,0.05m"), "2,3 to 0,0: 5");
    EXPECT_SAYS(solved("[0, 0, 0]", "-0.01m,0m", "0,0"), "off the map");
    EXPECT_SAYS(solved("[0, 0, 0]", "0.15m,0.15m", "0,0"), "square 1,1, is in a wall");
    EXPECT_SAYS(solved("[0, 0, 0]", "0.15,0.15", "0,0"), "1.5m,-2m");
}

TEST(RosMap, NamesWhatIsWrongWithIt) {
    const std::pair<std::string, std::string> cases[] = {
        {"image: map.pgm\nresolution: 0", "`resolution` can't be '0'"},
        {"image: map.pgm\nfree_thresh: 0.2", "has no `resolution`"},
        {"image: map.pgm\nresolution: 1\norigin: [1, 2]", "not three numbers"},
        {"image: map.pgm\nresolution: 1\nmode: binary", "trinary, scale or raw"},
        {"image: map.pgm\nresolution: 1\nnegate: maybe", "give 0 or 1"},
        {"image: map.pgm\nresolution: 1\nfree_thresh: 19.6", "from 0 to 1"},
        {"image: map.pgm\nresolution: [1", "not valid YAML"},
        {"image: other.pgm\nresolution: 1", "can't open other.pgm"},
    };
    for (const auto& [yaml, message] : cases)
        EXPECT_SAYS(solved_pixels(yaml, with_map_image("P2 1 1 255 254")), message);
}

#endif

}  // namespace
}  // namespace astar
