#include "astar/read/raster/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "astar/model/pages.hpp"
#include "astar/read/raster/raster.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// What the cells of a matrix mean.
class CellWords {
public:
    explicit CellWords(const ReadOptions& options)
        : options_(options), walls_(named_cells(options.wall)), floors_(named_cells(options.floor)) {}

    static bool is_start(std::string_view cell) { return cell == "S"; }
    static bool is_goal(std::string_view cell) { return cell == "G" || cell == "E"; }

    std::optional<double> number_in(std::string_view cell) const {
        if (!options_.decimal_mark) return parse_real_with_comma(cell);
        std::string digits(cell);
        std::erase(digits, options_.decimal_mark == '.' ? ',' : '.');
        return parse_real_with_comma(digits);
    }

    /// Of a cell that is no number: NaN for a wall, and empty for a word that means nothing.
    std::optional<double> value_of(std::string_view cell) const {
        if (std::ranges::count(walls_, cell) > 0) return NAN;
        for (auto priced = options_.costs.rbegin(); priced != options_.costs.rend(); ++priced) {
            if (trimmed(priced->symbol) == cell) return priced->cost.approximate();
        }
        if (std::ranges::count(floors_, cell) > 0) return 1;
        if (cell.empty() || cell == "#" || is_no_data(cell)) return NAN;
        // A marker hides the height of its square.
        if ((is_start(cell) || is_goal(cell)) && !options_.map.max_climb) return 1;
        return std::nullopt;
    }

private:
    const ReadOptions& options_;
    std::vector<std::string_view> walls_;
    std::vector<std::string_view> floors_;
};

bool names_a_symbol(const ReadOptions& options) {
    const auto is_symbol = [](const std::string& end) { return end.find(',') == std::string::npos; };
    return (options.start && is_symbol(*options.start)) || std::ranges::any_of(options.goals, is_symbol) ||
           !options.map.one_way.empty();
}

/// Tells a raster from a maze whose symbols happen to be numbers.
bool is_raster_matrix(const CellMatrix& matrix, const CellWords& words, const ReadOptions& options) {
    std::vector<std::string_view> numbers;
    std::vector<std::string_view> symbols;
    bool has_empty = false;
    bool has_no_data = false;
    for (const maze::Symbol& kind : matrix.kinds) {
        has_empty |= kind.text == " ";
        has_no_data |= is_no_data(kind.text);
        if (kind.text != " " && !is_no_data(kind.text))
            (words.number_in(kind.text) ? numbers : symbols).push_back(kind.text);
    }
    if (numbers.size() > 100) return true;
    const auto is_known = [&](std::string_view symbol) { return words.value_of(symbol).has_value(); };
    if (numbers.empty() || !std::ranges::all_of(symbols, is_known) || names_a_symbol(options)) return false;
    if (has_no_data || !symbols.empty()) return has_no_data;
    const bool are_named = options.wall || options.floor || !options.costs.empty();
    return options.map.max_climb || std::ranges::any_of(numbers, [&](std::string_view number) {
               const bool is_cost = number != "0" && number != "1" && numbers.size() > 1;
               return !parse_whole(number) || (number.starts_with('-') && !are_named) || (has_empty && is_cost);
           });
}

/// Watches for `1,200` and `1.200`, which may be thousands.
class DecimalMarks {
public:
    void see(std::string_view cell) {
        if (const std::size_t comma = cell.find(','); comma != std::string_view::npos) {
            if (first_comma_.empty()) first_comma_ = cell;
            has_sure_comma_ |= cell.size() - comma != 4 || comma > 3 || cell[0] == '0';
        } else if (const std::size_t point = cell.find('.'); point != std::string_view::npos) {
            if (first_point_.empty()) first_point_ = cell;
            has_sure_point_ |= cell.size() - point != 4 || point > 3 || cell[0] == '0';
        }
    }

    void check(const Source& source, std::string_view separator) const {
        if (source.options.decimal_mark) return;
        // Semicolons are the separator where the point marks thousands.
        if (first_comma_.empty() && !first_point_.empty() && !has_sure_point_ && separator.starts_with(';')) {
            throw Error::question(
                source.spot(first_point_), formatted("the point in {} may mark decimals or thousands", first_point_),
                "add --decimal-mark point if 1.200 is under 2\nor --decimal-mark comma if it is over 1000");
        }
        if (first_comma_.empty()) return;
        const std::string fix =
            "add --decimal-mark comma if 1,200 is under 2\nor --decimal-mark point if it is over 1000";
        if (!first_point_.empty()) {
            throw Error::question(
                source.spot(std::max(first_comma_, first_point_, [](auto a, auto b) { return a.data() < b.data(); })),
                formatted("either {} or {} may have a mark for thousands", first_comma_, first_point_), fix);
        }
        if (!has_sure_comma_ && !separator.starts_with(';')) {
            throw Error::question(source.spot(first_comma_),
                                  formatted("the comma in {} may mark decimals or thousands", first_comma_), fix);
        }
    }

private:
    std::string_view first_comma_;
    std::string_view first_point_;
    bool has_sure_comma_ = false;
    bool has_sure_point_ = false;
};

double value_of_word(const Source& source, std::string_view cell, const CellWords& words, bool is_first) {
    if (const std::optional<double> value = words.value_of(cell)) return *value;
    const std::string shown = printable(cell.substr(0, 40));
    throw Error(source.spot(cell), formatted("'{}' is not a number that can be read", shown),
                formatted("correct it, or add --wall={} if it marks a wall{}", shell_word(shown),
                          is_first ? "\nor --labels columns, rows or both if the table has headings" : ""));
}

/// GDAL's XYZ has a line for each point of a lattice, row by row.
bool lists_points(const Raster& raster) {
    if (raster.cols != 3) return false;
    const auto x = [&](int row) { return raster.all()[3 * static_cast<std::size_t>(row)]; };
    const auto y = [&](int row) { return raster.all()[3 * static_cast<std::size_t>(row) + 1]; };
    int width = 1;
    while (width < raster.rows && y(width) == y(0)) ++width;
    if (width < 2 || raster.rows < 6 || width == raster.rows || raster.rows % width != 0) return false;
    for (int row = 1; row < raster.rows; ++row) {
        const bool goes_on = row % width == 0 ? y(row) != y(row - 1) : y(row) == y(row - 1) && x(row) > x(row - 1);
        if (!goes_on || x(row) != x(row % width)) return false;
    }
    return true;
}

}  // namespace

std::optional<Reading> read_matrix(const Source& source, const CellMatrix& matrix) {
    const CellWords words(source.options);
    if (!is_raster_matrix(matrix, words, source.options)) return std::nullopt;
    check_grid_size(matrix.rows, matrix.cols);
    const auto values = zeroed_array<double>(static_cast<std::size_t>(matrix.rows) * matrix.cols);
    Raster raster{.rows = matrix.rows,
                  .cols = matrix.cols,
                  .values = values,
                  .kind = "a raster",
                  .remarks = matrix.remarks,
                  .layout = matrix.layout};

    std::string written;
    written.reserve(source.text().size() + 1);
    const bool is_split_by_commas = matrix.layout.separator.starts_with(',');
    DecimalMarks marks;
    std::vector<std::string_view> cells;
    Vertex place = 0;
    for (int row = 0; row < matrix.rows; ++row) {
        matrix.split_row(row, cells);
        cells.resize(matrix.cols, source.text().substr(0, 0));
        for (const std::string_view cell : cells) {
            const std::optional<double> number = words.number_in(cell);
            values[place] = number ? *number : value_of_word(source, cell, words, place == 0);
            if (number) marks.see(cell);
            if (CellWords::is_start(cell) && raster.start != no_vertex && !source.options.start) {
                throw Error(source.spot(cell), "a second start", "keep one, or choose it with --start ROW,COL");
            }
            if (CellWords::is_start(cell) && std::isfinite(values[place])) raster.start = place;
            if (CellWords::is_goal(cell) && std::isfinite(values[place])) raster.goals.push_back(place);
            const std::string_view quote = is_split_by_commas && cell.find(',') != std::string_view::npos ? "\"" : "";
            written.append(quote).append(cell).append(quote).push_back('\n');
            ++place;
        }
    }
    marks.check(source, matrix.layout.separator);
    if (!source.options.labels && lists_points(raster)) {
        throw Error::question(formatted("{} seems to list points as x, y and a value", source.options.file_name),
                              "make it an ESRI grid: gdal_translate -of AAIGrid FILE out.asc\n"
                              "or add --labels none if each number is a square");
    }
    raster.layout.written_cells = Bytes(std::move(written));
    raster.spot_of = [&](Vertex vertex) {
        matrix.split_row(static_cast<int>(vertex) / matrix.cols, cells);
        return source.spot(cells.at(vertex % static_cast<Vertex>(matrix.cols)));
    };
    return read_raster(std::move(raster), source.options);
}

}  // namespace astar
