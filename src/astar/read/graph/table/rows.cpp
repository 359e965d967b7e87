#include "astar/read/graph/table/rows.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "astar/read/graph/amounts.hpp"

namespace astar::graph {
namespace {

bool is_empty_cell(const Field& cell) { return cell.text.empty(); }

bool begins_as_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

/// 2 for a row that looks like an edge with its weight, 1 for one that splits at all.
int fitness(const TableRow& row, char separator) {
    std::vector<Field> cells = row.cells;
    std::erase_if(cells, is_empty_cell);
    const auto is_value = [](const Field& cell) { return is_amount(cell.text) || cell.text.starts_with('{'); };
    const auto hides_separator = [&](const Field& cell) {
        return cell.quote == 0 && !is_value(cell) && find_unenclosed(cell.text, ",;|") < cell.text.size();
    };
    if (cells.size() < 2 || (separator == ' ' && (is_remark(row) || std::ranges::any_of(cells, hides_separator))))
        return 0;
    // `0,0 0,1` is not split by its commas, nor `New York` between tabs by its blank.
    const auto is_two_numbers = [](const Field& cell) {
        return cell.quote == 0 && cell.text.find_first_not_of("0123456789 \t") == std::string_view::npos &&
               !is_amount(cell.text);
    };
    if (std::ranges::any_of(cells, is_two_numbers)) return 0;
    if (separator == ' ' && std::ranges::count_if(split_cells(row.text, {'\t'}), std::not_fn(is_empty_cell)) > 2)
        return 0;
    if (cells.size() > 2 && std::ranges::any_of(cells, is_value)) return 2;
    return !is_remark(row) && (separator != ' ' || cells.size() == 2) ? 1 : 0;
}

/// Makes one cell of `2 km`, and of the heading `length (m)`.
void join_unit(std::vector<Field>& cells) {
    if (cells.size() < 4 || is_digit(cells.back().text.back())) return;
    Field& before = cells[cells.size() - 2];
    const std::string_view last = cells.back().text;
    const bool is_unit =
        last.starts_with('(') ? !begins_as_number(before.text) : is_amount(before.text) && !unit_named(last).empty();
    if (!is_unit || before.quote != 0 || cells.back().quote != 0) return;
    before.text = {before.text.begin(), last.end()};
    cells.pop_back();
}

}  // namespace

RowReader::RowReader(std::string_view opening, char separator) : separator_(separator) {
    if (separator != '\t' || opening.find("\t\t") == std::string_view::npos) return;
    std::set<std::ptrdiff_t> widths;
    std::set<std::ptrdiff_t> filled;
    for (const TableRow& row : sample(opening)) {
        const std::ptrdiff_t count = std::ssize(row.cells) - std::ranges::count_if(row.cells, is_empty_cell);
        if (count < 2 || is_remark(row)) continue;
        widths.insert(std::ranges::count(row.text, '\t'));
        filled.insert(count);
    }
    // A program writes as many tabs on each line, and the corner of a matrix is empty.
    is_aligned_ = widths.size() > 1 && !(opening.starts_with('\t') && opening.find("\n\t") == std::string_view::npos) &&
                  *filled.rbegin() <= std::max<std::ptrdiff_t>(filled.size() == 1 ? *filled.begin() : 0, 3);
}

RowReader RowReader::fitting(std::string_view opening) {
    RowReader best;
    int best_score = 0;
    // A mark that splits as well as blanks do is likelier than they are.
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        if (opening.find(separator) == std::string_view::npos) continue;
        const RowReader reader(opening, separator);
        int score = 0;
        for (const TableRow& row : reader.sample(opening)) score += fitness(row, separator);
        if (score > best_score) best = reader;
        best_score = std::max(best_score, score);
    }
    return best;
}

void RowReader::split_next(std::string_view& text, TableRow& row) const {
    const TableDialect dialect{separator_, true};
    if (separator_ == ' ') {
        const std::string_view line = take_line(text);
        std::string_view kept = begins_as_comment(trimmed(line)) ? line : without_comment(line);
        take_row(kept, dialect, row);
        row.text = line;
    } else {
        take_row(text, dialect, row);
    }
    if (splitter_ != nullptr) {
        if (std::vector<Field> cells = splitter_(row.text); !cells.empty()) row.cells = std::move(cells);
    }
    while (!row.cells.empty() && is_empty_cell(row.cells.back())) row.cells.pop_back();
    if (separator_ == ' ') join_unit(row.cells);
    if (row.cells.size() != 1 || row.cells[0].quote != 0) return;
    // An edge as a tuple, on a line of its own.
    const std::string_view only = row.cells[0].text;
    if ((only.starts_with('(') || only.starts_with('[')) && enclosed_length(only) == only.size()) {
        row.cells = split_cells(only.substr(1, only.size() - 2), dialect);
    }
}

bool RowReader::take(std::string_view& text, TableRow& row) const {
    const auto is_rule = [](const Field& cell) {
        return cell.text.empty() || (cell.quote == 0 && !is_word_byte(cell.text.front()) &&
                                     cell.text.find_first_not_of("-=+|:_*~`,; ") == std::string_view::npos);
    };
    do {
        if (text.empty()) return false;
        split_next(text, row);
    } while (std::ranges::all_of(row.cells, is_rule));
    if (is_aligned_) std::erase_if(row.cells, is_empty_cell);
    for (Field& cell : row.cells) {
        // This apostrophe keeps a spreadsheet from taking the name for a formula.
        if (cell.text.starts_with('\'') && has_any(cell.text.substr(1, 1), "=+-@")) cell.text.remove_prefix(1);
        // A spreadsheet pads its prices, and Markdown sets names in bold.
        if (cell.quote != 0 && has_any(cell.text, " ") && is_amount(trimmed(cell.text))) cell.text = trimmed(cell.text);
        if (separator_ == '|') cell.text = without_bold(cell.text);
        // R prints the numbers of a matrix's columns as `[,1]`, and those of its rows as `[1,]`.
        if (separator_ == ' ' && cell.text.size() > 3 && cell.text.starts_with('[') && cell.text.ends_with(']')) {
            const std::string_view index = cell.text.substr(cell.text[1] == ',' ? 2 : 1, cell.text.size() - 3);
            if (has_any(cell.text, ",") && parse_whole(index)) cell.text = index;
        }
    }
    return true;
}

std::vector<TableRow> RowReader::sample(std::string_view text) const {
    constexpr std::size_t most_rows = 100;
    std::vector<TableRow> rows;
    std::size_t remarks = 0;
    for (TableRow row; rows.size() < most_rows + remarks && take(text, row);) {
        remarks += is_remark(row) ? 1 : 0;
        rows.push_back(row);
    }
    return rows;
}

bool is_remark(const TableRow& row) {
    return row.cells.front().quote == 0 && begins_as_comment(row.cells.front().text);
}

Field cell_of(const TableRow& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : Field{row.text.substr(row.text.size())};
}

bool ends_in_empty_cell(const TableRow& row) {
    const std::size_t last = row.text.find_last_not_of(' ');
    return last < row.text.size() && has_any(row.text.substr(last, 1), ",;\t|\"");
}

bool has_amount(const TableRow& row) {
    return std::ranges::any_of(row.cells, [](const Field& cell) { return is_amount(cell.text); });
}

bool holds_amounts(std::span<const TableRow> rows, std::size_t column) {
    int amounts = 0;
    int filled = 0;
    for (const TableRow& row : rows) {
        const std::string_view text = without_comment(cell_of(row, column).text);
        amounts += is_amount(text) || (has_any(text, " ") && split_amount(text)) ? 1 : 0;
        filled += cell_of(row, column).text.empty() ? 0 : 1;
    }
    return amounts > 0 && 2 * amounts >= filled;
}

bool is_serial(std::span<const TableRow> rows, std::size_t column) {
    std::int64_t next = !rows.empty() && cell_of(rows.front(), column).text == "0" ? 0 : 1;
    return std::ranges::all_of(rows,
                               [&](const TableRow& row) { return parse_whole(cell_of(row, column).text) == next++; });
}

void refuse_if_unclosed(const TableRow& row, const Source& source) {
    if (row.unclosed.empty()) return;
    throw Error(source.spot(row.unclosed), "this quote is never closed", "close it; the file may have been cut short");
}

void refuse_if_broken(const FoundLiteral& literal, const Source& source) {
    if (!literal.broken_at) return;
    if (!literal.broken_at->empty()) {
        throw Error(source.spot(*literal.broken_at), "the list breaks off here",
                    "close each quote and bracket in turn");
    }
    throw Error(source.spot(literal.value.written()), "this is never closed",
                "close it; the file may have been cut short");
}

}  // namespace astar::graph
