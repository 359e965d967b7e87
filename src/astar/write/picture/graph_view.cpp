#include <algorithm>
#include <map>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/write/picture/graph_marks.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/layers.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {
namespace {

constexpr std::size_t most_drawn_vertices = 10'000;
constexpr std::size_t most_drawn_edges = 20'000;

constexpr double vertex_height = 44;
constexpr double vertex_spacing = 104;
constexpr double name_size = 18;
constexpr double remark_size = 15;
constexpr double graph_margin = 56;

/// A cubic Bézier curve.
struct Curve {
    std::array<Point, 4> points;

    Point at(double share) const {
        const double rest = 1 - share;
        return points[0] * (rest * rest * rest) + points[1] * (3 * rest * rest * share) +
               points[2] * (3 * rest * share * share) + points[3] * (share * share * share);
    }

    std::vector<Point> sampled(int pieces) const {
        std::vector<Point> samples;
        for (int piece = 0; piece <= pieces; ++piece) samples.push_back(at(1.0 * piece / pieces));
        return samples;
    }
};

Point unit_towards(Point from, Point to) { return (to - from) * (1 / std::max((to - from).length(), 1e-9)); }

/// Layers run from left to right. Vertices are pills, and an edge aims at the middle of a pill's round end.
class GraphView : public View {
public:
    explicit GraphView(const Figure& figure)
        : problem_(figure.problem), graph_(*problem_.graph()), shading_(figure.shading), centres_(graph_.size()) {
        place_vertices(layers_of(graph_, problem_.start));
        std::map<std::pair<Vertex, Vertex>, int> edges_between;
        for (const Edge& edge : graph_.edges()) {
            curves_.push_back(curve_of(edge, edges_between[std::minmax(edge.from, edge.to)]++));
        }
        if (is_weighted(graph_.edges())) {
            for (const Curve& curve : curves_) weight_spots_.push_back(clearest_spot_on(curve));
        }
        edge_tags_.resize(curves_.size(), "edge");
        for (const auto& [move, edge] : edges_of_moves(graph_.edges())) {
            edge_tags_[edge] += formatted(" move-{}-{}", move.first, move.second);
        }
    }

    Point size() const override { return size_; }

    void draw(Painter& painter, Point corner, const Panel& panel) const override {
        const std::span<const Edge> edges = graph_.edges();
        const std::vector<bool> is_taken = edges_on_route(edges, panel.route);
        for (const bool taken : {false, true}) {
            for (std::size_t edge = 0; edge < edges.size(); ++edge) {
                if (is_taken[edge] == taken) draw_edge(painter, corner, edge, taken);
            }
        }
        for (std::size_t edge = 0; edge < weight_spots_.size(); ++edge) {
            draw_tab(painter, corner + weight_spots_[edge], edges[edge].weight.spell(), palette::ink);
        }
        for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) draw_vertex(painter, corner, panel, vertex);
    }

private:
    double width_of(Vertex vertex) const {
        return std::max(vertex_height, text_width(printable(graph_.name(vertex)), name_size) + vertex_height / 2);
    }

    void place_vertices(const std::vector<std::vector<Vertex>>& layers) {
        std::size_t tallest = 1;
        for (const auto& layer : layers) tallest = std::max(tallest, layer.size());
        const double height = vertex_spacing * static_cast<double>(tallest - 1);
        // Steep edges would graze the vertices above and below their ends.
        const double gap = std::clamp(height / 3, 130.0, 400.0);

        double left = 0;
        for (const auto& layer : layers) {
            double width = 0;
            for (const Vertex vertex : layer) width = std::max(width, width_of(vertex));
            double y = graph_margin + (height - vertex_spacing * static_cast<double>(layer.size() - 1)) / 2;
            for (const Vertex vertex : layer) {
                centres_[vertex] = {left + graph_margin / 2 + width / 2, y};
                y += vertex_spacing;
            }
            left += width + gap;
        }
        size_ = {std::ceil(left - gap + graph_margin), height + 2 * graph_margin};
    }

    /// `earlier` edges already join these two vertices, and this one bends to miss them.
    Curve curve_of(const Edge& edge, int earlier) {
        const double run = centres_[edge.to].x - centres_[edge.from].x;
        const auto round_end = [&](Vertex vertex, bool is_right) {
            return centres_[vertex] + Point{(width_of(vertex) - vertex_height) / (is_right ? 2 : -2), 0};
        };
        const Point from = round_end(edge.from, run >= 0);
        const Point to = round_end(edge.to, run <= 0);

        std::array<Point, 2> pulls{from + (to - from) * (1.0 / 3), from + (to - from) * (2.0 / 3)};
        if (edge.from == edge.to) {
            pulls = {from + Point{5, -60.0 - 20 * earlier}, from + Point{70.0 + 20 * earlier, -25}};
        } else {
            const double rise = std::abs(to.y - from.y);
            const int lane = earlier % 2 == 0 ? earlier / 2 : -(earlier + 1) / 2;
            const Point bend =
                run == 0 ? Point{std::min(20 + rise / 4, 110.0) + 30 * earlier, 0} : Point{0, 44.0 * lane};
            pulls = {pulls[0] + bend, pulls[1] + bend};
        }
        const double radius = vertex_height / 2 + 2;
        const Curve curve{{from + unit_towards(from, pulls[0]) * radius, pulls[0], pulls[1],
                           to + unit_towards(to, pulls[1]) * radius}};
        size_.x = std::max(size_.x, std::ceil(curve.at(0.5).x + graph_margin / 2));
        return curve;
    }

    /// Where no other edge comes close, so that a weight is not taken for another's. In a crowd, the middle will do.
    Point clearest_spot_on(const Curve& curve) const {
        constexpr std::size_t most_edges_to_avoid = 150;
        constexpr double clear_enough = 26;
        Point best = curve.at(0.5);
        if (curves_.size() > most_edges_to_avoid) return best;
        double best_room = 0;
        for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}) {
            const Point spot = curve.at(share);
            double room = clear_enough;
            for (const Curve& other : curves_) {
                if (&other == &curve) continue;
                for (const Point point : other.sampled(24)) room = std::min(room, (point - spot).length());
            }
            if (room > best_room) std::tie(best, best_room) = std::pair(spot, room);
        }
        return best;
    }

    void draw_edge(Painter& painter, Point corner, std::size_t index, bool is_taken) const {
        const Edge& edge = graph_.edges()[index];
        std::vector<Point> points = curves_[index].sampled(12);
        for (Point& point : points) point = point + corner;
        if (!edge.both_ways) {
            const Point tip = points.back();
            const Point back = unit_towards(tip, points.end()[-2]) * 11;
            const Point across{back.y / 2, -back.x / 2};
            points.insert(points.end(), {tip + back + across, tip, tip + back - across});
        }
        painter.tag(edge_tags_[index]);
        painter.line(points, is_taken ? 6 : 2, is_taken ? palette::route : palette::edge);
    }

    static void draw_tab(Painter& painter, Point centre, std::string_view words, Colour ink) {
        painter.pill(centre, {text_width(words, remark_size) + 10, remark_size + 4}, palette::paper);
        painter.centred_text(centre, words, {remark_size, ink});
    }

    void draw_vertex(Painter& painter, Point corner, const Panel& panel, Vertex vertex) const {
        const Point centre = corner + centres_[vertex];
        const Point size{width_of(vertex), vertex_height};
        const std::optional<Colour> end = end_colour(problem_, vertex);
        if (const std::string remark = remark_at(problem_, panel, vertex); !remark.empty()) {
            draw_tab(painter, centre + Point{0, vertex_height / 2 + 12}, remark, palette::faint_ink);
        }
        painter.pill(centre, size, palette::wall);
        painter.tag("vertex");
        painter.pill(centre, size - Point{3, 3}, colour_of(shading_, panel.tone(vertex)));
        // An end keeps a ring of its shade.
        if (end) painter.pill(centre, size - Point{11, 11}, *end);
        painter.tag("name");
        painter.centred_text(centre, printable(graph_.name(vertex)),
                             {name_size, end ? palette::paper : palette::ink, end.has_value()});
    }

    Problem problem_;
    const Graph& graph_;
    Shading shading_;
    std::vector<Point> centres_;
    std::vector<Curve> curves_;
    /// Empty if weights are not shown.
    std::vector<Point> weight_spots_;
    std::vector<std::string> edge_tags_;
    Point size_;
};

}  // namespace

std::unique_ptr<View> graph_view(const Figure& figure) {
    const Graph& graph = *figure.problem.graph();
    if (graph.size() > most_drawn_vertices || graph.edges().size() > most_drawn_edges) {
        throw Error(formatted("the graph has {} vertices and {} edges, and a drawing can hold {} and {}", graph.size(),
                              graph.edges().size(), most_drawn_vertices, most_drawn_edges),
                    "write .dot instead, and lay it out with Graphviz's sfdp");
    }
    return std::make_unique<GraphView>(figure);
}

}  // namespace astar
