#include "astar/read/graph/table/typed_edges.hpp"

#include <algorithm>
#include <set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/statements.hpp"

namespace astar::graph {
namespace {

std::vector<Field> split_pair(std::string_view pair) {
    const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    if (pair.size() == 2 && std::ranges::all_of(pair, is_capital)) return {{pair.substr(0, 1)}, {pair.substr(1)}};
    if (const std::size_t open = pair.find_first_of("({");
        open < pair.size() && (pair.ends_with(')') || pair.ends_with('}'))) {
        // `(0, 1)` is rather a vertex.
        if (open == 0 ? begins_as_number(pair.substr(1))
                      : !is_one_of(pair.substr(0, open), "c w d cost weight dist distance length"))
            return {};
        pair = pair.substr(open + 1, pair.size() - open - 2);
    }
    for (const std::string_view word : {" to ", " – ", " - ", " and "}) {
        const std::size_t at = has_any(pair, ",") ? pair.size() : pair.find(word);
        if (at < pair.size()) return {as_cell(pair.substr(0, at)), as_cell(pair.substr(at + word.size()))};
    }
    return split_cells(pair, {',', true});
}

std::vector<Field> split_typed_edge(std::string_view line) {
    line = without_list_mark(without_comment(line));
    if (line.starts_with("From ") || line.starts_with("from ")) take_word(line);
    auto [pair, weight] = split_off_number(line);
    const std::size_t comma = find_unenclosed(line, ",");
    const bool ends_at_comma = comma < line.size() && is_amount(trimmed(line.substr(comma + 1)));
    if (ends_at_comma) {
        pair = as_cell(line.substr(0, comma));
        weight = trimmed(line.substr(comma + 1));
    }
    if (!is_amount(weight) || pair.quote != 0 || has_any(pair.text, ":=;|\t<>") ||
        pair.text.find("--") < pair.text.size())
        return {};
    // `A, Gate 4` has no weight, and `A,1:30` no mark before one.
    const std::string_view mark(pair.text.end(), weight.begin());
    if (pair.text.size() > 2 && !ends_at_comma && !has_any(mark, "=(") && mark.find(": ") >= mark.size()) return {};
    std::vector<Field> cells = split_pair(pair.text);
    if (cells.size() != 2 || !has_word(cells[0].text) || !has_word(cells[1].text)) return {};
    if (has_any(mark, "(") && has_any(pair.text, ",")) return {};
    cells.push_back({weight});
    return cells;
}

std::vector<Field> split_at_wide_gaps(std::string_view line) {
    std::vector<Field> cells;
    for (line = without_comment(line); !line.empty();) {
        const std::string_view cell = line.substr(0, line.find("  "));
        cells.push_back(as_cell(cell));
        line = trimmed(line.substr(cell.size()));
    }
    return cells.size() > 2 ? cells : std::vector<Field>{};
}

}  // namespace

LineSplitter splitter_of_typed_edges(std::span<const TableRow> rows) {
    std::set<std::string_view> names;
    std::size_t edges = 0;
    bool are_native = true;
    for (const TableRow& row : rows) {
        const std::vector<Field> cells = split_typed_edge(row.text);
        if (cells.empty()) continue;
        ++edges;
        // The native format has `A - B 4`, but no blank in such a name.
        const std::string_view between(cells[0].text.end(), cells[1].text.begin());
        are_native &=
            (between == " - " || between == " – ") && !has_any(cells[0].text, " ") && !has_any(cells[1].text, " ");
        names.insert({cells[0].text, cells[1].text});
    }
    const auto has_digit = [](const TableRow& row) {
        return !is_remark(row) && !is_statement(trimmed(row.text)) && std::ranges::any_of(row.text, is_digit);
    };
    const bool are_most = 2 * edges > static_cast<std::size_t>(std::ranges::count_if(rows, has_digit));
    return edges > 1 && !are_native && are_most && names.size() > 2 && names.size() < 2 * edges ? split_typed_edge
                                                                                                : nullptr;
}

LineSplitter splitter_of_wide_gaps(std::span<const TableRow> rows) {
    const auto holds_number = [](const Field& cell) { return has_any(cell.text, " ") && begins_as_number(cell.text); };
    std::set<std::size_t> narrow_widths;
    std::set<std::size_t> wide_widths;
    for (const TableRow& row : rows) {
        const std::vector<Field> cells = split_at_wide_gaps(row.text);
        if (is_remark(row) || !has_amount(row) || (cells.empty() && wide_widths.empty())) continue;
        if (std::ranges::any_of(cells, holds_number) && !is_amount(cells.back().text)) return nullptr;
        narrow_widths.insert(row.cells.size());
        wide_widths.insert(cells.size());
    }
    return wide_widths.size() == 1 && narrow_widths.size() > 1 ? split_at_wide_gaps : nullptr;
}

}  // namespace astar::graph
