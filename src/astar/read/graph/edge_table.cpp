#include "astar/read/graph/edge_table.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

constexpr std::size_t rows_sampled = 64;

using Rows = std::vector<std::vector<Field>>;

bool is_attributes(const Field& field) { return field.text.starts_with('{') && field.text.ends_with('}'); }

/// The weight in networkx's `{'weight': 4}`; empty if there is none.
std::string_view weight_attribute(std::string_view attributes) {
    std::vector<Field> entries;
    split_fields(attributes.substr(1, attributes.size() - 2), ',', entries);
    std::string_view found;
    for (const Field& entry : entries) {
        const auto [key, number] = split_off_number(entry.text);
        if (key.text == "weight") return number;
        if (found.empty() && is_weight_word(key.text)) found = number;
    }
    return found;
}

bool is_weight(const Field& field) { return begins_as_number(field.text) || is_attributes(field); }

Rows sample_rows(std::string_view text, const EdgeTable& table, std::vector<std::string_view>& lines) {
    Rows rows;
    lines.clear();
    for (std::vector<Field> fields; !text.empty() && rows.size() < rows_sampled;) {
        const std::string_view line = take_line(text);
        table.split(line, fields);
        if (fields.empty()) continue;
        rows.push_back(fields);
        lines.push_back(line);
    }
    return rows;
}

/// Higher the more rows look like edges. A mark that splits at all is likelier than the blanks beside it.
std::size_t fitness(const Rows& rows, char separator) {
    std::size_t score = 0;
    for (const std::vector<Field>& row : rows) {
        const bool is_weighted = row.size() > 2 && std::any_of(row.begin() + 2, row.end(), is_weight);
        if (separator == ' ') {
            score += row.size() == 2 ? 1 : row.size() > 2 && is_weight(row[2]) ? 2 : 0;
        } else {
            score += is_weighted ? 2 : row.size() > 1 ? 1 : 0;
        }
    }
    return score;
}

/// The first column whose name, or a word of it, is one of `words`.
std::size_t column_named(std::span<const Field> header, std::string_view words) {
    for (const bool is_whole : {true, false}) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            std::string name(header[column].text);
            if (!is_whole) std::replace_if(name.begin(), name.end(), std::not_fn(is_word_byte), ' ');
            for (std::string_view rest = name; !rest.empty();) {
                const std::string_view word = is_whole ? std::exchange(rest, {}) : take_word(rest);
                if (is_one_of(word, words)) return column;
            }
        }
    }
    return EdgeTable::no_column;
}

/// Takes the columns from `row` if it names them.
bool take_header(std::span<const Field> row, const Rows& rows, EdgeTable& table) {
    if (std::any_of(row.begin(), row.end(), is_weight)) return false;
    const std::size_t from =
        column_named(row, "from source src origin tail u node1 city1 vertex1 v1 fromnodeid parent start");
    const std::size_t to =
        column_named(row, "to target dst dest destination head v node2 city2 vertex2 v2 tonodeid child end");
    if (from == EdgeTable::no_column || to == EdgeTable::no_column || from == to) return false;
    // `u v` may as well be an edge.
    const auto has_name = [&](const std::vector<Field>& other) {
        return other.data() != row.data() && std::ranges::any_of(other, [&](const Field& field) {
                   return field.text == row[from].text || field.text == row[to].text;
               });
    };
    if (row.size() == 2 && std::any_of(rows.begin(), rows.end(), has_name)) return false;
    table.from = from;
    table.to = to;
    table.columns = row.size();
    table.weight = EdgeTable::no_column;
    for (const std::string_view words :
         {"weight weights", "cost costs", "distance dist length km miles", "time minutes w"}) {
        if (table.weight == EdgeTable::no_column) table.weight = column_named(row, words);
    }
    if (table.weight != EdgeTable::no_column) return true;
    // Failing a name, the one other column that holds numbers.
    std::vector<std::size_t> numeric;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const auto holds_number = [&](const auto& other) { return column < other.size() && is_weight(other[column]); };
        const bool is_index = row[column].text.empty() || column_named(row.subspan(column, 1), "id index") == 0;
        if (column != from && column != to && !is_index &&
            2 * std::count_if(rows.begin(), rows.end(), holds_number) >= std::ssize(rows)) {
            numeric.push_back(column);
        }
    }
    if (!numeric.empty()) table.weight = numeric.front();
    return true;
}

}  // namespace

EdgeTable EdgeTable::of(std::string_view opening) {
    EdgeTable table;
    std::vector<std::string_view> lines;
    std::size_t best = 0;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        if (opening.find(separator) == std::string_view::npos) continue;
        const std::size_t score = fitness(sample_rows(opening, {separator}, lines), separator);
        if (score > best) table.separator = separator;
        best = std::max(best, score);
    }
    const Rows rows = sample_rows(opening, table, lines);
    const auto weighted =
        std::ranges::count_if(rows, [](const auto& row) { return row.size() > 2 && is_weight(row[2]); });
    const auto pairs = std::ranges::count_if(rows, [](const auto& row) { return row.size() == 2; });
    if (weighted > 0 && 2 * weighted >= pairs) {
        table.weight = 2;
        table.columns = 3;
    }
    for (std::size_t index = 0; index + 1 < rows.size() && index < 8 && table.header.empty(); ++index) {
        if (rows[index].size() >= rows[index + 1].size() &&
            rows[index].size() <= rows[(index + rows.size()) / 2].size() + 4 && take_header(rows[index], rows, table)) {
            table.header = lines[index];
        }
    }
    return table;
}

void EdgeTable::split(std::string_view line, std::vector<Field>& fields) const {
    // In a spreadsheet's row, `Gate #4` is a name.
    const std::string_view whole = trimmed(line);
    line = without_comment(line);
    if (separator != ' ' && whole.find(separator, line.size()) != std::string_view::npos && !line.empty() &&
        !is_blank(whole[std::min(whole.find('#', line.size()), whole.size() - 2) + 1])) {
        line = whole;
    }
    // A row of a Python list, or of a Markdown table.
    const std::size_t enclosed = line.starts_with('(') || line.starts_with('[') ? enclosed_length(line) : 0;
    if (enclosed > 0 && line.find_first_not_of(",;", enclosed) == std::string_view::npos)
        line = line.substr(1, enclosed - 2);
    if (separator == '|' && line.starts_with('|')) line.remove_prefix(1);
    split_fields(std::any_of(line.begin(), line.end(), is_word_byte) ? line : "", separator, fields);
}

std::optional<std::string_view> EdgeTable::weight_of(std::span<const Field> fields) const {
    if (fields.size() <= std::max(from, to) || fields.size() > columns) return std::nullopt;
    if (weight == no_column) return std::string_view();
    if (fields.size() <= weight || !is_weight(fields[weight])) return std::nullopt;
    return is_attributes(fields[weight]) ? weight_attribute(fields[weight].text) : fields[weight].text;
}

}  // namespace astar::graph
