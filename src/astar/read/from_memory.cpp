#include "astar/read/from_memory.hpp"

#include <algorithm>
#include <cmath>

#include "astar/read/raster/raster.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// The same grid with a code for each cost, if it has only a few, since that is smaller and quicker to search.
Grid with_few_costs_as_codes(const Grid& grid) {
    constexpr std::size_t most_costs = 16;
    constexpr char first_code = 'a';
    std::vector<std::int64_t> seen;
    std::string codes(grid.codes().view());
    Legend legend;
    legend['#'] = grid.legend()['#'];
    for (Vertex place = 0; place < grid.size(); ++place) {
        if (codes[place] == '#') continue;
        const std::int64_t digits = grid.cost_plane().digits[place];
        const auto index = static_cast<std::size_t>(std::find(seen.begin(), seen.end(), digits) - seen.begin());
        if (index == most_costs) return grid;
        codes[place] = static_cast<char>(first_code + index);
        if (index < seen.size()) continue;
        seen.push_back(digits);
        legend[first_code + index] = {{codes[place]}, Decimal(digits, grid.cost_plane().decimals)};
    }
    return {grid.rows(), grid.cols(), Bytes(std::move(codes)), static_cast<std::size_t>(grid.cols()), legend};
}

Decimal amount_of(double value, const std::string& what) {
    const std::optional<Decimal> amount = value >= 0 ? Decimal::from_double(value) : std::nullopt;
    if (!amount) throw Error(formatted("{} is {}, and must be 0 or more, with at most 17 digits", what, value));
    return *amount;
}

Vertex vertex_named(const Graph& graph, std::string_view name) {
    if (const std::optional<Vertex> vertex = graph.find(name)) return *vertex;
    throw Error(formatted("'{}' is not a vertex{}", name, did_you_mean(name, graph.names())));
}

}  // namespace

Grid detail::grid_from_doubles(int rows, int cols, std::vector<double> costs, std::optional<double> wall,
                               double precision) {
    if (rows < 1 || cols < 1 || std::ssize(costs) != std::int64_t{rows} * cols) {
        throw Error(formatted("a grid of {} × {} can't be made of {} costs", rows, cols, costs.size()));
    }
    check_grid_size(rows, cols);
    for (double& cost : costs) {
        if (wall && (cost == *wall || std::abs(cost - *wall) <= std::abs(cost) * precision)) cost = NAN;
        if (cost >= 0 || !std::isfinite(cost)) continue;
        const auto place = &cost - costs.data();
        throw Error(formatted("the cost at ({},{}) is {}, below 0", place / cols, place % cols, cost),
                    "if it marks a wall, pass it as the wall");
    }
    const Raster raster{rows, cols, {std::shared_ptr<void>(), costs.data()}, precision};
    return with_few_costs_as_codes(*reading_of_values(raster, {.file_name = "the grid"}).problem.grid());
}

Graph graph_from_edges(Edges kind, const std::vector<NamedEdge>& edges,
                       const std::vector<std::pair<std::string, double>>& estimates) {
    std::vector<std::string_view> names;
    for (const NamedEdge& edge : edges) names.insert(names.end(), {edge.from, edge.to});
    std::sort(names.begin(), names.end(), name_sorts_before);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    const auto number_of = [&](std::string_view name) {
        return static_cast<Vertex>(std::lower_bound(names.begin(), names.end(), name, name_sorts_before) -
                                   names.begin());
    };
    std::vector<Edge> numbered;
    numbered.reserve(edges.size());
    for (const auto& [from, to, weight] : edges) {
        numbered.push_back({number_of(from), number_of(to),
                            amount_of(weight, formatted("the weight from {} to {}", from, to)),
                            kind == Edges::undirected});
    }
    Graph graph({names.begin(), names.end()}, std::move(numbered));
    if (estimates.empty()) return graph;
    std::vector<Decimal> values(graph.size());
    for (const auto& [name, h] : estimates) values[vertex_named(graph, name)] = amount_of(h, "h at " + name);
    return graph.with_estimates(std::move(values));
}

Problem problem_on(Grid grid, Square start, Square goal, const Rules& rules) {
    const auto place_of = [&](Square at) {
        if (grid.contains(at)) return grid.vertex(at);
        throw Error(formatted("({},{}) is off a grid of {} × {}", at.row, at.col, grid.rows(), grid.cols()));
    };
    const Vertex from = place_of(start);
    const Vertex to = place_of(goal);
    return {std::move(grid), from, {to}, rules};
}

Problem problem_on(Graph graph, std::string_view start, std::string_view goal, const Rules& rules) {
    const Vertex from = vertex_named(graph, start);
    const Vertex to = vertex_named(graph, goal);
    return {std::move(graph), from, {to}, rules};
}

}  // namespace astar
