#include <algorithm>

#include "astar/read/maze/clean_scan.hpp"
#include "astar/read/maze/formats/formats.hpp"
#include "astar/read/maze/rows/row_table.hpp"
#include "astar/read/raster/matrix.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace maze {
namespace {

/// The short way for a file that is nothing but native rows.
std::optional<SymbolGrid> clean_maze(const Source& source) {
    std::optional<CleanScan> scan = source.options.labels ? std::nullopt : scan_clean(source.text());
    if (!scan) return std::nullopt;
    SymbolGrid maze{Grid(scan->rows, scan->cols, source.bytes, scan->stride, {})};
    for (const std::uint8_t code : std::string_view(".#~123456789SG")) {
        if (scan->symbols[code]) maze.symbols.push_back({code, {static_cast<char>(code)}});
    }
    if (maze.symbols.size() < scan->symbols.count()) return std::nullopt;
    maze.places = {{'S', std::move(scan->starts)}, {'G', std::move(scan->goals)}};
    maze.written_at = [&source, stride = scan->stride](Square at) {
        return source.text().substr(at.row * stride + at.col, 1);
    };
    return maze;
}

void refuse_other_json(const Source& source) {
    const std::string_view text =
        source.text().substr(std::min(source.text().find_first_not_of(" \r\n"), source.text().size()));
    const std::vector<Literal> members =
        text.starts_with('{') ? as_literal(text.substr(0, text.rfind('}') + 1)).items() : std::vector<Literal>{};
    if (members.empty() || !members[0].has_key()) return;
    throw Error(
        formatted("{} is a JSON object or a dictionary, but holds no maze or graph in a layout that can be read",
                  source.options.file_name),
        R"(write a maze as a list of rows, or a graph as {"A": {"B": 4}} or as a list of edges)");
}

Reading read_grid(const Source& source) {
    if (const std::optional<SymbolGrid> clean = clean_maze(source)) return read_symbols(source, *clean);

    std::optional<RowBlock> literal = find_literal_block(source);
    if (!literal) refuse_other_json(source);
    RowBlock block = literal ? std::move(*literal) : find_line_block(source);
    if (!block.is_literal) remove_labels(source, block);
    refuse_hexagons(source, block);
    RowTable table(source, block);
    Surroundings surroundings = read_surroundings(source, block.extent, {table.size()}, block.is_literal);

    if (std::optional<Reading> raster =
            block.splitting.is_packed() ? std::nullopt : read_matrix(source, table.cells())) {
        table.ask_if_margin_counts();
        if (!surroundings.note.empty()) raster->notes.insert(raster->notes.begin(), surroundings.note);
        return std::move(*raster);
    }
    SymbolGrid maze = table.symbols();
    maze.surroundings = std::move(surroundings);
    return read_symbols(source, maze);
}

constexpr std::size_t lines_judged = 16;

/// `yes` if three of the first lines are walls among floor, and `maybe` if two could be.
Verdict shows_maze(std::string_view opening) {
    int rows = 0;
    int sure_rows = 0;
    for (std::size_t judged = 0; judged < 4 * lines_judged && !opening.empty(); ++judged) {
        const std::string_view line = trimmed(take_line(opening));
        if (line.empty() || line.find_first_not_of("#%█.~* \t,;SGABEP") < line.size()) continue;
        const bool has_wall = has_any(line, "#%█");
        const bool has_dot = has_any(line, ".");
        rows += has_dot || (has_wall && line.find_first_not_of(line[0]) < line.size()) ? 1 : 0;
        sure_rows += has_wall && has_dot ? 1 : 0;
    }
    return sure_rows > 2 ? Verdict::yes : rows > 1 ? Verdict::maybe : Verdict::no;
}

/// Any text may be symbols, so a grid claims only what is plainly a maze, and an even table of numbers.
Verdict recognise_grid(const Source& source) {
    if (!has_any(source.opening(), " \t,;")) return Verdict::no;
    const std::string_view ending = source.text().substr(std::max<std::size_t>(source.text().size(), 256) - 256);
    if (const Verdict verdict = shows_maze(source.opening()); verdict != Verdict::no) return verdict;
    if (ending.find(" expanded: ") < ending.size()) return Verdict::maybe;
    Pieces rows;
    std::string_view heading;
    for (std::string_view rest = source.opening(); !rest.empty() && rows.size() < lines_judged;) {
        std::string_view line = take_line(rest);
        if (line.find("[[") < line.size() || line.find("{{") < line.size()) return Verdict::maybe;
        if (has_word(line) && rows.empty()) heading = line;
        if (has_word(line) || numbers_in(line, 1).empty()) continue;
        line = line.substr(0, line.find_first_of("]}"));
        rows.push_back(line.substr(line.find_last_of("[{") + 1));
    }
    if (rows.size() > 2 && size_in(trimmed(rows[0]))) rows.erase(rows.begin());
    const Splitting splitting = choose_splitting(rows, source.options);
    if (rows.empty() || splitting.is_packed()) return Verdict::no;
    const std::size_t width = splitting.split(rows[0]).size();
    const auto is_value = [](std::string_view cell) {
        return trimmed(cell).empty() || parse_real_with_comma(cell) || is_no_data(cell);
    };
    const auto fits = [&](std::string_view row) {
        const Pieces cells = splitting.split(row);
        return cells.size() == width && std::ranges::all_of(cells, is_value);
    };
    const Pieces names = splitting.split(heading);
    const bool has_named_columns =
        splitting.separator != ' ' && names.size() == width && std::ranges::count(names, "") <= 1;
    return std::ranges::all_of(rows, fits) && !has_named_columns ? Verdict::maybe : Verdict::no;
}

/// Both of Tiled's own formats give the size of a tile and the way that tiles are laid.
Verdict recognise_tiled(const Source& source) {
    const auto has = [&](std::string_view word) {
        return source.text().substr(0, 1 << 20).find(word) < source.text().size();
    };
    const bool is_marked_up = is_among(trimmed(source.opening()).substr(0, 1), "<{");
    return is_marked_up && (has("tilewidth") || has("tiledversion")) && has("orientation") ? Verdict::yes : Verdict::no;
}

Reading read_tiled(const Source& source) {
    const std::string_view text = source.text();
    for (const std::string_view tiling : {"\"hexagonal\"", "\"staggered\""}) {
        if (text.find(tiling) >= text.size()) continue;
        throw hexagonal_map(source, text.substr(text.find(tiling)),
                            "Tiled lays every other row of it half a tile along");
    }
    if (text.find("<data encoding=\"csv\">") < text.size() && text.find("<data") == text.rfind("<data") &&
        text.find("<chunk") >= text.size()) {
        if (text.find("</data>") < text.size()) return read_grid(source);
        throw Error(source.spot(text.substr(text.find("<data"))), "this layer is never closed",
                    "the file may have been cut short; save it again");
    }
    throw Error(source.options.file_name + " is a Tiled map that is not one layer of CSV in a .tmx file",
                "in Tiled, choose File > Export As > CSV, and give the file of the layer that has the walls");
}

}  // namespace
}  // namespace maze

const Format grid_format{"grid", "a grid of squares", maze::recognise_grid, maze::read_grid};
const Format tiled_format{"tiled", "a Tiled map", maze::recognise_tiled, maze::read_tiled};

}  // namespace astar
