#include "astar/read/graph/table/edge_layout.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "astar/read/graph/statements.hpp"
#include "astar/read/graph/table/typed_edges.hpp"

namespace astar::graph {
namespace {

using Rows = std::span<const TableRow>;

/// Without a comment after its last number.
TableRow without_closing_remark(TableRow row) {
    const auto has_remark = [](const Field& cell) {
        const std::string_view kept = without_comment(cell.text);
        return cell.quote == 0 && kept.size() < cell.text.size() && is_amount(kept);
    };
    const auto last = std::ranges::find_if(row.cells, has_remark);
    if (last == row.cells.end()) return row;
    last->text = without_comment(last->text);
    row.cells.erase(last + 1, row.cells.end());
    return row;
}

/// The commonest number of cells. A row with a weight counts for more, since a title or a size has none.
std::size_t usual_width(Rows rows) {
    std::map<std::size_t, int> votes{{0, 0}};
    for (const TableRow& row : rows) {
        const std::size_t width = row.cells.size();
        const bool is_weighted = width > 2 && (begins_as_number(row.cells.back().text) || ends_in_attributes(row));
        if (width > 1 && !is_remark(row)) votes[width] += is_weighted ? (width == 3 ? 21 : 20) : 10;
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

std::vector<std::string> headings_in(const TableRow& row, char separator) {
    std::vector<std::string> headings;
    headings.reserve(row.cells.size());
    for (const Field& cell : row.cells) headings.push_back(cell.spelt());
    if (!is_remark(row)) return headings;
    const std::size_t word = headings[0].find_first_not_of("#%/ ");
    if (word != std::string::npos) headings[0].erase(0, word);
    if (word == std::string::npos && separator == ' ') headings.erase(headings.begin());
    return headings;
}

/// Whether a cell of `row` stands again in the first columns of the rows `below`.
bool recurs_in(Rows below, const TableRow& row) {
    constexpr std::size_t most_columns = 8;
    const auto first_cells = [&](const TableRow& of) {
        return std::span(of.cells).first(std::min(of.cells.size(), most_columns));
    };
    const auto is_in_row = [&](const Field& cell) {
        return !cell.text.empty() && std::ranges::count(first_cells(row), cell.text, &Field::text) > 0;
    };
    return std::ranges::any_of(below, [&](const TableRow& other) {
        return other.text != row.text && std::ranges::any_of(first_cells(other), is_in_row);
    });
}

/// The names in `row` if it is the header of the rows `below`.
std::vector<std::string> as_header(const TableRow& row, Rows below, char separator, const ReadOptions& options) {
    std::vector<std::string> headings = headings_in(row, separator);
    const std::size_t width = usual_width(below);
    // R and pandas print no heading above the numbers of the rows.
    const bool lacks_index = headings.size() + 1 == width && width > 2 && is_serial(below, 0) && !is_remark(row);
    if (lacks_index && !named_ends(headings).empty()) headings.insert(headings.begin(), "");
    const bool is_exact = separator == ' ' || is_remark(row);
    // Decimal commas make more cells than there are headings.
    const bool may_be_short = separator == ',' && headings.size() > 2 && headings.size() + 1 == width &&
                              !is_remark(row) && !has_amount(row) && !named_ends(headings).empty() &&
                              !recurs_in(below, row);
    if ((headings.size() < std::max<std::size_t>(width, 2) && !may_be_short) || (is_exact && headings.size() > width) ||
        ends_in_attributes(row))
        return {};

    if (headings[0].find(": ") != std::string::npos && !headings[0].starts_with("Unnamed")) return {};
    const bool recurs = recurs_in(below, row);
    const auto is_named = [&](const std::string& heading) {
        return !heading.empty() &&
               (heading == options.weight_column || options.end_columns.value_or("").starts_with(heading + ","));
    };
    // pandas numbers the columns that have no names.
    std::int64_t next = 0;
    const auto is_next = [&](const std::string& heading) { return heading.empty() || parse_whole(heading) == next++; };
    if (has_amount(row)) {
        const auto is_wordy = [](const TableRow& other) { return !is_amount(cell_of(other, 1).text); };
        const bool is_over_names = headings[0].empty() || std::ranges::all_of(below, is_wordy);
        return is_over_names && std::ranges::all_of(headings, is_next) ? headings : std::vector<std::string>{};
    }
    std::vector<TableRow> next_rows;
    std::ranges::copy_if(below.first(std::min<std::size_t>(below.size(), 12)), std::back_inserter(next_rows),
                         std::not_fn(is_remark));
    bool tops_numbers = false;
    for (std::size_t column = 0; column < width && !tops_numbers && !next_rows.empty(); ++column) {
        tops_numbers = is_amount(cell_of(next_rows[0], column).text) && holds_amounts(next_rows, column);
    }
    const bool names_ends = !named_ends(headings).empty() && (!recurs || (tops_numbers && headings.size() > 2));
    const bool is_unknown_header = tops_numbers && !recurs && !is_remark(row);
    return names_ends || is_unknown_header || std::ranges::any_of(headings, is_named) ? headings
                                                                                      : std::vector<std::string>{};
}

}  // namespace

bool ends_in_attributes(const TableRow& row) {
    return row.cells.size() == 3 && has_word(row.cells[1].text) && row.cells[2].text.starts_with('{') &&
           row.cells[2].text.ends_with('}');
}

EdgeLayout::EdgeLayout(std::string_view opening, const ReadOptions& options) : reader(RowReader::fitting(opening)) {
    constexpr int most_titles = 8;
    std::vector<TableRow> rows = reader.sample(opening);
    LineSplitter splitter = splitter_of_typed_edges(rows);
    has_typed_edges = splitter != nullptr;
    if (!has_typed_edges && reader.separator() == ' ') splitter = splitter_of_wide_gaps(rows);
    if (splitter != nullptr) {
        reader.prefer(splitter);
        rows = reader.sample(opening);
    }
    for (TableRow& row : rows) {
        if (!is_statement(trimmed(row.text)) || row.cells.size() > 2)
            body.push_back(without_closing_remark(std::move(row)));
    }
    std::erase_if(body,
                  [&](const TableRow& row) { return reader.separator() == ' ' && is_statement(trimmed(row.text)); });
    int titles = 0;
    for (auto row = body.begin(); row != body.end() && titles < most_titles; ++row) {
        const bool is_last_remark = row + 1 == body.end() || !is_remark(row[1]) || reader.separator() != ' ';
        if (is_remark(*row) && (titles > 0 || !is_last_remark) && row->cells[0].text != "#") continue;
        titles += is_remark(*row) ? 0 : 1;
        sample.headings = as_header(*row, {row + 1, body.end()}, reader.separator(), options);
        const bool is_data = !is_remark(*row) && row->cells.size() == usual_width({row, body.end()}) &&
                             row + 1 != body.end() && row[1].cells.size() == row->cells.size() &&
                             ((has_amount(*row) && has_amount(row[1])) || recurs_in({row + 1, body.end()}, *row));
        if (is_data && sample.headings.empty() &&
            (reader.separator() != ' ' || row->cells.size() < 3 || named_ends(headings_in(row[1], ' ')).empty()))
            break;
        if (sample.headings.empty()) continue;
        header = row->text;
        body.erase(body.begin(), row + 1);
        break;
    }
    if (!std::ranges::all_of(body, is_remark) || header.empty()) std::erase_if(body, is_remark);
    sample.width = header.empty() ? usual_width(body) : sample.headings.size();
    std::ranges::copy_if(body, std::back_inserter(sample.rows), [&](const TableRow& row) {
        const auto filled = std::ranges::count_if(row.cells, [](const Field& cell) { return !cell.text.empty(); });
        return header.empty() ? row.cells.size() == sample.width : filled > 1 && row.text != header;
    });
    has_attributes = header.empty() && std::ranges::any_of(sample.rows, ends_in_attributes);
}

}  // namespace astar::graph
