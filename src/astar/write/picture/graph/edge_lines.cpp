#include "astar/write/picture/graph/edge_lines.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

namespace astar {
namespace {

/// In a larger crowd there is no clear way to be found.
constexpr std::size_t most_edges_to_steer = 400;
constexpr double lane_width = 40;

/// A cubic Bézier curve.
struct Curve {
    std::array<Point, 4> points;
    bool is_straight = false;

    Point at(double share) const {
        const double rest = 1 - share;
        return points[0] * (rest * rest * rest) + points[1] * (3 * rest * rest * share) +
               points[2] * (3 * rest * share * share) + points[3] * (share * share * share);
    }

    std::vector<Point> sampled(double first, double last, int pieces) const {
        std::vector<Point> samples;
        for (int piece = 0; piece <= pieces; ++piece) samples.push_back(at(first + (last - first) * piece / pieces));
        return samples;
    }

    /// Where it crosses the rim of the pill that it starts or ends in.
    double share_at_rim(const VertexPill& pill, double inside) const {
        double outside = 0.5;
        for (int halving = 0; halving < 12; ++halving) {
            const double middle = (inside + outside) / 2;
            (pill.distance_to(at(middle)) < 2 ? inside : outside) = middle;
        }
        return outside;
    }
};

Curve bent(Point from, Point to, Point bend) {
    return {{from, from + (to - from) * (1.0 / 3) + bend, from + (to - from) * (2.0 / 3) + bend, to}, bend == Point{}};
}

Curve loop_on(const VertexPill& pill, int earlier) {
    const Point top = pill.centre - Point{0, pill.size.y / 2 - 16};
    const double reach = 72.0 + 28 * earlier;
    return {{top, top + Point{-0.75, -1} * reach, top + Point{0.75, -1} * reach, top}};
}

bool passes_a_vertex(const Curve& curve, const Edge& edge, std::span<const VertexPill> pills) {
    const std::vector<Point> samples = curve.sampled(0, 1, 32);
    BoundingBox bounds;
    for (const Point sample : samples) bounds.add(sample, {16, 16});
    for (Vertex vertex = 0; vertex < pills.size(); ++vertex) {
        const VertexPill& pill = pills[vertex];
        const Point least = pill.centre - pill.size * 0.5;
        const Point most = pill.centre + pill.size * 0.5;
        const bool is_far =
            most.x < bounds.least.x || least.x > bounds.most.x || most.y < bounds.least.y || least.y > bounds.most.y;
        if (is_far || vertex == edge.from || vertex == edge.to) continue;
        if (std::any_of(samples.begin(), samples.end(), [&](Point at) { return pill.distance_to(at) < 6; }))
            return true;
    }
    return false;
}

/// `lane` is 0 for the only edge between two vertices, and otherwise counts from the middle of their bundle.
Curve curve_of(const Edge& edge, double lane, std::span<const VertexPill> pills, bool may_steer) {
    const Point from = pills[edge.from].centre;
    const Point to = pills[edge.to].centre;
    const Point side = (edge.from < edge.to ? to - from : from - to).unit().across();
    if (!may_steer) {
        // Within a layer, a straight line would run through all the vertices between its ends.
        const bool is_in_a_layer = from.x == to.x && !pills[edge.from].is_dot();
        const double swing = is_in_a_layer ? std::min(20 + std::abs(to.y - from.y) / 4, 110.0) : 0;
        return bent(from, to, side * (lane * lane_width + swing));
    }
    for (const double swing : {0, 35, -35, 70, -70, 110, -110, 160, -160}) {
        const Curve curve = bent(from, to, side * (lane * lane_width + swing));
        if (!passes_a_vertex(curve, edge, pills)) return curve;
    }
    return bent(from, to, side * (lane * lane_width));
}

/// Moves each weight along its edge, away from the other edges and the weights placed before it.
void clear_weight_spots(std::vector<EdgeLine>& lines, const std::vector<std::vector<Point>>& samples) {
    constexpr double clear_enough = 24;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        double best_room = -1;
        for (const int sample : {10, 8, 12, 6, 14, 4, 16}) {
            const Point spot = samples[index][sample];
            double room = clear_enough;
            for (std::size_t other = 0; other < lines.size(); ++other) {
                if (other == index) continue;
                if (other < index) room = std::min(room, 0.7 * (lines[other].weight_spot - spot).length());
                for (const Point point : samples[other]) room = std::min(room, (point - spot).length());
            }
            if (room > best_room) std::tie(lines[index].weight_spot, best_room) = std::pair(spot, room);
            if (room == clear_enough) break;
        }
    }
}

}  // namespace

std::vector<EdgeLine> edge_lines(std::span<const Edge> edges, std::span<const VertexPill> pills) {
    const bool may_steer = edges.size() <= most_edges_to_steer;
    std::map<std::pair<Vertex, Vertex>, std::pair<int, int>> bundles;
    for (const Edge& edge : edges) ++bundles[std::minmax(edge.from, edge.to)].first;

    std::vector<EdgeLine> lines;
    std::vector<std::vector<Point>> samples;
    for (const Edge& edge : edges) {
        auto& [size, drawn] = bundles[std::minmax(edge.from, edge.to)];
        const bool is_a_dot = pills[edge.from].is_dot();
        const double lane = is_a_dot ? 0 : drawn - (size - 1) / 2.0;
        const Curve curve = edge.from == edge.to && !is_a_dot ? loop_on(pills[edge.from], drawn)
                                                              : curve_of(edge, lane, pills, may_steer);
        ++drawn;
        const double first = is_a_dot ? 0 : curve.share_at_rim(pills[edge.from], 0);
        const double last = is_a_dot ? 1 : curve.share_at_rim(pills[edge.to], 1);
        lines.push_back({curve.sampled(first, last, curve.is_straight ? 1 : 16), curve.at((first + last) / 2)});
        if (may_steer) samples.push_back(curve.sampled(first, last, 20));
    }
    if (may_steer) clear_weight_spots(lines, samples);
    return lines;
}

}  // namespace astar
