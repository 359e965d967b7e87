#include "astar/read/graph/formats/edge_list_verdict.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/table/edge_layout.hpp"
#include "astar/read/graph/table/matrix.hpp"
#include "astar/read/syntax/literal.hpp"

namespace astar::graph {
namespace {

/// Single symbols, among them a wall, or a marker where a weight would be.
bool is_row_of_squares(const TableRow& row) {
    if (row.cells.size() < 3 || std::ranges::any_of(row.cells, [](const Field& cell) { return cell.text.size() > 1; }))
        return false;
    return has_any(row.text, "#.~") || is_one_of(row.cells.back().text, "s g e");
}

bool has_maze_row(const EdgeLayout& layout, std::string_view opening, bool is_asked_for) {
    const auto is_maze_row = [&](const TableRow& row) {
        const bool is_walled = is_remark(row) && row.cells.size() == 1 && row.text.back() == row.text.front() &&
                               row.text.find_first_not_of(row.text.front()) != std::string_view::npos;
        // Between blanks, a wall has been taken for a comment.
        const bool has_cut_wall = layout.reader.separator() == ' ' && !is_remark(row) && has_any(row.text, "#") &&
                                  is_row_of_squares({row.text, split_cells(row.text, {' '})});
        if ((is_walled || has_cut_wall) && !is_asked_for) return true;
        return is_row_of_squares(row) && (!is_asked_for || has_any(row.text, "."));
    };
    return std::ranges::any_of(layout.reader.sample(opening), is_maze_row);
}

/// A narrow maze splits into two or three columns too, but repeats itself as no list of edges does.
bool has_varied_ends(const EdgeSample& sample, ColumnPair ends, const ReadOptions& options) {
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    std::set<std::string_view> names;
    std::set<char> alphabet;
    for (const TableRow& row : sample.rows) {
        const std::pair pair{cell_of(row, ends.first).text, cell_of(row, ends.second).text};
        for (const std::string_view name : {pair.first, pair.second}) {
            if (!has_word(name) || name.starts_with("█") || (has_any(name, "#%*@|~") && !has_any(name, " ")))
                return false;
            // A row of a program's list, or the comment after it.
            if (name.starts_with('{') || name.starts_with("# ") || name.starts_with("//") || name.starts_with("/*"))
                return false;
            names.insert(name);
            alphabet.insert(name.begin(), name.end());
        }
        if (pair.first != pair.second) pairs.insert(pair);
    }
    const std::size_t rows = sample.rows.size();
    if (4 * pairs.size() < 3 * rows || alphabet.size() < 3) return false;
    // Some vertex must join two edges.
    return names.contains(options.start.value_or("")) || (rows > 1 && names.size() < 2 * rows + (rows > 8 ? 1 : 0));
}

/// Whether the rows are those of the native format or of an adjacency list, whose marks only happen to split them.
bool has_other_syntax(const EdgeLayout& layout) {
    const std::vector<TableRow>& rows = layout.sample.rows;
    const auto has_arrow = [&](const TableRow& row) -> bool {
        if (layout.reader.separator() == ' ') return is_arrow_edge(row.text) || find_lone_dash(trimmed(row.text));
        if (row.cells.size() == 2 && is_amount(row.cells[1].text) && find_lone_dash(trimmed(row.text))) return true;
        const Field& first = row.cells[0];
        return first.quote == 0 && is_arrow_edge(first.text) && (row.cells.size() < 3 || has_any(first.text, " "));
    };
    const auto lacks_colon = [](const TableRow& row) {
        const std::string_view line = trimmed(row.text);
        const std::string_view from_mark = line.substr(find_unenclosed(line, ":,;\t"));
        return from_mark != ":" && !from_mark.starts_with(": ");
    };
    // A title and a closing remark have none.
    const auto colons = std::ssize(layout.body) - std::ranges::count_if(layout.body, lacks_colon);
    const bool has_colons =
        colons > 1 && std::all_of(layout.body.begin() + 1, layout.body.end() - 1, std::not_fn(lacks_colon));
    return has_colons || 2 * std::ranges::count_if(rows, has_arrow) > std::ssize(rows);
}

/// Numbers in two or three columns, and not just the 0 and 1 of a maze.
bool is_narrow_table_of_numbers(const EdgeSample& sample) {
    const auto is_whole = [](const Field& cell) { return parse_whole(cell.text) >= 0; };
    const auto is_numeric = [&](const TableRow& row) {
        return is_whole(row.cells[0]) && is_whole(row.cells[1]) && is_amount(row.cells.back().text);
    };
    const auto is_binary = [](const TableRow& row) { return !has_any(row.text, "23456789"); };
    return sample.width <= 3 && std::ranges::all_of(sample.rows, is_numeric) &&
           !std::ranges::all_of(sample.rows, is_binary);
}

}  // namespace

Verdict recognise_edge_list(const Source& source) {
    const ReadOptions& options = source.options;
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, " ,\t;|") || is_program(opening)) return Verdict::no;
    if (opening.starts_with("%%MatrixMarket matrix coordinate")) return Verdict::yes;
    const EdgeLayout layout(opening, options);
    const EdgeSample& sample = layout.sample;
    const bool is_asked_for = options.directed || options.weight_column;
    if (layout.has_typed_edges) return Verdict::yes;
    if (has_other_syntax(layout)) return is_asked_for ? Verdict::weak : Verdict::no;
    // R heads the columns of any matrix V1, V2 and so on.
    if (!is_asked_for && std::ranges::count(sample.headings, "V3") > 0) {
        if (speaks_of_squares(options) || std::ranges::any_of(sample.rows, is_row_of_squares)) return Verdict::no;
        const auto is_raster_row = [](const TableRow& row) {
            return has_any(cell_of(row, 1).text, ".") && is_amount(cell_of(row, 1).text);
        };
        if (sample.width > 4 || std::ranges::any_of(sample.rows, is_raster_row))
            return options.end_columns || options.start ? Verdict::yes : Verdict::no;
    }
    // Above lines that don't split, words such as Start and Finish are prose.
    const auto is_prose = [](const std::string& heading) { return heading_words(heading).size() > 3; };
    const auto is_article = [](const std::string& heading) { return heading == "a" || heading == "the"; };
    const bool is_sentence =
        layout.reader.separator() == ' ' && sample.width > 4 && std::ranges::any_of(sample.headings, is_article);
    if (is_sentence && !is_asked_for) return Verdict::no;
    const bool has_named_ends = !named_ends(sample.headings).empty() &&
                                (!sample.rows.empty() || std::ranges::none_of(sample.headings, is_prose));
    if (has_named_ends || layout.has_attributes || options.end_columns) return Verdict::yes;
    if (has_any(opening, "[{")) {
        const AdjacencyMatrix lists(opening, source, 0);
        if (lists.literal) return is_asked_for && lists.size <= 3 ? Verdict::maybe : Verdict::no;
    }
    if (sample.rows.empty() || has_maze_row(layout, opening, is_asked_for)) return Verdict::no;
    const std::vector<ColumnPair> ends = sample.likely_ends();
    if (ends.size() != 1) return is_asked_for ? Verdict::weak : Verdict::no;
    // Other lines may stand only above and below the edges.
    const auto is_in_run = [&](const TableRow& row) {
        return row.text.data() >= sample.rows.front().text.data() && row.text.data() <= sample.rows.back().text.data();
    };
    const auto is_among_ends = [&](const Field& cell) {
        return !is_amount(cell.text) && std::ranges::any_of(sample.rows, [&](const TableRow& row) {
            return cell_of(row, ends[0].first).text == cell.text;
        });
    };
    const bool has_size_line = layout.body.front().text.data() != sample.rows.front().text.data();
    const auto has_neighbours = [&](const TableRow& row) {
        if (row.cells.size() == 2 && sample.width == 3 && !has_size_line && is_amount(row.cells[0].text)) return true;
        return sample.width == 2 && row.cells.size() > 2 &&
               std::any_of(row.cells.begin() + 1, row.cells.end(), is_among_ends) && !is_remark(row);
    };
    const bool is_unbroken = std::ranges::count_if(layout.body, is_in_run) == std::ssize(sample.rows) &&
                             std::ranges::none_of(layout.body, has_neighbours);
    const bool is_wordy = layout.header.empty() && sample.width > 2 && std::ranges::none_of(sample.rows, has_amount);
    const auto is_estimate = [](const TableRow& row) {
        return row.cells.size() == 2 && is_amount(row.cells[1].text) && !is_amount(row.cells[0].text);
    };
    const auto lines =
        std::ssize(layout.body) - (sample.width > 2 ? std::ranges::count_if(layout.body, is_estimate) : 0);
    if (is_asked_for) return is_unbroken && !is_wordy ? Verdict::maybe : Verdict::weak;
    if (is_wordy || sample.rows.size() < 2 || 2 * std::ssize(sample.rows) < lines || speaks_of_squares(options))
        return Verdict::no;
    if (layout.body.size() == sample.rows.size() && layout.header.empty() && is_narrow_table_of_numbers(sample))
        return Verdict::maybe;
    return !has_varied_ends(sample, ends[0], options) ? Verdict::no : is_unbroken ? Verdict::maybe : Verdict::weak;
}

}  // namespace astar::graph
