#include "astar/read/picture/pixel_maze.hpp"

#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/text/format.hpp"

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

/// Asks for the missing ends, with the first and the last open square as examples.
[[noreturn]] void ask_for_ends(const PixelMaze& maze, const Grid& grid, const std::string& file, bool start,
                               bool goal) {
    const std::string_view squares = grid.codes().view();
    if (squares.find_first_not_of('#') == std::string_view::npos) throw Error(file + " shows no open floor");
    const auto flag = [&](std::string_view name, std::size_t vertex) {
        const Square at = grid.square(static_cast<Vertex>(vertex));
        return formatted(" {} {},{}", name, at.row, at.col);
    };
    const std::string origin = maze.corner == Square{}
                                   ? "the top left"
                                   : formatted("the maze's corner at pixel {},{}", maze.corner.row, maze.corner.col);
    const std::string_view missing = start && goal ? "start and goal" : start ? "start" : "goal";
    throw Error(formatted("{} doesn't show the {}: {}", file, missing, maze.lack),
                formatted("give ROW,COL in pixels from {}, such as:{}{}", origin,
                          start ? flag("--start", squares.find_first_not_of('#')) : "",
                          goal ? flag("--goal", squares.find_last_not_of('#')) : ""));
}

}  // namespace

Reading read_pixels(const PixelMaze& maze, const ReadOptions& options) {
    const Grid grid = grid_of_pixels(maze, options);
    const auto place = [&](const std::string& text, std::string_view role) {
        const std::optional<Square> square = parse_square(text);
        return place_end(grid, square ? *square : maze.locate(text, role) - maze.corner, role);
    };

    Reading reading{{grid}};
    Problem& problem = reading.problem;
    if (maze.start) problem.start = grid.vertex(*maze.start - maze.corner);
    if (options.start) problem.start = place(*options.start, "start");
    for (const std::string& goal : options.goals) problem.goals.push_back(place(goal, "goal"));
    if (problem.goals.empty() && maze.goal) problem.goals.push_back(grid.vertex(*maze.goal - maze.corner));
    std::sort(problem.goals.begin(), problem.goals.end());
    problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());

    const bool lacks_start = problem.start == no_vertex && options.ends_needed != EndsNeeded::none;
    const bool lacks_goal = problem.goals.empty() && options.ends_needed == EndsNeeded::both;
    if (lacks_start || lacks_goal) ask_for_ends(maze, grid, options.file_name, lacks_start, lacks_goal);

    reading.layout.is_text = false;
    reading.layout.picture = maze.picture;
    reading.layout.picture_corner = maze.corner;
    return reading;
}

}  // namespace astar
