// Formats with a line for each cell: its place, and then a 0 or a 1 for each of its sides.

#include <algorithm>

#include "astar/read/maze/formats/formats.hpp"
#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbol_grid.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

using SideOrder = std::array<Direction, 4>;

struct CellLine {
    std::string_view line;
    Square at;
    char walls = 0;
};

/// Empty unless `line` is two numbers and four bits, of which those that are `wall_bit` are walls.
std::optional<CellLine> as_cell_line(std::string_view line, const SideOrder& sides, int wall_bit) {
    const std::vector<int> numbers = numbers_in(line, 7);
    if (numbers.size() != 6 || numbers[0] < 0 || numbers[1] < 0 || line.find_first_of("-.") < line.size())
        return std::nullopt;
    CellLine cell{line, {numbers[0], numbers[1]}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (numbers[2 + side] != 0 && numbers[2 + side] != 1) return std::nullopt;
        if (numbers[2 + side] == wall_bit) cell.walls = static_cast<char>(cell.walls | side_bit(sides[side]));
    }
    return cell;
}

/// The cells of `text`, with their places as written.
std::vector<CellLine> cell_lines(const Source& source, std::string_view text, const SideOrder& sides, int wall_bit,
                                 const std::string& fix) {
    std::vector<CellLine> cells;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        const std::optional<CellLine> cell = as_cell_line(line, sides, wall_bit);
        if (cell) cells.push_back(*cell);
        if (cell || is_vacant(line) || line.starts_with("```") || has_word(line)) continue;
        throw Error(source.spot(line), "this is not a cell and its four sides", fix);
    }
    if (cells.empty()) throw Error(formatted("{} lists no cells", source.options.file_name), fix);
    return cells;
}

/// Sorts `cells`, which must be every square of a rectangle once.
SymbolGrid listed_maze(const Source& source, std::vector<CellLine>& cells, std::string_view first_line) {
    const std::string_view extent = spanning(first_line, cells.back().line);
    std::ranges::stable_sort(cells, {}, [](const CellLine& cell) { return std::pair(cell.at.row, cell.at.col); });
    Square size{cells.back().at.row + 1, 0};
    for (const CellLine& cell : cells) {
        if (cell.at.row < 0 || cell.at.col < 0)
            throw Error(source.spot(cell.line), "rows and columns count from 1 here");
        size.col = std::max(size.col, cell.at.col + 1);
    }
    check_grid_size(size.row, size.col);
    const auto twin = std::ranges::adjacent_find(cells, {}, &CellLine::at);
    if (twin != cells.end())
        throw Error(source.spot((twin + 1)->line), "this cell is listed twice", "delete one of its lines");
    if (std::ssize(cells) < std::int64_t{size.row} * size.col) {
        throw Error(formatted("{} lists only {} cells of a maze of {} by {}", source.options.file_name, cells.size(),
                              size.row, size.col),
                    "add the missing lines; the file may have been cut short");
    }
    std::string walls;
    for (const CellLine& cell : cells) walls += cell.walls;
    SymbolGrid maze = walled_cells(size, std::string(cells.size(), ' '), std::move(walls), SymbolCoder(source));
    maze.written_at = [&cells, size](Square at) {
        return cells[static_cast<std::size_t>(at.row) * size.col + at.col].line;
    };
    check_walls_agree(source, maze);
    // These programs close the whole border, so a list that was cut after a row or a column shows here.
    const Square last{size.row - 1, size.col - 1};
    if (!maze.squares.has_thin_wall(last, Direction::right) &&
        !maze.squares.has_thin_wall({0, last.col}, Direction::right)) {
        throw Error(source.spot(cells.back().line), "this cell opens on a column that is not listed",
                    "add the missing lines; the file may have been cut short");
    }
    maze.surroundings = read_surroundings(source, extent, {size});
    return maze;
}

struct PyamazeHeading {
    std::string_view line;
    SideOrder sides{};
};

/// `cell,E,W,N,S`, with the sides in any order and whatever a spreadsheet put between them.
std::optional<PyamazeHeading> find_pyamaze_heading(const Source& source) {
    constexpr std::string_view letters = "nswe";
    for (std::string_view rest = source.opening(); !rest.empty();) {
        PyamazeHeading heading{take_line(rest)};
        if (heading.line.size() > 80) continue;
        std::string names = lower_case(heading.line);
        std::erase_if(names, [](char c) { return c == '"' || is_vacant({&c, 1}); });
        if (!names.starts_with("cell") || !std::ranges::is_permutation(letters, names.substr(4))) continue;
        std::ranges::transform(names.substr(4), heading.sides.begin(),
                               [&](char letter) { return static_cast<Direction>(letters.find(letter)); });
        return heading;
    }
    return std::nullopt;
}

Reading read_pyamaze(const Source& source) {
    const std::string fix =
        "below the heading cell,E,W,N,S, write each cell as \"(2, 1)\",1,0,1,1, with 1 for an open side";
    const std::optional<PyamazeHeading> heading = find_pyamaze_heading(source);
    if (!heading) throw Error(formatted("{} has no heading", source.options.file_name), fix);
    std::vector<CellLine> cells =
        cell_lines(source, {heading->line.end(), source.text().end()}, heading->sides, 0, fix);
    for (CellLine& cell : cells) cell.at = cell.at - Square{1, 1};
    SymbolGrid maze = listed_maze(source, cells, heading->line);
    maze.kind = "pyamaze";
    maze.remarks.emplace_back("its cell (1, 1) is 0,0 here");
    maze.usual_ends = "--start=-1,-1 --goal 0,0";
    return read_symbols(source, maze);
}

constexpr SideOrder micromouse_sides{Direction::up, Direction::right, Direction::down, Direction::left};

/// The first column of cells from the bottom up, and then the start of the second.
Verdict recognise_micromouse(const Source& source) {
    std::string_view rest = source.opening();
    for (int y = 0;; ++y) {
        const std::optional<CellLine> cell = as_cell_line(take_line(rest), micromouse_sides, 1);
        if (cell && cell->at == Square{0, y} && (cell->walls & side_bit(Direction::left)) != 0) continue;
        return cell && cell->at == Square{1, 0} && y > 3 ? Verdict::yes : Verdict::no;
    }
}

Reading read_micromouse(const Source& source) {
    std::vector<CellLine> cells =
        cell_lines(source, source.text(), micromouse_sides, 1,
                   "write each cell as X Y N E S W, from 0 0 at the bottom left, with 1 for a wall");
    const int top = std::ranges::max(cells, {}, [](const CellLine& cell) { return cell.at.col; }).at.col;
    for (CellLine& cell : cells) cell.at = {top - cell.at.col, cell.at.row};
    SymbolGrid maze = listed_maze(source, cells, cells.front().line);
    maze.kind = "a micromouse table";
    maze.remarks.push_back(formatted("its cell 0 0 is {},0 here", top));
    maze.usual_ends = "--start=-1,0";
    for (int row = top / 2; row <= (top + 1) / 2; ++row) {
        for (int col = (maze.squares.cols() - 1) / 2; col <= maze.squares.cols() / 2; ++col)
            maze.usual_ends += formatted(" --goal {},{}", row, col);
    }
    return read_symbols(source, maze);
}

Verdict recognise_pyamaze(const Source& source) { return find_pyamaze_heading(source) ? Verdict::yes : Verdict::no; }

}  // namespace
}  // namespace maze

const Format pyamaze_format{"pyamaze", "a pyamaze table", maze::recognise_pyamaze, maze::read_pyamaze};
const Format micromouse_format{"micromouse", "a micromouse table", maze::recognise_micromouse, maze::read_micromouse};

}  // namespace astar
