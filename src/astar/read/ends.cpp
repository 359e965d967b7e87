#include "astar/read/ends.hpp"

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {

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

Vertex place_end(const Grid& grid, Square asked, std::string_view role) {
    const auto from_either_end = [&](int row, int col) {
        return Square{row < 0 ? row + grid.rows() : row, col < 0 ? col + grid.cols() : col};
    };
    const Square at = from_either_end(asked.row, asked.col);
    if (grid.is_open(at)) return grid.vertex(at);

    const std::string fault =
        grid.contains(at) ? "in a wall"
                          : formatted("off the maze, which has {} rows and {} columns", grid.rows(), grid.cols());
    std::string fix = "coordinates are ROW,COL from 0,0 at the top left";
    if (grid.is_open(from_either_end(asked.col, asked.row))) {
        fix += formatted("; swapping the two numbers would fit: {},{}", asked.col, asked.row);
    }
    throw Error(formatted("the {} {},{} is {}", role, asked.row, asked.col, fault), fix);
}

}  // namespace astar
