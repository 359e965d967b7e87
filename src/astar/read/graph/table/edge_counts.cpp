#include "astar/read/graph/table/edge_counts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

[[noreturn]] void refuse_count(std::string_view place, std::int64_t promised, std::int64_t found, std::string_view fix,
                               const Source& source) {
    throw Error(source.spot(place), formatted("this line promises {} edges, but the file has {}", promised, found),
                formatted("the file may have been cut short; {}", fix));
}

}  // namespace

bool is_size_line(const TableRow& row, std::string_view rest, const RowReader& reader, const EdgeColumns& columns,
                  const Source& source) {
    const std::optional<std::int64_t> vertices = parse_whole(row.cells.front().text);
    const bool is_square = row.cells.size() == 3 && row.cells[1].text == row.cells[0].text;
    const std::optional<std::int64_t> edges = parse_whole(cell_of(row, is_square ? 2 : 1).text);
    if (!vertices || !edges || row.cells.size() > 3 || !parse_whole(row.cells.back().text)) return false;
    const bool is_sure =
        (!columns.is_edge(row) && (row.cells.size() == 2 || is_square)) || source.text().starts_with("%%MatrixMarket");
    std::int64_t rows = 0;
    std::array<bool, 2> are_vertices{};
    bool ends_in_query = false;
    for (TableRow later; (is_sure || rows - 1 <= *edges) && reader.take(rest, later);) {
        if (is_remark(later) || !columns.is_edge(later)) continue;
        ++rows;
        ends_in_query = is_query(later, source.options);
        const auto highest =
            std::max(parse_whole(later.cells[columns.from()].text), parse_whole(later.cells[columns.to()].text));
        for (const std::size_t end : {columns.from(), columns.to()}) {
            are_vertices[0] |= later.cells[end].text == row.cells[0].text;
            are_vertices[1] |= later.cells[end].text == row.cells[1].text;
        }
        if (!is_sure && (!highest || highest > vertices)) return false;
    }
    if (is_sure && rows < *edges)
        refuse_count(row.cells.back().text, *edges, rows, "if this line is an edge, give it a weight", source);
    if (ends_in_query && rows - 1 == *edges && !is_sure && !source.options.end_columns) {
        throw Error::question(source.spot(row.text), "this line and the last could be edges, or a count and a query",
                              "add --end-columns 1,2 if they are edges\nor put # before them if not");
    }
    const bool is_size = rows == *edges && (is_sure || rows > 1);
    if (is_size && !is_sure && !is_square && source.options.labels != Labels::columns &&
        (row.cells.size() == 3 || (are_vertices[0] && are_vertices[1]))) {
        if (source.options.end_columns) return false;
        throw Error::question(source.spot(row.text), "this line could be an edge, or count the vertices and the edges",
                              "add --end-columns 1,2 if it is an edge\nor --labels columns if it is a count");
    }
    return is_size;
}

void check_edge_count(std::span<const TableRow> above, std::size_t edges, const Source& source) {
    std::string_view count;
    if (above.size() == 2 && above[0].cells.size() == 1 && above[1].cells.size() == 1 &&
        parse_whole(above[1].cells[0].text) > parse_whole(above[0].cells[0].text).value_or(INT64_MAX))
        count = above[1].cells[0].text;
    for (std::string_view rest = source.opening(); rest.starts_with('#');) {
        std::string_view line = take_line(rest);
        if (line.find("Nodes: ") >= line.size() || line.find("Edges: ") >= line.size()) continue;
        line.remove_prefix(line.find("Edges: ") + 7);
        count = take_word(line);
    }
    const std::int64_t promised = parse_whole(count).value_or(0);
    if (std::cmp_greater(promised, edges))
        refuse_count(count, promised, static_cast<std::int64_t>(edges), "if it is whole, correct the number", source);
}

bool is_query(const TableRow& row, const ReadOptions& options) {
    return row.cells.size() == 2 && row.cells[0].text == options.start &&
           std::ranges::count(options.goals, row.cells[1].text) > 0;
}

}  // namespace astar::graph
