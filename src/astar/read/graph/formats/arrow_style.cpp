#include "astar/read/graph/formats/arrow_style.hpp"

#include <algorithm>
#include <set>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"
#include "astar/read/graph/formats/arrows.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

/// What stands before, between and after the arrows of a line.
using Terms = std::vector<std::string_view>;

/// How many numbers follow the arrow of `1 -> 2, 5` or `1 -> 2 3 4`; 0 if anything else does.
std::size_t numbers_after_arrow(const Terms& terms, char separator) {
    const std::vector<Field> cells = split_cells(terms.back(), {separator});
    const auto is_number = [](const Field& cell) { return cell.quote == 0 && Decimal::parse(cell.text); };
    return terms.size() == 2 && std::ranges::all_of(cells, is_number) ? cells.size() : 0;
}

/// `A -> [B, C]` or `0 -> (1, 4) (2, 1)`, but not the step `(0, 0) -> (0, 1)`.
bool is_bracketed_list(const Terms& terms) {
    return has_any(terms.back().substr(0, 1), "[{(") && !has_any(terms[0].substr(0, 1), "[{(\"") &&
           (terms.back()[0] != '(' || has_any(terms.back(), ","));
}

/// Among weighted edges, `S -> B -> G` is likelier to be the answer. In `A -> 4 -> B`, 4 is likelier a weight.
void refuse_other_chains(std::span<const Terms> rows, const Source& source) {
    std::set<std::pair<std::string_view, std::string_view>> weighed;
    for (const Terms& terms : rows) {
        const NameAndNumber last = split_off_number(terms.back());
        if (terms.size() == 2 && !last.number.empty()) weighed.emplace(std::minmax(terms[0], last.name.text));
    }
    for (const Terms& terms : rows) {
        if (terms.size() < 3 || !weighed.contains(std::minmax(terms[0], terms[1]))) continue;
        throw Error(source.spot(terms[0]), "this line could be a route, or give an edge again without its weight",
                    "put # before a route\nor add --from graph if each arrow is an edge");
    }
    const auto has_number_between = [](const Terms& terms) {
        // In `A --4--> B` it is a label on one arrow.
        return terms.size() == 3 && is_amount(terms[1]) && !begins_as_number(terms[0]) && !begins_as_number(terms[2]) &&
               (trimmed({terms[0].end(), terms[1].begin()}) != "--" ||
                trimmed({terms[1].end(), terms[2].begin()}) != "-->");
    };
    if (rows.empty() || !std::ranges::all_of(rows, has_number_between)) return;
    throw Error(source.spot(rows[0][1]), "this could be a weight or a vertex",
                "put a weight last, as in A -> B 4, or a name in double quotes");
}

/// A textbook draws a list as `A -> B -> C -> NULL`. Taken for routes, such lines soon give one edge twice.
bool are_linked_lists(std::span<const Terms> rows) {
    std::set<std::pair<std::string_view, std::string_view>> edges;
    for (const Terms& terms : rows) {
        if (is_list_end(terms.back()) || is_bracketed_list(terms)) return true;
        for (std::size_t at = 1; at < terms.size(); ++at) {
            if (!edges.emplace(terms[at - 1], terms[at]).second) return true;
        }
    }
    return false;
}

}  // namespace

ArrowStyle arrow_style_of(std::span<const std::string_view> lines, const Source& source) {
    std::vector<Terms> rows;
    std::set<std::string_view> heads;
    for (const std::string_view line : lines) heads.insert(rows.emplace_back(terms_between_arrows(line)).front());
    if (!source.options.from) refuse_other_chains(rows, source);
    const auto count = [&](auto is_counted) {
        return static_cast<std::size_t>(std::ranges::count_if(rows, is_counted));
    };
    const std::size_t pairs = count([](const Terms& terms) { return numbers_after_arrow(terms, ',') == 2; });
    const std::size_t lists = count([](const Terms& terms) { return numbers_after_arrow(terms, ',') > 2; });
    const std::size_t spaced = count([](const Terms& terms) { return numbers_after_arrow(terms, ' ') > 2; });
    const std::size_t weighed = count([&](const Terms& terms) {
        return terms.size() == 3 && is_amount(terms[2]) && !heads.contains(terms[2]) && !begins_as_number(terms[0]) &&
               !begins_as_number(terms[1]);
    });

    const bool has_line_each = heads.size() == rows.size();
    const ArrowStyle style{pairs > 0 && lists == 0 && (!has_line_each || pairs == rows.size()),
                           weighed == rows.size() && weighed > 1};
    if (!has_line_each || source.options.from) return style;
    if (!style.weighs_after_comma && spaced == 0 && (style.weighs_after_arrow || !are_linked_lists(rows))) return style;
    const bool has_odd_names = spaced > 0 || std::ranges::any_of(rows, is_bracketed_list);
    throw Error::question(source.spot(lines.front()),
                          "each of these lines could list the neighbours of its first vertex",
                          std::string("add --from adjacency if it does\nor ") +
                              (style.weighs_after_comma ? "--from graph if the last number is a weight"
                               : has_odd_names          ? "put each name in double quotes"
                                                        : "--from graph if each arrow is an edge"));
}

}  // namespace astar::graph
