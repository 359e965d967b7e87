#include <algorithm>

#include "astar/read/clean_scan.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/format.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

Legend priced_legend(const CleanScan& scan, const ReadOptions& options) {
    std::string symbols;
    for (std::size_t code = 0; code < scan.symbols.size(); ++code) {
        if (scan.symbols[code]) symbols += static_cast<char>(code);
    }
    Legend legend = native_legend(symbols);
    for (const char symbol : symbols) {
        Terrain& terrain = legend[static_cast<std::uint8_t>(symbol)];
        if (!terrain.is_used()) throw Error(formatted("{}: unknown symbol '{}'", options.file_name, symbol));
        const std::string priced_as = symbol == 'S' || symbol == 'G' ? "." : terrain.symbol;
        for (const SymbolCost& cost : options.costs) {
            if (cost.symbol == priced_as) terrain.cost = cost.cost;
        }
        if (options.unit_costs && terrain.is_open()) terrain.cost = Decimal::whole(1);
    }
    return legend;
}

Reading read_grid(const Source& source) {
    const ReadOptions& options = source.options;
    const auto scan = scan_clean(source.text());
    if (!scan) throw Error(formatted("{}: the rows differ in length", options.file_name));
    const Grid grid(scan->rows, scan->cols, source.bytes, scan->stride, priced_legend(*scan, options));

    Layout layout;
    const auto ends = [&](const std::vector<std::string>& asked, const std::vector<Vertex>& marked, const char* role) {
        if (asked.empty()) return marked;
        layout.replaced_markers.insert(layout.replaced_markers.end(), marked.begin(), marked.end());
        std::vector<Vertex> placed;
        for (const std::string& text : asked) {
            const auto square = parse_square(text);
            if (!square) throw Error(formatted("the {} '{}' is not ROW,COL", role, text));
            placed.push_back(place_end(grid, *square, role));
        }
        std::sort(placed.begin(), placed.end());
        placed.erase(std::unique(placed.begin(), placed.end()), placed.end());
        return placed;
    };
    const auto starts =
        ends(options.start ? std::vector{*options.start} : std::vector<std::string>{}, scan->starts, "start");
    const auto goals = ends(options.goals, scan->goals, "goal");
    if (starts.size() > 1 || (starts.empty() && options.ends_needed != EndsNeeded::none)) {
        throw Error(formatted("{}: there must be exactly one S", options.file_name));
    }
    if (goals.empty() && options.ends_needed == EndsNeeded::both) {
        throw Error(formatted("{}: there is no G", options.file_name));
    }
    return {{grid, starts.empty() ? no_vertex : starts.front(), goals}, layout};
}

}  // namespace

const Format grid_format{"grid", "a grid of symbols", [](const Source&) { return Verdict::no; }, read_grid};

}  // namespace astar
