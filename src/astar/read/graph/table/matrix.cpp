#include "astar/read/graph/table/matrix.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/statements.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/normal_form.hpp"

namespace astar::graph {
namespace {

bool is_matrix_entry(const Field& cell) { return begins_as_number(cell.text) || is_no_edge(cell.text); }

/// Whether all cells but the first, which may be a name, are entries.
bool has_entries(const TableRow& row) { return std::all_of(row.cells.begin() + 1, row.cells.end(), is_matrix_entry); }

/// A slip in one cell leaves it a row, so that the error can point at the cell.
bool has_mostly_entries(const TableRow& row) {
    return has_entries(row) ||
           (row.cells.size() > 3 && std::ranges::count_if(row.cells, is_matrix_entry) + 2 >= std::ssize(row.cells));
}

bool is_total(const Field& name) {
    return name.text == "All" ||
           has_word_among(name.text, "total totals totale totaal eindtotaal sum summe gesamt gesamtergebnis suma");
}

/// Removes the empty columns on the left of a sheet, unless empty cells are entries too.
void drop_margin(std::vector<TableRow>& rows) {
    const auto is_filled = [](const Field& cell) { return !cell.text.empty(); };
    std::ptrdiff_t margin = PTRDIFF_MAX;
    bool has_gaps = false;
    bool has_names = false;
    for (const TableRow& row : rows) {
        if (row.cells.size() < 2) continue;
        const auto first = std::ranges::find_if(row.cells, is_filled);
        margin = std::min(margin, first - row.cells.begin());
        has_gaps |= !std::all_of(first, row.cells.end(), is_filled);
        has_names |= first != row.cells.end() && !is_matrix_entry(*first);
    }
    if (has_gaps && !has_names) return;
    for (TableRow& row : rows) {
        if (row.cells.size() > 1) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
    }
}

}  // namespace

std::vector<FoundLiteral> named_lists(std::string_view text) {
    std::vector<FoundLiteral> lists;
    while (const std::optional<FoundLiteral> found = take_literal(text)) {
        lists.push_back(*found);
        if (!found->name.empty() || !found->value.written().starts_with('{')) continue;
        for (const Literal& member : found->value.items()) {
            if (member.has_key() && member.is_list()) lists.push_back({member.key().text, member, found->broken_at});
        }
    }
    return lists;
}

bool names_matrix(std::string_view name) { return is_one_of(name, "matrix distances adjacency_matrix"); }

std::string matrix_key(Field name) { return folded(name_in(name)); }

bool is_no_edge(std::string_view entry) {
    if (!begins_as_number(entry)) {
        return entry.empty() || is_infinite(entry) || is_one_of(entry, "- – — x na n/a nan none null");
    }
    return entry.substr(0, entry.find_first_of("eE")).find_first_not_of("0.,") == std::string_view::npos;
}

AdjacencyMatrix::AdjacencyMatrix(std::string_view text, const Source& source, std::size_t most_rows) {
    constexpr std::size_t most_titles = 8;
    if (has_any(text.substr(0, source.opening().size()), "[{") && take_literal_rows(text)) return;
    const RowReader reader = RowReader::fitting(source.opening());
    separator = reader.separator();
    std::vector<TableRow> all;
    for (TableRow row; all.size() < most_rows && reader.take(text, row);) {
        const bool is_comment =
            is_remark(row) && (reader.separator() == ' ' || row.cells.size() < 3 || row.text.starts_with("# "));
        if (!is_comment) all.push_back(row);
    }
    drop_margin(all);
    for (std::size_t header = 0; header + 2 < all.size() && header < most_titles; ++header) {
        if (take_pivot(all, header, most_rows != SIZE_MAX) || take_named_rows(all, header)) return;
    }
    take_other_rows(all, source.options);
}

bool AdjacencyMatrix::has_empty_diagonal() const {
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (!is_no_edge(cell_of(rows[at], at).text)) return false;
    }
    return true;
}

bool AdjacencyMatrix::take_literal_rows(std::string_view text) {
    for (const FoundLiteral& found : named_lists(text)) {
        literal = found;
        for (const Literal& item : literal->value.items()) {
            if (!item.is_list() || item.has_key()) break;
            rows.push_back({item.written()});
            for (const Literal& entry : item.items()) rows.back().cells.push_back(field_of(entry));
            if (rows.size() < 3 && !std::ranges::all_of(rows.back().cells, is_matrix_entry)) break;
        }
        size = rows.size() > 1 && std::ranges::all_of(rows[1].cells, is_matrix_entry) ? rows[0].cells.size() : 0;
        // Shorter lists may be the moves of a program, or its points.
        if (size > 2 || (size == 2 && rows.size() == 2)) return true;
        rows.clear();
    }
    size = 0;
    literal.reset();
    return false;
}

/// Takes `all[header]` for the names of the columns if the rows below begin with those names.
bool AdjacencyMatrix::take_named_rows(std::span<const TableRow> all, std::size_t header) {
    const std::vector<Field>& top = all[header].cells;
    const std::vector<Field>& next = all[header + 1].cells;
    const bool has_corner = top[0].text.empty() || matrix_key(top[0]) != matrix_key(next[0]);
    // Numbers on top are a first row, unless the corner is missing or is no number.
    if (has_corner ? is_amount(top[0].text) : is_amount(top[0].text) && top.size() + 1 != next.size()) return false;
    const std::vector<Field> names(top.begin() + (has_corner ? 1 : 0), top.end());
    std::multiset<std::string> unseen;
    for (const Field& name : names) unseen.insert(matrix_key(name));
    const auto numbers = std::ranges::count_if(unseen, is_amount);
    const bool may_be_edge = !top[0].text.empty() && numbers > 0 && numbers < std::ssize(unseen) &&
                             (names.size() < 4 || next.size() < names.size());
    if (unseen.contains("") || may_be_edge) return false;
    std::size_t last = header + 1;
    while (last < all.size() && unseen.extract(matrix_key(all[last].cells[0]))) ++last;
    const auto is_row = top[0].text.empty() ? has_mostly_entries : has_entries;
    if (last < header + 3 || !is_row(all[header + 1]) || !is_row(all[header + 2])) return false;

    // Without names, an empty diagonal leaves the corner empty too.
    const auto is_too_long = [&](const TableRow& row) { return row.cells.size() > names.size() + 1; };
    if (numbers == std::ssize(names) && std::ranges::any_of(all.subspan(header + 1), is_too_long)) return false;
    // A row with a slip in its name is a row all the same.
    for (; last < all.size() && last - header <= names.size() && all[last].cells.size() > 1 && has_entries(all[last]);)
        ++last;
    column_names = names;
    size = names.size();
    leads_from_columns = has_corner && heading_words(top[0].text) == std::vector<std::string>{"to", "from"};
    for (const TableRow& row : all.subspan(header + 1, last - header - 1)) {
        row_names.push_back(row.cells[0]);
        rows.push_back({row.text, {row.cells.begin() + 1, row.cells.end()}});
    }
    // A pivot table adds up its rows and its columns.
    if (is_total(names.back()) && rows.size() == size && !is_no_edge(cell_of(rows.back(), size - 1).text)) {
        --size;
        --last;
        column_names.pop_back();
        row_names.pop_back();
        rows.pop_back();
        for (TableRow& row : rows) row.cells.resize(std::min(row.cells.size(), size));
    }
    // After G, an H is rather a vertex whose row was cut off.
    const bool is_next_letter =
        names.size() > 1 && names.back().text.size() == 1 &&
        names[names.size() - 2].text == std::string{static_cast<char>(names.back().text[0] - 1)};
    if (rows.size() + 1 == names.size() && size == names.size() &&
        (names_estimates(names.back().text) || is_total(names.back())) && unseen.contains(matrix_key(names.back())) &&
        !is_next_letter) {
        --size;
        column_names.pop_back();
        for (std::size_t at = 0; at < size; ++at) {
            if (rows[at].cells.size() != size + 1) continue;
            if (!is_total(names.back())) estimates.push_back({row_names[at], rows[at].cells.back().text});
            rows[at].cells.pop_back();
        }
    }
    keep_others(all, header, last);
    return true;
}

/// Takes a table with a row for each vertex that edges leave, and a column for each that they reach. Some row must
/// lack a column, or the file may have been cut short, and the names must differ by more than a slip in one place.
bool AdjacencyMatrix::take_pivot(std::span<const TableRow> all, std::size_t header, bool is_sample) {
    const std::vector<Field>& top = all[header].cells;
    std::vector<Field> names(top.begin() + 1, top.end());
    const bool has_totals = !names.empty() && is_total(names.back());
    if (has_totals) names.pop_back();
    const std::size_t targets = names.size();
    std::map<std::string, std::size_t> places;
    for (const Field& name : names) places.emplace(matrix_key(name), places.size());
    if (targets < 2 || places.size() < targets || places.contains("") || is_amount(top[0].text)) return false;

    // pandas prints the name of the rows on a line of its own.
    const bool has_caption = all[header + 1].cells.size() == 1 && !ends_in_empty_cell(all[header + 1]);
    std::size_t last = header + (has_caption ? 2 : 1);
    std::map<std::size_t, const TableRow*> sources;
    bool is_in_order = true;
    for (; last < all.size() && !is_total(all[last].cells[0]) && !is_statement(trimmed(all[last].text)); ++last) {
        const TableRow& row = all[last];
        const auto [place, is_new] = places.emplace(matrix_key(row.cells[0]), places.size());
        if (is_new) names.push_back(row.cells[0]);
        is_in_order &= is_new || place->second == sources.size();
        const bool is_whole = row.cells.size() == top.size() ||
                              (row.cells.size() < top.size() && ends_in_empty_cell(row) && row.text.size() > targets);
        if (!is_whole || !has_entries(row) || !sources.emplace(place->second, &row).second) return false;
        if (!is_new && !is_no_edge(cell_of(row, place->second + 1).text)) return false;
    }
    const std::size_t shared = targets + sources.size() - names.size();
    const bool is_said = is_one_of((has_caption ? all[header + 1].cells : top)[0].text, "from source src origin u");
    if ((shared == sources.size() && !has_caption) || shared == 0 ||
        4 * shared < std::max(is_sample ? 0 : targets, sources.size()) ||
        (is_in_order && sources.size() == targets && shared < targets) ||
        (!is_said && (shared == targets || is_amount(names[0].text))))
        return false;

    size = names.size();
    for (std::size_t at = 0; at < size; ++at) {
        if (is_sample && !sources.contains(at)) continue;
        const TableRow& written = sources.contains(at) ? *sources[at] : all[header];
        TableRow& row = rows.emplace_back(TableRow{written.text, std::vector(size, cell_of(written, top.size()))});
        for (std::size_t column = 0; sources.contains(at) && column < targets; ++column)
            row.cells[column] = cell_of(written, column + 1);
    }
    column_names = row_names = names;
    keep_others(all, header, last + (last < all.size() && is_total(all[last].cells[0]) ? 1 : 0));
    return is_pivot = true;
}

void AdjacencyMatrix::take_other_rows(std::span<const TableRow> all, const ReadOptions& options) {
    const auto is_body = [](const TableRow& row) {
        return (row.cells.size() > 1 || row.text.ends_with(",,")) && has_entries(row) && has_amount(row) &&
               !is_statement(trimmed(row.text));
    };
    auto first = static_cast<std::size_t>(std::ranges::find_if(all, is_body) - all.begin());
    if (first == all.size()) return;
    // A size such as `4 4`, or a title that ends in a number.
    if (first + 1 < all.size() && all[first].cells.size() == 2 && all[first + 1].cells.size() > 2) ++first;
    const auto last = static_cast<std::size_t>(all.rend() - std::find_if(all.rbegin(), all.rend(), is_body));
    if (last <= first) return;
    rows.assign(all.begin() + static_cast<std::ptrdiff_t>(first), all.begin() + static_cast<std::ptrdiff_t>(last));
    // pandas may number the columns alone, and R heads its numbered rows V1, V2 and so on.
    const std::vector<Field> top_row = rows[0].cells;
    const std::int64_t lowest = top_row[0].text == "1" ? 1 : 0;
    const auto is_own_number = [&](const Field& cell) {
        return parse_whole(cell.text) == lowest + (&cell - top_row.data());
    };
    const bool is_numbered = top_row.size() > 2 && std::ranges::all_of(top_row, is_own_number);
    if (rows.size() == top_row.size() + 1 && (is_numbered || options.labels == Labels::columns)) {
        rows.erase(rows.begin());
        column_names = top_row;
    }
    if (first > 0 && all[first - 1].cells.size() == rows.size() + 1 && all[first - 1].cells[0].text.empty() &&
        is_serial(rows, 0)) {
        column_names.assign(all[first - 1].cells.begin() + 1, all[first - 1].cells.end());
        for (TableRow& row : rows) row.cells.erase(row.cells.begin());
        size = column_names.size();
        return keep_others(all, first - 1, last);
    }
    const auto lacks_name = [](const TableRow& row) {
        return row.cells[0].text.empty() || is_amount(row.cells[0].text);
    };
    const bool is_named = std::ranges::none_of(rows, lacks_name);
    for (TableRow& row : rows) {
        if (is_named) row_names.push_back(row.cells[0]);
        if (is_named) row.cells.erase(row.cells.begin());
        size = std::max(size, row.cells.size());
    }
    if (!is_named && first > 0 && column_names.empty()) {
        const TableRow& top = all[first - 1];
        // A title may have as many words by chance, but not the start among them.
        const bool has_start = !options.start || std::ranges::count(top.cells, *options.start, &Field::text) > 0;
        if (top.cells.size() == size && !has_amount(top) && has_start) column_names = all[--first].cells;
    }
    keep_others(all, first, last);
}

void AdjacencyMatrix::keep_others(std::span<const TableRow> all, std::size_t first, std::size_t last) {
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (at < first || at >= last) others.push_back(all[at].text);
    }
}

}  // namespace astar::graph
