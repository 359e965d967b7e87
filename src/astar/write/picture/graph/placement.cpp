#include "astar/write/picture/graph/placement.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/write/picture/font.hpp"
#include "astar/write/picture/graph/layers.hpp"
#include "astar/write/picture/graph/road_map.hpp"

namespace astar {
namespace {

constexpr Vertex most_named_vertices = 300;
constexpr Vertex most_road_map_vertices = 120;
constexpr std::size_t most_road_map_edges = 400;
constexpr double layer_spacing = 112;

std::vector<JoinedPair> joined_pairs(const Graph& graph) {
    std::vector<JoinedPair> pairs;
    for (const Edge& edge : graph.edges()) {
        if (edge.from != edge.to) pairs.emplace_back(std::minmax(edge.from, edge.to));
    }
    std::sort(pairs.begin(), pairs.end());
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

std::vector<Point> in_layers(const Problem& problem, std::span<const Point> sizes) {
    const auto layers = layers_of(*problem.graph(), problem.start);
    std::size_t tallest = 1;
    for (const auto& layer : layers) tallest = std::max(tallest, layer.size());
    // Steep edges would graze the vertices above and below their ends.
    const double gap = std::clamp(layer_spacing * static_cast<double>(tallest - 1) / 3, 100.0, 400.0);

    std::vector<Point> centres(sizes.size());
    double left = 0;
    for (const auto& layer : layers) {
        double width = 0;
        for (const Vertex vertex : layer) width = std::max(width, sizes[vertex].x);
        double y = -layer_spacing * static_cast<double>(layer.size() - 1) / 2;
        for (const Vertex vertex : layer) {
            centres[vertex] = {left + width / 2, y};
            y += layer_spacing;
        }
        left += width + gap;
    }
    return centres;
}

/// Turns places in any unit into pixels, with room for every pill and for the weights between them.
class Spreader {
public:
    Spreader(const Graph& graph, std::span<const Point> sizes) : sizes_(sizes), pairs_(joined_pairs(graph)) {
        const auto has_arrow = [](const Edge& edge) { return !edge.both_ways; };
        if (std::any_of(graph.edges().begin(), graph.edges().end(), has_arrow)) edge_room_ = edge_room_ + Point{20, 20};
    }

    std::vector<Point> spread(std::vector<Point> centres) const {
        const double scale = scale_for(centres);
        for (Point& centre : centres) centre = centre * scale;
        for (int sweep = 0; sweep < 300 && push_apart(centres);) ++sweep;
        return centres;
    }

private:
    /// How far apart two centres must be, across or down.
    Point room_between(Vertex one, Vertex other) const {
        const bool is_joined = std::binary_search(pairs_.begin(), pairs_.end(), JoinedPair{one, other});
        return (sizes_[one] + sizes_[other]) * 0.5 + (is_joined ? edge_room_ : Point{16, 12});
    }

    /// Enough for most vertices. A few close ones don't blow up the whole map, but are pushed apart.
    double scale_for(std::span<const Point> centres) const {
        std::vector<double> needs(centres.size());
        for (Vertex other = 0; other < centres.size(); ++other) {
            for (Vertex one = 0; one < other; ++one) {
                const Point apart = centres[other] - centres[one];
                const Point room = room_between(one, other);
                const double share = std::max(std::abs(apart.x) / room.x, std::abs(apart.y) / room.y);
                if (share == 0) continue;
                for (const Vertex end : {one, other}) needs[end] = std::max(needs[end], 1 / share);
            }
        }
        std::sort(needs.begin(), needs.end());
        BoundingBox bounds;
        for (const Point centre : centres) bounds.add(centre);
        const double longest = std::max(bounds.size().x, bounds.size().y);
        if (longest <= 0) return 1;
        const double side = std::sqrt(static_cast<double>(centres.size()));
        const double wanted = std::min(needs.back(), 1.15 * needs[needs.size() / 2]);
        return std::clamp(wanted, 170 * side / longest, 500 * side * std::sqrt(side) / longest);
    }

    /// Returns whether any two were too close.
    bool push_apart(std::vector<Point>& centres) const {
        bool has_moved = false;
        for (Vertex other = 0; other < centres.size(); ++other) {
            for (Vertex one = 0; one < other; ++one) {
                const Point apart = centres[other] - centres[one];
                if (std::abs(apart.y) > 2 * layer_spacing) continue;
                const Point overlap = room_between(one, other) - Point{std::abs(apart.x), std::abs(apart.y)};
                if (overlap.x < 0.5 || overlap.y < 0.5) continue;
                const Point push = overlap.x < overlap.y ? Point{std::copysign(overlap.x, apart.x), 0}
                                                         : Point{0, std::copysign(overlap.y, apart.y)};
                centres[other] = centres[other] + push * 0.55;
                centres[one] = centres[one] - push * 0.55;
                has_moved = true;
            }
        }
        return has_moved;
    }

    std::span<const Point> sizes_;
    std::vector<JoinedPair> pairs_;
    Point edge_room_{56, 40};
};

std::vector<Point> as_in_the_file(const Graph& graph, std::span<const Point> sizes) {
    std::vector<Point> centres;
    BoundingBox bounds;
    for (const VertexPosition& position : graph.positions()) {
        bounds.add(centres.emplace_back(Point{position.x.approximate(), -position.y.approximate()}));
    }
    for (Point& centre : centres) centre = centre - bounds.least;
    if (!is_drawn_as_dots(graph)) return Spreader(graph, sizes).spread(centres);
    const double longest = std::max(bounds.size().x, bounds.size().y);
    const double scale = longest > 0 ? std::max(1200.0, 24 * std::sqrt(graph.size())) / longest : 1;
    for (Point& centre : centres) centre = centre * scale;
    return centres;
}

}  // namespace

Point vertex_size(std::string_view name, double remark_width) {
    const double height = remark_width > 0 ? 54 : 44;
    const double name_width = text_width(printable(name), vertex_name_size);
    return {std::ceil(std::max({height, name_width + 28, remark_width + 22})), height};
}

bool is_drawn_as_dots(const Graph& graph) { return !graph.positions().empty() && graph.size() > most_named_vertices; }

std::vector<Point> vertex_centres(const Problem& problem, std::span<const Point> sizes) {
    const Graph& graph = *problem.graph();
    if (!graph.positions().empty()) return as_in_the_file(graph, sizes);
    std::vector<Point> layered = in_layers(problem, sizes);
    if (graph.size() > most_road_map_vertices) return layered;
    const std::vector<JoinedPair> pairs = joined_pairs(graph);
    if (pairs.size() < graph.size() || pairs.size() > most_road_map_edges) return layered;

    BoundingBox bounds;
    for (const Point centre : layered) bounds.add(centre);
    const auto skips_within_a_layer = [&](const JoinedPair& pair) {
        const Point apart = layered[pair.first] - layered[pair.second];
        return apart.x == 0 && std::abs(apart.y) > layer_spacing;
    };
    const std::size_t faults = crossings_of(layered, pairs) + (bounds.size().x > 1200 ? 1 : 0) +
                               2 * std::count_if(pairs.begin(), pairs.end(), skips_within_a_layer);
    if (faults == 0) return layered;

    std::vector<Point> guess = layered;
    for (Point& centre : guess) centre = centre * (1 / (1.5 * layer_spacing));
    std::vector<Point> mapped = road_map(guess, pairs);
    if (crossings_of(mapped, pairs) >= faults) return layered;
    // The start goes on the left, and names need more room across than down.
    const double stretch = problem.start != no_vertex && mapped[problem.start].x > 0 ? -1.2 : 1.2;
    for (Point& centre : mapped) centre.x *= stretch;
    return Spreader(graph, sizes).spread(mapped);
}

std::vector<Point> vertex_centres(const Problem& problem) {
    std::vector<Point> sizes;
    for (const std::string& name : problem.graph()->names()) sizes.push_back(vertex_size(name, 3 * vertex_remark_size));
    return vertex_centres(problem, sizes);
}

}  // namespace astar
