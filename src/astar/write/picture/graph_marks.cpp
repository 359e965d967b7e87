#include "astar/write/picture/graph_marks.hpp"

#include <algorithm>
#include <map>

namespace astar {

namespace {

/// For each move from one vertex to another, the index of the cheapest edge that allows it.
std::map<std::pair<Vertex, Vertex>, std::size_t> edges_of_moves(std::span<const Edge> edges) {
    std::map<std::pair<Vertex, Vertex>, std::size_t> cheapest;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Edge& edge = edges[index];
        const auto offer = [&](Vertex from, Vertex to) {
            std::size_t& best = cheapest.try_emplace({from, to}, index).first->second;
            if (edge.weight < edges[best].weight) best = index;
        };
        offer(edge.from, edge.to);
        if (edge.both_ways) offer(edge.to, edge.from);
    }
    return cheapest;
}

}  // namespace

std::vector<bool> edges_on_route(std::span<const Edge> edges, std::span<const Vertex> route) {
    const auto edge_of = edges_of_moves(edges);
    std::vector<bool> is_taken(edges.size());
    for (std::size_t end = 1; end < route.size(); ++end) is_taken[edge_of.at({route[end - 1], route[end]})] = true;
    return is_taken;
}

bool is_weighted(std::span<const Edge> edges) {
    return std::any_of(edges.begin(), edges.end(), [](const Edge& edge) { return edge.weight != Decimal::whole(1); });
}

std::string remark_at(const Problem& problem, const Panel& panel, Vertex place) {
    if (panel.label) return panel.label(place);
    const Graph* graph = problem.graph();
    return graph && graph->has_estimates() && panel.shows_estimates ? "h=" + graph->estimate(place).spell()
                                                                    : std::string();
}

}  // namespace astar
