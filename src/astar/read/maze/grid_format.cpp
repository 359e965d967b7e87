#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/maze/clean_scan.hpp"
#include "astar/read/maze/key.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace maze {
namespace {

/// The short way for a file that is nothing but native rows.
std::optional<Sheet> clean_sheet(const Source& source) {
    std::optional<CleanScan> scan = scan_clean(source.text());
    // Without a #, the walls may be the 1s, and telling that takes a count of each symbol.
    if (!scan || (scan->symbols['1'] && scan->symbols['.'] && !scan->symbols['#'] && source.text()[0] == '1')) {
        return std::nullopt;
    }
    Sheet sheet{scan->rows, scan->cols, source.bytes, scan->stride};
    for (const char symbol : std::string_view("#.~123456789SG")) {
        const auto code = static_cast<Code>(symbol);
        if (!scan->symbols[code]) continue;
        scan->symbols.reset(code);
        sheet.symbols[code] = symbol;
        sheet.counts[code] = Sheet::uncounted;
    }
    if (scan->symbols.any()) return std::nullopt;
    sheet.places = {{'S', std::move(scan->starts)}, {'G', std::move(scan->goals)}};
    sheet.written_at = [&source, stride = sheet.stride](Square at) {
        return source.text().substr(at.row * stride + at.col, 1);
    };
    return sheet;
}

/// Two or three columns of numbers are also how people list edges.
void ask_if_edge_list(const Source& source, const Block& block, const Splitting& splitting) {
    const ReadOptions& options = source.options;
    if (options.from || options.wall || options.floor || parse_square(options.start.value_or(""))) return;
    if (block.is_literal || splitting.is_packed()) return;
    std::vector<std::string_view> squares;
    bool is_binary = true;
    for (const std::string_view row : block.rows) {
        if (is_vacant(row)) continue;
        splitting.split(row, squares);
        std::erase_if(squares, [](std::string_view square) { return is_vacant(square); });
        if (squares.size() > 3 || !std::all_of(squares.begin(), squares.end(), number_in)) return;
        for (const std::string_view square : squares) is_binary &= square == "0" || square == "1";
    }
    if (is_binary) return;
    throw Error(formatted("{} could be a grid of costs or a list of edges", options.file_name),
                "add --from grid if each number is a square\n"
                "or --directed if each line is an edge that leads one way\n"
                "or --undirected if the edges lead both ways");
}

/// A table's heading would be read as one more row of the maze.
void refuse_column_numbers(const Source& source, const Block& block, const Splitting& splitting) {
    if (splitting.is_packed() || block.is_literal) return;
    const std::string_view heading = *std::find_if_not(block.rows.begin(), block.rows.end() - 1, is_vacant);
    std::vector<std::string_view> squares;
    splitting.split(heading, squares);
    std::erase_if(squares, [](std::string_view square) { return is_vacant(square); });
    for (std::size_t column = 0; column < squares.size(); ++column) {
        if (squares[column] != std::to_string(column)) return;
    }
    if (squares.size() < 4) return;
    throw Error(source.spot(squares[0]), "this line numbers the columns",
                "delete it, and the numbers of the rows if there are any");
}

Reading read_grid(const Source& source) {
    if (const std::optional<Sheet> clean = clean_sheet(source)) return read_sheet(source, *clean, {});

    std::optional<Block> literal = find_literal(source);
    Block block = literal ? std::move(*literal) : find_rows(source);
    if (!block.is_literal) unwrap_rows(block.rows);
    const Splitting splitting = choose_splitting(block.rows, source.options);
    ask_if_edge_list(source, block, splitting);
    refuse_column_numbers(source, block, splitting);

    Sheet sheet = lay_out(source, block, splitting);
    sheet.layout.separator = splitting.drawn_separator(block.rows[block.rows.size() / 2]);
    if (block.is_literal) {
        sheet.remarks.emplace_back("rows from a list literal");
    } else if (!splitting.name().empty()) {
        sheet.remarks.push_back(formatted("rows split by {}", splitting.name()));
    }
    if (sheet.is_padded) sheet.remarks.emplace_back("short rows padded with blanks");
    const std::vector<Square> sizes(block.is_literal ? 0 : 1, {sheet.rows, sheet.cols});
    return read_sheet(source, sheet, read_surroundings(source, block.extent, sizes));
}

}  // namespace
}  // namespace maze

const Format grid_format{"grid", "a grid of symbols", [](const Source&) { return Verdict::no; }, maze::read_grid};

}  // namespace astar
