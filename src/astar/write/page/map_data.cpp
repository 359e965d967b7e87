#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/page/page_data.hpp"
#include "astar/write/picture/graph/placement.hpp"
#include "astar/write/picture/ground.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/text/json.hpp"

namespace astar {
namespace {

/// Empty unless `is_wanted`.
void write_page_runs(Sink& out, std::string_view name, bool is_wanted, const Grid& grid,
                     const std::function<std::int64_t(Square)>& value_at) {
    std::vector<std::int64_t> runs;
    for (Vertex place = 0; is_wanted && place < grid.size(); ++place) {
        const std::int64_t value = value_at(grid.square(place));
        if (runs.empty() || runs[runs.size() - 2] != value) runs.insert(runs.end(), {value, 0});
        ++runs.back();
    }
    write_page_list(out, name, runs.size(), [&](std::size_t at) { return std::to_string(runs[at]); });
}

void write_page_grid(Sink& out, const Figure& figure) {
    const Grid& grid = *figure.problem.grid();
    const CostPlane& heights = figure.layout.heights;
    const GroundColours ground(grid, figure.layout);
    Numbering<std::array<std::uint8_t, 3>> colours;
    Numbering<Decimal> numbers;
    const auto where_open = [&](Square at, const auto& number) {
        return grid.is_open(at) ? static_cast<std::int64_t>(numbers.number_of(number())) : -1;
    };

    out.print(R"({{"rows":{},"cols":{},)", grid.rows(), grid.cols());
    write_page_runs(out, "ground", true, grid, [&](Square at) {
        const Colour colour = ground.at(at);
        return colours.number_of({colour.red, colour.green, colour.blue});
    });
    write_page_runs(out, "costs", true, grid, [&](Square at) { return where_open(at, [&] { return grid.cost(at); }); });
    write_page_runs(out, "heights", heights.digits != nullptr, grid, [&](Square at) {
        return where_open(at, [&] { return Decimal(heights.digits[grid.vertex(at)], heights.decimals); });
    });
    write_page_runs(out, "thinWalls", grid.has_thin_walls(), grid,
                    [&](Square at) { return static_cast<std::uint8_t>(grid.thin_walls().view()[grid.vertex(at)]); });
    write_page_runs(out, "barredExits", grid.has_barred_exits(), grid,
                    [&](Square at) { return grid.barred_exits(at); });
    write_page_list(out, "colours", colours.values().size(), [&](std::size_t at) {
        const auto [red, green, blue] = colours.values()[at];
        return json_string(hex_colour({red, green, blue}));
    });
    write_page_list(out, "numbers", numbers.values().size(),
                    [&](std::size_t at) { return json_string(numbers.values()[at].spell()); });
    const bool marks_costs = !grid.has_cost_plane() && grid.cheapest() < grid.dearest();
    out.print(R"("plainCost":{},"isMean":{}}})", marks_costs ? json_string(grid.cheapest().spell()) : "null",
              figure.problem.rules.step_cost == StepCost::mean);
}

void write_page_graph(Sink& out, const Problem& problem) {
    const Graph& graph = *problem.graph();
    const std::vector<Point> centres = vertex_centres(problem);
    out.write("{");
    write_page_list(out, "names", graph.size(),
                    [&](std::size_t at) { return json_string(printable(graph.names()[at])); });
    write_page_list(out, "centres", centres.size(),
                    [&](std::size_t at) { return formatted("[{:.1f},{:.1f}]", centres[at].x, centres[at].y); });
    write_page_list(out, "edges", graph.edges().size(), [&](std::size_t at) {
        const Edge& edge = graph.edges()[at];
        return formatted(R"([{},{},"{}",{}])", edge.from, edge.to, edge.weight.spell(), edge.both_ways);
    });
    out.print(R"("isToScale":{}}})", !graph.positions().empty());
}

std::string page_key(const LegendKey& key) {
    using enum LegendKey::Shape;
    std::vector<std::string> colours;
    for (const Colour colour : key.shape == ramp ? key.ramp : std::span<const Colour>(&key.colour, 1)) {
        colours.push_back(json_string(hex_colour(colour)));
    }
    const char* shape = key.shape == ramp ? "ramp" : key.shape == line ? "line" : key.shape == arrow ? "arrow" : "fill";
    return formatted(R"({{"shape":"{}","colours":[{}],"label":{},"endLabel":{}}})", shape, joined(colours, ","),
                     json_string(key.label), json_string(key.end_label));
}

}  // namespace

void write_page_map(Sink& out, const Replayed& replayed) {
    // The page draws the squares that were read, not the picture that they were read from, and its own ends.
    Figure figure{replayed.problem, replayed.layout};
    figure.layout.picture = nullptr;
    figure.problem.start = no_vertex;
    figure.problem.goals.clear();

    out.write(R"("grid":)");
    replayed.problem.grid() ? write_page_grid(out, figure) : out.write("null");
    out.write(",\n\"graph\":");
    replayed.problem.graph() ? write_page_graph(out, replayed.problem) : out.write("null");
    out.write(",\n");
    const auto keys = keys_of(figure);
    write_page_list(out, "keys", keys.size(), [&](std::size_t at) { return page_key(keys[at]); });
}

}  // namespace astar
