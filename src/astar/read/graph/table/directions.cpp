#include "astar/read/graph/table/directions.hpp"

#include <algorithm>

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {
namespace {

constexpr std::string_view one_way_words =
    "oneway directed unidirectional onewaystreet onewayroad einbahn einbahnstraße sensunique";
constexpr std::string_view two_way_words = "twoway bothways both undirected bidirectional bidir mutual";

/// `twoway` for `Two-way?`, and `directed` for `is_directed`.
std::string run_together(std::string_view text) {
    std::vector<std::string> words = heading_words(text);
    std::erase(words, "is");
    return joined(words, "");
}

}  // namespace

std::optional<DirectionColumn> DirectionColumn::find(const EdgeSample& sample) {
    for (std::size_t column = 0; column < sample.headings.size(); ++column) {
        const std::string heading = run_together(sample.headings[column]);
        const Question question = is_one_of(heading, one_way_words)   ? Question::is_one_way
                                  : is_one_of(heading, two_way_words) ? Question::is_two_way
                                                                      : Question::none;
        // A pavement may be on `both` sides.
        const auto says_both = [&](const TableRow& row) { return is_one_of(cell_of(row, column).text, "both"); };
        if (question == Question::none && !heading.starts_with("dir") && std::ranges::all_of(sample.rows, says_both))
            continue;
        const DirectionColumn found(column, question);
        // In a code that is not known, F may be forwards rather than false.
        const auto is_way = [&](const TableRow& row) { return found.way_in(row).has_value(); };
        if (!sample.rows.empty() && std::ranges::all_of(sample.rows, is_way)) return found;
    }
    return std::nullopt;
}

std::optional<EdgeWay> DirectionColumn::way_in(const TableRow& row) const {
    const std::string_view cell = cell_of(row, column_).text;
    if (question_ != Question::none) {
        const bool is_yes = is_one_of(cell, "yes y true t 1 1.0 x ja oui si sí sim");
        if (is_yes || cell.empty() || is_one_of(cell, "no n false f 0 0.0 nein non não"))
            return is_yes == (question_ == Question::is_one_way) ? EdgeWay::there : EdgeWay::both;
        // As OpenStreetMap has it.
        if (cell == "-1" && question_ == Question::is_one_way) return EdgeWay::back;
    }
    if (is_one_of(cell, "-> → forward forwards")) return EdgeWay::there;
    if (is_one_of(cell, "<- ← backward backwards")) return EdgeWay::back;
    if (is_one_of(cell, "<-> ↔")) return EdgeWay::both;
    const std::string word = run_together(cell);
    if (is_one_of(word, one_way_words)) return EdgeWay::there;
    return is_one_of(word, two_way_words) ? std::optional(EdgeWay::both) : std::nullopt;
}

EdgeWay DirectionColumn::way_of(const TableRow& row, const Source& source) const {
    if (source.options.directed == false) return EdgeWay::both;
    if (const std::optional<EdgeWay> way = way_in(row)) return *way;
    if (source.options.directed) return EdgeWay::there;
    const std::string_view cell = cell_of(row, column_).text;
    throw Error::question(source.spot(cell), formatted("'{}' doesn't say which way this edge leads", printable(cell)),
                          "write one-way or two-way\nor add --directed if such an edge leads one way");
}

}  // namespace astar::graph
