#include "astar/write/picture/graph/layers.hpp"

#include <algorithm>

namespace astar {
namespace {

class Layering {
public:
    explicit Layering(const Graph& graph)
        : neighbours_(graph.size()), depth_(graph.size(), unplaced), height_(graph.size()) {
        for (const Edge& edge : graph.edges()) {
            neighbours_[edge.from].push_back(edge.to);
            neighbours_[edge.to].push_back(edge.from);
        }
    }

    void spread_from(Vertex root) {
        if (depth_[root] != unplaced) return;
        depth_[root] = 0;
        std::vector<Vertex> queue{root};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Vertex vertex = queue[next];
            if (depth_[vertex] == layers_.size()) layers_.emplace_back();
            layers_[depth_[vertex]].push_back(vertex);
            for (const Vertex neighbour : neighbours_[vertex]) {
                if (depth_[neighbour] != unplaced) continue;
                depth_[neighbour] = depth_[vertex] + 1;
                queue.push_back(neighbour);
            }
        }
    }

    std::vector<std::vector<Vertex>> untangled() {
        for (const auto& layer : layers_) number(layer);
        for (int sweep = 0; sweep < 4; ++sweep) {
            for (std::size_t depth = layers_.size(); depth-- > 1;) sort_towards(depth - 1, depth);
            for (std::size_t depth = 1; depth < layers_.size(); ++depth) sort_towards(depth, depth - 1);
        }
        return layers_;
    }

private:
    static constexpr std::size_t unplaced = SIZE_MAX;

    void number(const std::vector<Vertex>& layer) {
        double height = -0.5 * static_cast<double>(layer.size() - 1);
        for (const Vertex vertex : layer) height_[vertex] = height++;
    }

    /// Orders a layer by the mean height of each vertex's neighbours in another.
    void sort_towards(std::size_t depth, std::size_t other_depth) {
        std::vector<Vertex>& layer = layers_[depth];
        for (const Vertex vertex : layer) {
            double sum = 0;
            int count = 0;
            for (const Vertex neighbour : neighbours_[vertex]) {
                if (depth_[neighbour] != other_depth) continue;
                sum += height_[neighbour];
                ++count;
            }
            if (count > 0) height_[vertex] = sum / count;
        }
        std::stable_sort(layer.begin(), layer.end(),
                         [&](Vertex one, Vertex other) { return height_[one] < height_[other]; });
        number(layer);
    }

    std::vector<std::vector<Vertex>> neighbours_;
    std::vector<std::size_t> depth_;
    std::vector<double> height_;
    std::vector<std::vector<Vertex>> layers_;
};

}  // namespace

std::vector<std::vector<Vertex>> layers_of(const Graph& graph, Vertex first) {
    Layering layering(graph);
    if (first != no_vertex) layering.spread_from(first);
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) layering.spread_from(vertex);
    return layering.untangled();
}

}  // namespace astar
