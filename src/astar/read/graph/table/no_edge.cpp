#include "astar/read/graph/table/no_edge.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "astar/text/format.hpp"

namespace astar::graph {
namespace {

double value_of_entry(std::string_view entry) { return Decimal::parse(entry).value_or(Decimal{}).approximate(); }

bool is_usual_stand_in(std::string_view entry) {
    return (entry.size() > 1 && entry.find_first_not_of('9') == std::string_view::npos) ||
           is_one_of(entry, "-1 1e9 1000000000 2147483647");
}

bool is_power_of_ten(std::string_view entry) {
    return entry.starts_with("100") && entry.find_first_not_of('0', 1) == std::string_view::npos;
}

/// Such an entry counts if it repeats, and outweighs all the others together or is the only sign of a missing edge.
std::string_view likely_stand_in(const AdjacencyMatrix& matrix, const Source& source) {
    std::map<std::string_view, int> stand_ins;
    std::string_view greatest;
    double greatest_value = 0;
    int greatest_count = 0;
    double total = 0;
    bool has_other_sign = false;
    for (const TableRow& row : matrix.rows) {
        for (const Field& cell : row.cells) {
            has_other_sign |= is_no_edge(cell.text) && &cell - row.cells.data() != &row - matrix.rows.data();
            if (is_usual_stand_in(cell.text)) {
                ++stand_ins[cell.text];
                continue;
            }
            const double value = value_of_entry(cell.text);
            total += value;
            if (value > greatest_value)
                std::tie(greatest, greatest_value, greatest_count) = std::tuple(cell.text, value, 0);
            greatest_count += cell.text == greatest ? 1 : 0;
        }
    }
    if (stand_ins.size() == 1 && stand_ins.begin()->second > 1 && total > 0) {
        const auto [entry, count] = *stand_ins.begin();
        const double value = value_of_entry(entry);
        if (value > total && value > 99) return entry;
        if (!has_other_sign && (value < 0 || (count > 2 && value > greatest_value))) return entry;
    }
    if (has_other_sign || greatest_count < 3 || !is_power_of_ten(greatest)) return {};
    throw Error::question(
        source.spot(greatest),
        formatted("{} fills {} cells, and could be a weight or mean no edge", greatest, greatest_count),
        formatted("add --no-edge {} if it means no edge\nor --no-edge 0 if it is a weight", greatest));
}

}  // namespace

std::string empty_stand_ins(AdjacencyMatrix& matrix, const Source& source) {
    const std::optional<std::string>& named = source.options.no_edge;
    if (named && is_no_edge(*named)) return "";
    std::string stand_in(named ? *named : likely_stand_in(matrix, source));
    if (stand_in.empty()) return stand_in;
    const std::optional<Decimal> number = Decimal::parse(stand_in);
    bool is_found = false;
    for (TableRow& row : matrix.rows) {
        for (Field& cell : row.cells) {
            if (cell.text != stand_in && (!number || Decimal::parse(cell.text) != number)) continue;
            cell.text.remove_suffix(cell.text.size());
            is_found = true;
        }
    }
    if (named && !is_found)
        throw Error(formatted("--no-edge names {}, which the matrix lacks", *named), "correct it, or leave it out");
    return stand_in;
}

}  // namespace astar::graph
