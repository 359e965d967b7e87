#include "astar/read/ends.hpp"

#include <algorithm>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// A square of the border and the side of it that faces out.
struct Doorway {
    Square square;
    Direction side;
};

/// Clockwise from the top left. A corner comes twice.
Doorway doorway_at(const Grid& grid, std::int64_t place) {
    const int last_row = grid.rows() - 1;
    const int last_col = grid.cols() - 1;
    if (place < grid.cols()) return {{0, static_cast<int>(place)}, Direction::up};
    if ((place -= grid.cols()) < grid.rows()) return {{static_cast<int>(place), last_col}, Direction::right};
    if ((place -= grid.rows()) < grid.cols()) return {{last_row, last_col - static_cast<int>(place)}, Direction::down};
    return {{last_row - static_cast<int>(place - grid.cols()), 0}, Direction::left};
}

/// The middles of the first three gaps; of two middle squares, the one that is read first.
std::vector<Square> gaps_in_border(const Grid& grid) {
    const std::int64_t length = 2 * (std::int64_t{grid.rows()} + grid.cols());
    const auto is_gap = [&](std::int64_t place) {
        const Doorway way = doorway_at(grid, place % length);
        return grid.is_open(way.square) && !grid.has_thin_wall(way.square, way.side);
    };
    std::int64_t wall = 0;
    while (wall < length && is_gap(wall)) ++wall;
    std::vector<Square> middles;
    for (std::int64_t place = wall; wall < length && place < wall + length && middles.size() < 3; ++place) {
        const std::int64_t first = place;
        while (is_gap(place)) ++place;
        if (place == first) continue;
        const Square one = doorway_at(grid, (first + place - 1) / 2 % length).square;
        const Square other = doorway_at(grid, (first + place) / 2 % length).square;
        middles.push_back(grid.vertex(one) < grid.vertex(other) ? one : other);
    }
    std::sort(middles.begin(), middles.end(), [&](Square a, Square b) { return grid.vertex(a) < grid.vertex(b); });
    return middles;
}

}  // namespace

std::optional<Square> parse_square(std::string_view text) {
    text = trimmed(text);
    if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'))) {
        text = text.substr(1, text.size() - 2);
    }
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto row = parse_whole(trimmed(text.substr(0, comma)));
    const auto col = parse_whole(trimmed(text.substr(comma + 1)));
    const auto fits = [](std::optional<std::int64_t> number) {
        return number && *number >= -INT32_MAX && *number <= INT32_MAX;
    };
    if (!fits(row) || !fits(col)) return std::nullopt;
    return Square{static_cast<int>(*row), static_cast<int>(*col)};
}

Vertex place_end(const Grid& grid, Square asked, std::string_view role, bool may_be_closed) {
    const auto from_either_end = [&](int row, int col) {
        return Square{row < 0 ? row + grid.rows() : row, col < 0 ? col + grid.cols() : col};
    };
    const Square at = from_either_end(asked.row, asked.col);
    if (may_be_closed ? grid.contains(at) : grid.is_open(at)) return grid.vertex(at);

    const std::string fault =
        grid.contains(at) ? "in a wall"
                          : formatted("off the maze, which has {} rows and {} columns", grid.rows(), grid.cols());
    std::string fix = "coordinates are ROW,COL from 0,0 at the top left";
    if (grid.is_open(from_either_end(asked.col, asked.row))) {
        fix += formatted("; swapping the two numbers would fit: {},{}", asked.col, asked.row);
    }
    throw Error(formatted("the {} {},{} is {}", role, asked.row, asked.col, fault), fix);
}

Vertex place_on_map(const Grid& grid, const std::optional<Georeference>& scale, MapPoint point, const std::string& end,
                    bool may_be_closed) {
    if (!scale) {
        throw Error(end + " is in map coordinates, but this maze has no scale",
                    "write it as ROW,COL from zero at the top left");
    }
    const Georeference& map = *scale;
    const std::optional<Square> at = map.square_at(point);
    if (!at) {
        const auto centre = [&](Square square) {
            return formatted("{}m,{}m", map.spell(map.centre_of(square).x), map.spell(map.centre_of(square).y));
        };
        throw Error(end + " is off the map", formatted("give X,Y between its corners, which are at {} and {}",
                                                       centre({grid.rows() - 1, 0}), centre({0, grid.cols() - 1})));
    }
    if (may_be_closed || grid.is_open(*at)) return grid.vertex(*at);
    throw Error(formatted("{}, which is square {},{}, is in a wall", end, at->row, at->col), "choose an open place");
}

std::vector<Vertex> squares_with(const Grid& grid, std::uint8_t code, std::size_t most) {
    std::vector<Vertex> found;
    for (int row = 0; row < grid.rows() && found.size() < most; ++row) {
        const std::string_view codes = grid.row(row);
        for (std::size_t col = codes.find(static_cast<char>(code)); col < codes.size() && found.size() < most;
             col = codes.find(static_cast<char>(code), col + 1)) {
            found.push_back(grid.vertex({row, static_cast<int>(col)}));
        }
    }
    return found;
}

std::vector<Vertex> squares_named(const Reading& reading, const ReadOptions& options, const std::string& name,
                                  std::string_view role) {
    const Grid& grid = *reading.problem.grid();
    const bool may_be_closed = role == "goal" && options.map.nearest;
    if (const std::optional<Square> square = parse_square(name)) return {place_end(grid, *square, role, may_be_closed)};
    if (const std::optional<MapPoint> point = parse_map_point(name)) {
        return {
            place_on_map(grid, reading.layout.georeference, *point, formatted("the {} {}", role, name), may_be_closed)};
    }
    const auto* const terrain = std::ranges::find(grid.legend(), name, &Terrain::symbol);
    if (name.empty() || terrain == grid.legend().end()) {
        throw Error(formatted("the {} '{}' is neither a square nor a symbol of this maze", role, name),
                    "write it as ROW,COL from zero at the top left, such as " +
                        example_ends(grid, {role == "start", role != "start"}));
    }
    if (!terrain->is_open() && !may_be_closed) {
        throw Error(formatted("the {} '{}' is a wall", role, name), "leave it out of --wall, or name another symbol");
    }
    return squares_with(grid, static_cast<std::uint8_t>(terrain - grid.legend().begin()));
}

void place_named_ends(Reading& reading, const ReadOptions& options) {
    Problem& problem = reading.problem;
    if (options.start) {
        const std::vector<Vertex> starts = squares_named(reading, options, *options.start, "start");
        if (starts.size() > 1 && options.map.starts.empty()) {
            const Square first = problem.grid()->square(starts[0]);
            throw Error::question(
                formatted("--start {} names {} squares", shell_word(*options.start), starts.size()),
                formatted("choose one by its row and column, such as --start {},{}", first.row, first.col));
        }
        problem.start = starts[0];
    }
    if (options.goals.empty()) return;
    problem.goals.clear();
    for (const std::string& name : options.goals) {
        const std::vector<Vertex> named = squares_named(reading, options, name, "goal");
        problem.goals.insert(problem.goals.end(), named.begin(), named.end());
    }
    std::ranges::sort(problem.goals);
    problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());
}

MissingEnds missing_ends(const Problem& problem, const ReadOptions& options) {
    return {problem.start == no_vertex && options.needs_start(), problem.goals.empty() && options.needs_goal()};
}

std::string example_ends(const Grid& grid, MissingEnds missing) {
    Vertex first = 0;
    Vertex last = grid.size() - 1;
    while (first < last && !grid.is_open(grid.square(first))) ++first;
    while (first < last && !grid.is_open(grid.square(last))) --last;
    const auto flag = [&](std::string_view name, Vertex end) {
        return formatted("--{} {},{}", name, grid.square(end).row, grid.square(end).col);
    };
    if (missing.start && missing.goal) return flag("start", first) + " " + flag("goal", last);
    return missing.start ? flag("start", first) : flag("goal", last);
}

std::optional<OpenEnds> find_open_ends(const Grid& grid, bool trusts_gaps) {
    const Square last{grid.rows() - 1, grid.cols() - 1};
    if (!grid.has_thin_walls() && grid.is_open({0, 0}) && grid.is_open(last)) return OpenEnds{{0, 0}, last, "corners"};
    const std::vector<Square> gaps = trusts_gaps ? gaps_in_border(grid) : std::vector<Square>{};
    if (gaps.size() != 2) return std::nullopt;
    return OpenEnds{gaps[0], gaps[1], "gaps in the border"};
}

std::string supply_missing_ends(Problem& problem, const ReadOptions& options, std::optional<OpenEnds> open) {
    const Grid& grid = *problem.grid();
    const MissingEnds missing = missing_ends(problem, options);
    if (!missing) return "";
    if (std::ranges::none_of(grid.legend(), &Terrain::is_open)) {
        throw Error(formatted("{} has no open square", options.file_name), "name its floor with --floor");
    }
    if (!open) {
        throw Error::question(
            formatted("{} marks no {}", options.file_name, missing.words()),
            "add the row and column of each end, from zero at the top left, such as " + example_ends(grid, missing));
    }
    if (problem.start == grid.vertex(open->goal) || problem.goals == std::vector{grid.vertex(open->start)}) {
        std::swap(open->start, open->goal);
    }
    std::vector<std::string> said;
    if (missing.start) {
        problem.start = grid.vertex(open->start);
        said.push_back(formatted("start {},{}", open->start.row, open->start.col));
    }
    if (missing.goal) {
        problem.goals = {grid.vertex(open->goal)};
        said.push_back(formatted("goal {},{}", open->goal.row, open->goal.col));
    }
    return formatted("{} ({})", joined(said, ", "), open->kind);
}

}  // namespace astar
