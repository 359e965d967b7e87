#include "astar/read/query/queries.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>

#include "astar/model/error.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using QueryFields = std::vector<std::string_view>;

/// What may stand between the numbers of a query, as typed, printed by a program or saved by a spreadsheet.
constexpr std::string_view query_punctuation = " \t\r,;\"'()[]|";
constexpr std::size_t scenario_fields = 9;

bool is_filler(const TableCell& cell) { return cell.quote == 0 && (cell.text.empty() || cell.text == "->"); }

QueryFields query_fields(std::string_view line, char separator) {
    QueryFields fields;
    for (const TableCell& cell : split_cells(line, {separator})) {
        if (!is_filler(cell)) fields.push_back(cell.text);
    }
    return fields;
}

/// The words of a line, whatever stands between them.
QueryFields query_words(std::string_view line) {
    constexpr std::size_t most_words = 64;
    QueryFields words;
    while (!line.empty() && words.size() < most_words) {
        const std::size_t end = std::min(line.find_first_of(query_punctuation), line.size());
        if (end > 0 && line.substr(0, end) != "->") words.push_back(line.substr(0, end));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return words;
}

/// The width, the height, the start's x and y, the goal's x and y, and the length. Empty unless `line` is a scenario's.
QueryFields scenario_numbers(std::string_view line) {
    constexpr int numbers = 7;
    const auto is_whole = [](std::string_view field) { return parse_whole(field).has_value(); };
    // Commas come last, because a spreadsheet that separates by something else may write decimal commas.
    for (const char separator : {'\t', ';', ' ', ','}) {
        if (line.find(separator) == std::string_view::npos) continue;
        const QueryFields fields = query_fields(line, separator);
        if (fields.size() < scenario_fields || !is_whole(fields[0]) || is_whole(fields[1])) continue;
        // The name of the map may hold blanks.
        for (auto first = fields.begin() + 2; fields.end() - first >= numbers; ++first) {
            if (std::all_of(first, first + numbers - 1, is_whole)) return {first, first + numbers};
        }
    }
    return {};
}

std::string excerpt_of(std::string_view text) {
    constexpr std::size_t longest = 40;
    return formatted("'{}{}'", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

int read_coordinate(std::string_view field, int least) {
    const std::optional<Decimal> number = Decimal::parse(field);
    if (!number || !number->is_whole() || *number < Decimal::whole(least) || *number > Decimal::whole(INT_MAX)) {
        throw Error(excerpt_of(field) + " is not a coordinate");
    }
    return static_cast<int>(number->digits());
}

PublishedLength read_published_length(std::string_view field) {
    PublishedLength length{std::string(field)};
    std::ranges::replace(length.text, ',', '.');
    const char* const end = length.text.data() + length.text.size();
    const auto [stop, fault] = std::from_chars(length.text.data(), end, length.value, std::chars_format::general);
    if (fault != std::errc() || stop != end || !std::isfinite(length.value)) {
        throw Error(excerpt_of(field) + " is not a length");
    }
    if (const std::size_t point = length.text.find('.'); point != std::string::npos) {
        length.rounding = std::pow(10.0, -static_cast<double>(length.text.size() - point - 1));
    }
    return length;
}

Vertex place_in_query(const Grid& grid, const std::optional<Georeference>& scale, std::string_view first,
                      std::string_view second, std::string_view role, bool may_be_closed) {
    if (is_digit(first.back()) && is_digit(second.back())) {
        return place_end(grid, {read_coordinate(first, -INT_MAX), read_coordinate(second, -INT_MAX)}, role,
                         may_be_closed);
    }
    const std::string text = formatted("{},{}", first, second);
    const std::optional<MapPoint> point = parse_map_point(text);
    if (!point) throw Error(excerpt_of(text) + " is not a place", "write ROW,COL, or map coordinates as in 1.5m,-2m");
    return place_on_map(grid, scale, *point, formatted("the {} {}", role, text), may_be_closed);
}

Query read_grid_query(std::string_view line, const Problem& problem, const std::optional<Georeference>& scale) {
    const Grid& grid = *problem.grid();
    const QueryFields words = query_words(line);
    if (words.size() == 4) {
        return {place_in_query(grid, scale, words[0], words[1], "start", false),
                place_in_query(grid, scale, words[2], words[3], "goal", problem.rules.nearest)};
    }
    const QueryFields numbers = scenario_numbers(line);
    if (numbers.empty()) {
        throw Error(excerpt_of(trimmed(line)) + " is not a query", "write ROW,COL ROW,COL or a scenario's nine fields");
    }
    const Square start{read_coordinate(numbers[3], 0), read_coordinate(numbers[2], 0)};
    const Square goal{read_coordinate(numbers[5], 0), read_coordinate(numbers[4], 0)};
    return {place_end(grid, start, "start"), place_end(grid, goal, "goal", problem.rules.nearest),
            read_published_length(numbers[6])};
}

/// The two names on a line, by the first separator that gives two vertices or, failing that, two of anything.
std::vector<std::string> two_names(std::string_view line, const Graph& graph) {
    std::vector<std::string> names;
    for (const char separator : {'\t', ';', ',', ' '}) {
        std::vector<TableCell> cells = split_cells(line, {separator});
        std::erase_if(cells, is_filler);
        if (cells.size() != 2) continue;
        std::vector<std::string> pair{cells[0].spelt(), cells[1].spelt()};
        if (graph.find(pair[0]) && graph.find(pair[1])) return pair;
        if (names.empty()) names = std::move(pair);
    }
    return names;
}

Query read_graph_query(std::string_view line, const Graph& graph) {
    const std::vector<std::string> names = two_names(line, graph);
    if (names.empty()) {
        throw Error(excerpt_of(trimmed(line)) + " is not a query", "write two vertices, with a tab or a comma between");
    }
    const auto vertex = [&](std::string_view name) {
        if (const std::optional<Vertex> found = graph.find(name)) return *found;
        throw Error("there is no vertex " + excerpt_of(name));
    };
    return {vertex(names[0]), vertex(names[1])};
}

bool names_a_vertex(std::string_view line, const Problem& problem) {
    const Graph* graph = problem.graph();
    return graph && std::ranges::any_of(two_names(line, *graph),
                                        [&](const auto& name) { return graph->find(name).has_value(); });
}

}  // namespace

bool Query::agrees_with(const std::optional<Cost>& cost) const {
    if (!published) return true;
    // Scenarios give 0 or -1 for a goal that can't be reached.
    if (!cost) return published->value <= 0;
    constexpr double share_allowed = 1e-5;
    // The slack keeps a difference of exactly one unit within the tolerance, whichever way the doubles round.
    constexpr double slack = 1 + 1e-9;
    return std::abs(cost->approximate() - published->value) <=
           slack * std::max(published->rounding, share_allowed * published->value);
}

bool holds_no_query(std::string_view line, const Problem& problem) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r,;\""), line.size()));
    const bool is_remark =
        line.starts_with('#') || line.starts_with("```") || lower_case(line.substr(0, 7)) == "version";
    return line.empty() || (is_remark && !names_a_vertex(line, problem));
}

bool is_query_heading(std::string_view line, const Problem& problem) {
    if (const Graph* graph = problem.graph()) {
        const std::vector<std::string> names = two_names(line, *graph);
        if (names.empty()) return !graph->find(trimmed(line)) && !graph->find(take_word(line));
        const std::string first = lower_case(names[0]);
        return (first == "start" || first == "from" || first == "source") && !names_a_vertex(line, problem);
    }
    const QueryFields fields = query_words(line);
    const auto is_numeric = [](std::string_view field) { return field.find_first_of("+-.0123456789") == 0; };
    return !fields.empty() && !is_numeric(fields[0]) && std::ranges::count_if(fields, is_numeric) < 2;
}

std::optional<std::string> scenario_size_warning(std::string_view line, const Problem& problem) {
    const Grid* grid = problem.grid();
    const QueryFields numbers = scenario_numbers(line);
    if (!grid || numbers.empty()) return std::nullopt;
    if (parse_whole(numbers[0]) == grid->cols() && parse_whole(numbers[1]) == grid->rows()) return std::nullopt;
    return formatted("the scenario is for a map {} wide and {} high, but this one is {} wide and {} high", numbers[0],
                     numbers[1], grid->cols(), grid->rows());
}

Query read_query(std::string_view line, const Problem& problem, const std::optional<Georeference>& scale) {
    return problem.grid() ? read_grid_query(line, problem, scale) : read_graph_query(line, *problem.graph());
}

}  // namespace astar
