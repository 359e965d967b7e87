#include "terminal/vertex_table.hpp"

#include <algorithm>
#include <numeric>

#include "astar/text/unicode.hpp"

namespace astar::terminal {
namespace {

constexpr int widest_name = 16;
constexpr int narrowest_name = 4;
/// A mark and a blank before a name, and a blank between cells.
constexpr int cell_trimmings = 3;
/// Of a large graph, so many names and entries are enough to size the columns by.
constexpr std::size_t samples = 1000;

/// Empty for a number that has no say in this search.
std::array<std::string, 3> numbers_of(const Recording& recording, NodeId node) {
    return {"g=" + recording.g(node).spell(), recording.shows_h ? "h=" + recording.h(node).spell() : "",
            facts_of(recording.algorithm).uses_h ? "f=" + recording.f(node).spell() : ""};
}

std::vector<Vertex> busiest_vertices(const Replay& replay, std::size_t count) {
    const Recording& recording = replay.recording();
    std::vector<Vertex> vertices;
    const auto offer = [&](NodeId node) {
        if (node == no_node || vertices.size() == count) return;
        const Vertex place = recording.nodes[node].place;
        if (std::count(vertices.begin(), vertices.end(), place) == 0) vertices.push_back(place);
    };
    offer(replay.current_node());
    for (const NodeId node : replay.open_nodes()) offer(node);
    for (std::size_t step = replay.steps_taken(); step > replay.round().first_step && vertices.size() < count; --step) {
        offer(recording.steps[step - 1].expanded);
    }
    return vertices;
}

}  // namespace

VertexTable::VertexTable(const Graph& graph, std::span<const Playback> playbacks) : vertices_(graph.size()) {
    // The last names sort highest and the last entries are the farthest, so they tend to be the longest.
    for (Vertex vertex = vertices_ - std::min<Vertex>(vertices_, samples); vertex < vertices_; ++vertex) {
        const auto width = static_cast<int>(display_width(printable(graph.name(vertex))));
        name_width_ = std::max(name_width_, std::min(width, widest_name));
    }
    for (const Playback& playback : playbacks) {
        const Recording& recording = playback.replay().recording();
        const std::size_t count = recording.nodes.size();
        for (std::size_t left = count; left > 0; left -= std::min(left, 1 + count / samples)) {
            const auto numbers = numbers_of(recording, static_cast<NodeId>(left - 1));
            for (std::size_t at = 0; at < numbers.size(); ++at) {
                number_widths_[at] = std::max(number_widths_[at], numbers[at].size());
            }
        }
    }
}

int VertexTable::numbers_width() const {
    int total = 0;
    for (const std::size_t width : number_widths_) total += width == 0 ? 0 : static_cast<int>(width) + 1;
    return total;
}

/// Names are cut short before numbers are.
int VertexTable::cell_width(Area area) const {
    const int rest = numbers_width() + cell_trimmings;
    return rest + std::clamp(area.cols + 1 - rest, std::min(name_width_, narrowest_name), name_width_);
}

Fit VertexTable::fit(Area area) const {
    const int rows = std::max(area.rows, 1);
    const int width = cell_width(area);
    // Down before across, so that the numbers line up.
    const int across = std::clamp(divide_up(vertices_, rows), 1, std::max((area.cols + 1) / width, 1));
    const int lines = divide_up(vertices_, across);
    return {lines <= rows ? 0 : divide_up(lines, rows), std::min(lines, rows), across * width - 1};
}

std::string VertexTable::numbers_at(const Replay& replay, Vertex vertex) const {
    const NodeId node = replay.node_at(vertex);
    if (node == no_node) return {};
    std::string text;
    const auto numbers = numbers_of(replay.recording(), node);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        if (!numbers[at].empty()) text += " " + padded(numbers[at], number_widths_[at]);
    }
    return text;
}

void VertexTable::draw(ScreenFrame& frame, Area area, const Scene& scene) const {
    const Fit fitted = fit(area);
    const int width = cell_width(area);
    const int name_cols = width - numbers_width() - 1;
    std::vector<Vertex> shown(fitted.shrink == 0 ? vertices_ : 0);
    std::iota(shown.begin(), shown.end(), 0);
    if (shown.empty())
        shown = busiest_vertices(*scene.replay, static_cast<std::size_t>(fitted.rows) * ((fitted.cols + 1) / width));
    const std::vector<Paint> paints = paint_vertices(scene, shown);
    for (int i = 0; i < static_cast<int>(shown.size()); ++i) {
        const Square at = area.corner + Square{i % fitted.rows, i / fitted.rows * width};
        const std::string name = std::string{mark_of(paints[i]), ' '} + printable(scene.problem.name(shown[i]));
        frame.put({at, padded(name, name_cols), paints[i]}, name_cols);
        frame.put({at + Square{0, name_cols}, numbers_at(*scene.replay, shown[i])});
    }
}

}  // namespace astar::terminal
