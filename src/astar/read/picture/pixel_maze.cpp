#include "astar/read/picture/pixel_maze.hpp"

#include <algorithm>

#include "astar/model/pages.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/raster/raster.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

Grid grid_of_pixels(const PixelMaze& maze, const ReadOptions& options) {
    std::string squares;
    squares.reserve(static_cast<std::size_t>(maze.size.row) * maze.size.col);
    for (Square at; at.row < maze.size.row; ++at.row) {
        for (at.col = 0; at.col < maze.size.col; ++at.col) squares += maze.symbol_at(maze.corner + at);
    }
    Legend legend = native_legend(squares);
    for (Terrain& terrain : legend) {
        if (!terrain.is_open()) continue;
        for (const SymbolCost& priced : options.costs) {
            if (priced.symbol == terrain.symbol) terrain.cost = priced.cost;
        }
        if (options.unit_costs) terrain.cost = Decimal::whole(1);
    }
    return {maze.size.row, maze.size.col, Bytes(std::move(squares)), static_cast<std::size_t>(maze.size.col),
            std::move(legend)};
}

Reading reading_of_greys(const PixelMaze& maze, const ReadOptions& options) {
    const std::size_t pixels = maze.picture->pixels.size();
    const auto values = zeroed_array<double>(pixels);
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) values[pixel] = maze.value_at(pixel);
    return reading_of_values({.rows = maze.size.row, .cols = maze.size.col, .values = values, .precision = 0x1p-48},
                             options);
}

void check_prices(const PixelMaze& maze, const ReadOptions& options) {
    for (const SymbolCost& priced : options.costs) {
        if (maze.value_at) throw Error("--cost can't be combined with --grey-costs", "leave one out");
        if (priced.symbol == "." || (priced.symbol == "~" && maze.georeference)) continue;
        throw Error(
            formatted("a picture has no symbol '{}' for --cost", priced.symbol),
            "its floor is . and a ROS map's partly occupied space is ~; --grey-costs BLACK,WHITE prices each grey");
    }
}

/// An end as `place_named_ends` takes it, with a mark's colour turned into its square.
std::string without_colour(const PixelMaze& maze, const std::string& end, std::string_view role) {
    if (parse_square(end) || parse_map_point(end)) return end;
    const std::string word = lower_case(end);
    const std::optional<Square> mark = word == "red" ? maze.red : word == "green" ? maze.green : std::nullopt;
    if (mark) return formatted("{},{}", mark->row - maze.corner.row, mark->col - maze.corner.col);
    if (maze.georeference) {
        throw Error(formatted("the {} can't be '{}'", role, end),
                    "give ROW,COL in pixels, or map coordinates as in 1.5m,-2m");
    }
    throw Error(formatted("the picture has no mark '{}' to be the {}", end, role),
                "give ROW,COL, or red or green for a mark of that colour");
}

[[noreturn]] void ask_for_ends(const PixelMaze& maze, const Grid& grid, const std::string& file, MissingEnds missing) {
    if (std::ranges::none_of(grid.legend(), &Terrain::is_open)) throw Error(file + " shows no open floor");
    const std::string origin = maze.corner == Square{}
                                   ? "the top left"
                                   : formatted("the maze's corner at pixel {},{}", maze.corner.row, maze.corner.col);
    throw Error::question(
        formatted("{} doesn't show the {}: {}", file,
                  missing.start && missing.goal ? "start and goal" : missing.words(), maze.lack),
        formatted("give ROW,COL in pixels from {}, such as: {}", origin, example_ends(grid, missing)));
}

}  // namespace

double cost_of_grey(const GreyCosts& costs, double shade, double white) {
    return (costs.black.approximate() * (white - shade) + costs.white.approximate() * shade) / white;
}

Reading read_pixels(const PixelMaze& maze, const ReadOptions& options) {
    check_prices(maze, options);
    Reading reading = maze.value_at ? reading_of_greys(maze, options) : Reading{{grid_of_pixels(maze, options)}};
    reading.layout.is_text = false;
    reading.layout.picture = maze.picture;
    reading.layout.picture_corner = maze.corner;
    reading.layout.georeference = maze.georeference;

    Problem& problem = reading.problem;
    const Grid& grid = *problem.grid();
    if (maze.start) problem.start = grid.vertex(*maze.start - maze.corner);
    if (maze.goal) problem.goals = {grid.vertex(*maze.goal - maze.corner)};
    ReadOptions named = options;
    if (named.start) named.start = without_colour(maze, *named.start, "start");
    for (std::string& goal : named.goals) goal = without_colour(maze, goal, "goal");
    place_named_ends(reading, named);
    if (const MissingEnds missing = missing_ends(problem, options))
        ask_for_ends(maze, grid, options.file_name, missing);
    return reading;
}

}  // namespace astar
