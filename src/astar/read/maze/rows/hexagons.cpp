#include <algorithm>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// Where the symbols of a row stand, if they are evenly spaced: from `first`, one in every `pitch` columns.
struct Spacing {
    std::size_t first = 0;
    std::size_t pitch = 0;
};

std::optional<Spacing> spacing_of(std::string_view row, const Splitting& splitting) {
    const bool has_fields = splitting.kind == Splitting::Kind::fields && row.find(' ') >= row.size();
    std::vector<std::size_t> columns;
    const Pieces squares = has_fields ? splitting.split(row) : Splitting{}.split(row);
    for (std::size_t column = 0; column < squares.size(); ++column) {
        const bool follows_gap = column == 0 || trimmed(squares[column - 1]).empty();
        if (!trimmed(squares[column]).empty() && (follows_gap || has_fields)) columns.push_back(column);
    }
    if (columns.size() < 2) return std::nullopt;
    const std::size_t pitch = columns[1] - columns[0];
    const auto is_uneven = [&](std::size_t one, std::size_t next) { return next - one != pitch; };
    if (pitch < 2 || std::ranges::adjacent_find(columns, is_uneven) != columns.end()) return std::nullopt;
    return Spacing{columns[0], pitch};
}

/// Whether each row is set half a square along from the one above.
bool is_staggered(const Pieces& rows, const Splitting& splitting) {
    std::optional<Spacing> above;
    for (const std::string_view row : rows) {
        const std::optional<Spacing> spacing = spacing_of(row, splitting);
        if (!spacing) return false;
        const std::size_t shift =
            above ? std::max(above->first, spacing->first) - std::min(above->first, spacing->first) : 0;
        const bool is_half =
            shift % spacing->pitch == spacing->pitch / 2 || shift % spacing->pitch == (spacing->pitch + 1) / 2;
        if (above && (above->pitch != spacing->pitch || !is_half)) return false;
        above = spacing;
    }
    // Two rows may be staggered by chance where a blank is the floor.
    return rows.size() > 2 || (rows.size() == 2 && rows[0].find_first_of(".0") != std::string_view::npos);
}

}  // namespace

Error hexagonal_map(const Source& source, std::string_view where, std::string_view sign,
                    std::string_view fix_for_squares) {
    std::string fix = "list the steps between its cells as a graph, such as a1 -- b1";
    if (!fix_for_squares.empty()) fix += formatted("\nor, if they are squares, {}", fix_for_squares);
    return {source.spot(where),
            formatted("this looks like a map of hexagons, which can't be solved as squares: {}", sign), fix};
}

void refuse_hexagons(const Source& source, const RowBlock& block) {
    const Pieces sample = sample_of(block.rows);
    if (!is_named(" ", source.options.floor) && is_staggered(sample, block.splitting)) {
        throw hexagonal_map(source, trimmed(sample[1]), "each row is set half a cell along", "line the rows up");
    }
    const auto is_slanted = [](std::string_view row) {
        return row.find('/') < row.size() && row.find('\\') < row.size();
    };
    const auto is_drawn = [](std::string_view row) {
        return row.find_first_of("#%") >= row.size() && row.find(' ') < row.size();
    };
    if (!is_named("/", source.options.wall) && 2 * std::ranges::count_if(sample, is_slanted) >= std::ssize(sample) &&
        sample.size() > 2 && 2 * std::ranges::count_if(sample, is_drawn) > std::ssize(sample)) {
        throw hexagonal_map(source, trimmed(*std::ranges::find_if(sample, is_slanted)), "its walls are slanted");
    }
}

}  // namespace astar::maze
