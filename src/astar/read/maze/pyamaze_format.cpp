#include <algorithm>

#include "astar/read/maze/sheet.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

struct Heading {
    std::string_view line;
    /// In the order of the columns.
    std::vector<Direction> sides;
};

/// `cell,E,W,N,S`, with the sides in any order and whatever a spreadsheet put between them.
std::optional<Heading> find_heading(const Source& source) {
    constexpr std::string_view letters = "nswe";
    for (std::string_view rest = opening_of(source); !rest.empty();) {
        Heading heading{take_line(rest)};
        if (heading.line.size() > 80) continue;
        std::string names = lower_case(heading.line);
        std::erase_if(names, [](char c) { return c == '"' || is_vacant({&c, 1}); });
        if (names.size() != 8 || !names.starts_with("cell")) continue;
        if (!std::is_permutation(letters.begin(), letters.end(), names.begin() + 4)) continue;
        for (const char letter : names.substr(4)) heading.sides.push_back(static_cast<Direction>(letters.find(letter)));
        return heading;
    }
    return std::nullopt;
}

struct CellLine {
    std::string_view line;
    Square at;
    char walls = 0;
};

std::vector<CellLine> cell_lines(const Source& source, const Heading& heading) {
    std::vector<CellLine> cells;
    for (std::string_view rest = source.text().substr(spanning(source.text(), heading.line).size()); !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        if (is_vacant(line) || line.starts_with("```") || has_word(line)) continue;
        const std::vector<int> numbers = numbers_in(line, 7);
        const auto is_flag = [](int number) { return number == 0 || number == 1; };
        if (numbers.size() != 6 || numbers[0] < 1 || numbers[1] < 1 || line.find('-') != std::string_view::npos ||
            !std::all_of(numbers.begin() + 2, numbers.end(), is_flag)) {
            throw Error(source.spot(line), "this is not a cell and its four sides",
                        "write it as \"(2, 1)\",1,0,1,1: the row and column from one, then 1 for each open side");
        }
        CellLine cell{line, {numbers[0] - 1, numbers[1] - 1}};
        for (std::size_t side = 0; side < 4; ++side) {
            if (numbers[2 + side] == 0) cell.walls = static_cast<char>(cell.walls | side_bit(heading.sides[side]));
        }
        cells.push_back(cell);
    }
    return cells;
}

Reading read_pyamaze(const Source& source) {
    const std::optional<Heading> heading = find_heading(source);
    std::vector<CellLine> cells = heading ? cell_lines(source, *heading) : std::vector<CellLine>{};
    if (cells.empty()) {
        throw Error(formatted("{} lists no cells", source.options.file_name),
                    "a pyamaze file is the heading cell,E,W,N,S and then a line for each cell");
    }
    const std::string_view extent = spanning(heading->line, cells.back().line);
    std::stable_sort(cells.begin(), cells.end(), [](const CellLine& a, const CellLine& b) {
        return std::pair(a.at.row, a.at.col) < std::pair(b.at.row, b.at.col);
    });
    Square size{cells.back().at.row + 1, 0};
    for (const CellLine& cell : cells) size.col = std::max(size.col, cell.at.col + 1);
    check_grid_size(size.row, size.col);

    std::string walls;
    for (std::size_t index = 0; index < std::max(cells.size(), static_cast<std::size_t>(size.row) * size.col);
         ++index) {
        const Square due{static_cast<int>(index) / size.col, static_cast<int>(index) % size.col};
        if (index > 0 && index < cells.size() && cells[index].at == cells[index - 1].at) {
            throw Error(source.spot(cells[index].line), "this cell is listed twice", "delete one of its lines");
        }
        if (index >= cells.size() || cells[index].at != due) {
            throw Error(formatted("{} lacks the cell ({}, {})", source.options.file_name, due.row + 1, due.col + 1),
                        formatted("list every cell of the {} by {} maze", size.row, size.col));
        }
        walls += cells[index].walls;
    }

    Sheet sheet;
    sheet.written_at = [&](Square at) { return cells[static_cast<std::size_t>(at.row) * size.col + at.col].line; };
    sheet.take_cells(size.row, size.col, std::string(cells.size(), ' '), std::move(walls));
    sheet.kind = "pyamaze";
    sheet.remarks.emplace_back("its cell (1, 1) is 0,0 here");
    sheet.usual_ends = "--start=-1,-1 --goal 0,0";
    check_walls_agree(source, sheet);
    return read_sheet(source, sheet, read_surroundings(source, extent, {size}));
}

}  // namespace
}  // namespace maze

const Format pyamaze_format{
    "pyamaze", "a pyamaze table",
    [](const Source& source) { return maze::find_heading(source) ? Verdict::yes : Verdict::no; }, maze::read_pyamaze};

}  // namespace astar
