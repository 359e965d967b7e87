#include "astar/read/raster/cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "astar/text/words.hpp"

namespace astar {

std::optional<double> parse_real(std::string_view cell) {
    if (cell.starts_with('+') && !cell.starts_with("+-")) cell.remove_prefix(1);
    if (cell.empty() || (!is_digit(cell.back()) && cell.back() != '.')) return std::nullopt;
    double value = 0;
    const auto [end, fault] = std::from_chars(cell.begin(), cell.end(), value);
    return fault == std::errc{} && end == cell.end() ? std::optional(value) : std::nullopt;
}

std::optional<double> parse_real_with_comma(std::string_view cell) {
    if (const std::optional<double> value = parse_real(cell)) return value;
    const std::size_t comma = cell.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    return parse_real(std::string(cell).replace(comma, 1, "."));
}

bool is_no_data(std::string_view cell) {
    constexpr std::array<std::string_view, 16> words{"inf",     "infinity", "∞",       "nan",    "na",  "n/a",
                                                     "#n/a",    "<na>",     "null",    "none",   "nil", "nodata",
                                                     "no_data", "#num!",    "#div/0!", "#value!"};
    constexpr std::size_t longest = 24;
    if (cell.empty() || cell.size() > longest || is_digit(cell[0])) return false;
    // What NumPy prints for a masked value.
    if (cell == "--") return true;
    const std::string lower = lower_case(cell);
    std::string_view word = lower;
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
    for (const std::string_view module : {"np.", "numpy.", "math."}) {
        if (word.starts_with(module)) word.remove_prefix(module.size());
    }
    if (word.starts_with("float(") && word.size() > 9) word = word.substr(7, word.size() - 9);
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::vector<std::string_view> named_cells(const std::optional<std::string>& flag_values) {
    std::vector<std::string_view> cells;
    if (!flag_values) return cells;
    for (const std::string_view value : split(*flag_values, '\n')) {
        for (const std::string_view cell : split(value, ',')) cells.push_back(trimmed(cell));
    }
    return cells;
}

}  // namespace astar
