#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/write/picture/graph/edge_lines.hpp"
#include "astar/write/picture/graph/placement.hpp"
#include "astar/write/picture/graph_marks.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {
namespace {

constexpr std::size_t most_drawn_vertices = 10'000;
constexpr std::size_t most_drawn_edges = 20'000;

constexpr double weight_size = 15;
constexpr double dot_size = 9;

class GraphView : public View {
public:
    explicit GraphView(const Figure& figure)
        : figure_(figure),
          graph_(*figure.problem.graph()),
          as_dots_(is_drawn_as_dots(graph_)),
          shows_weights_(!as_dots_ && is_weighted(graph_.edges())) {
        const std::vector<Point> sizes = vertex_sizes();
        const std::vector<Point> centres = vertex_centres(figure.problem, sizes);
        for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
            pills_.push_back({centres[vertex], sizes[vertex]});
            bounds_.add(centres[vertex], sizes[vertex] + Point{20, 20});
        }
        lines_ = edge_lines(graph_.edges(), pills_);
        for (std::size_t edge = 0; edge < lines_.size(); ++edge) {
            for (const Point point : lines_[edge].points) bounds_.add(point, {12, 12});
            if (shows_weights_) bounds_.add(lines_[edge].weight_spot, weight_tab(edge));
        }
    }

    Point size() const override { return {std::ceil(bounds_.size().x), std::ceil(bounds_.size().y)}; }

    void draw(Painter& painter, Point corner, const Panel& panel) const override {
        const Point shift = corner - bounds_.least;
        const std::span<const Edge> edges = graph_.edges();
        const std::vector<bool> is_taken = edges_on_route(edges, panel.route);
        const auto draw_edges = [&](bool taken) {
            for (std::size_t edge = 0; edge < edges.size(); ++edge) {
                if (is_taken[edge] == taken) draw_edge(painter, shift, edge, taken);
            }
        };
        draw_edges(false);
        if (as_dots_) {
            draw_dots(painter, shift, panel, false);
            draw_edges(true);
            return draw_dots(painter, shift, panel, true);
        }
        draw_edges(true);
        for (std::size_t edge = 0; shows_weights_ && edge < edges.size(); ++edge) {
            painter.pill(shift + lines_[edge].weight_spot, weight_tab(edge), palette::paper);
            painter.centred_text(shift + lines_[edge].weight_spot, edges[edge].weight.spell(),
                                 {weight_size, palette::ink});
        }
        for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) draw_vertex(painter, shift, panel, vertex);
    }

private:
    /// If any vertex has a remark, all have room for the widest and more, as a film's remarks change.
    std::vector<Point> vertex_sizes() const {
        if (as_dots_) return std::vector(graph_.size(), Point{dot_size, dot_size});
        double remark_width = 0;
        for (const Panel& panel : figure_.panels) {
            for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
                remark_width =
                    std::max(remark_width, text_width(remark_at(figure_.problem, panel, vertex), vertex_remark_size));
            }
        }
        if (figure_.numbers) remark_width += text_width("0", vertex_remark_size);
        std::vector<Point> sizes;
        for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
            sizes.push_back(vertex_size(graph_.name(vertex), remark_width));
            // An end is in bold, within a ring of its shade.
            if (end_colour(figure_, vertex)) sizes.back() = {sizes.back().x * 1.1 + 6, sizes.back().y + 8};
            sizes.back().x = std::max(sizes.back().x, sizes.back().y);
        }
        return sizes;
    }

    Point weight_tab(std::size_t edge) const {
        return {std::max(text_width(graph_.edges()[edge].weight.spell(), weight_size) + 8, weight_size + 4),
                weight_size + 4};
    }

    void draw_edge(Painter& painter, Point shift, std::size_t index, bool is_taken) const {
        std::vector<Point> points = lines_[index].points;
        for (Point& point : points) point = point + shift;
        const double width = is_taken ? 5 : as_dots_ ? 1 : 2;
        const Colour colour = is_taken ? palette::route : palette::edge;
        painter.line(points, width, colour);
        if (graph_.edges()[index].both_ways || as_dots_) return;
        painter.arrowhead(points.back(), (points.back() - points.end()[-2]).unit() * (9 + width), width, colour);
    }

    void draw_dots(Painter& painter, Point shift, const Panel& panel, bool ends) const {
        for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
            const Point centre = shift + pills_[vertex].centre;
            if (const std::optional<Colour> end = end_colour(figure_, vertex); ends && end) {
                painter.ringed_pill(centre, Point{3, 3} * dot_size, *end, 2, palette::paper);
            } else if (!ends && panel.tone(vertex) != 0) {
                painter.disc(centre, dot_size, colour_of(figure_.shading, panel.tone(vertex)));
            }
        }
    }

    void draw_vertex(Painter& painter, Point shift, const Panel& panel, Vertex vertex) const {
        const Point centre = shift + pills_[vertex].centre;
        const Point size = pills_[vertex].size;
        const std::optional<Colour> end = end_colour(figure_, vertex);
        const std::string remark = remark_at(figure_.problem, panel, vertex);
        painter.pill(centre, size, palette::wall);
        painter.pill(centre, size - Point{3, 3}, colour_of(figure_.shading, panel.tone(vertex)));
        if (end) painter.pill(centre, size - Point{11, 11}, *end);
        const Colour ink = end ? palette::paper : palette::ink;
        painter.centred_text(centre - Point{0, remark.empty() ? 0 : 8.0}, printable(graph_.name(vertex)),
                             {vertex_name_size, ink, end.has_value()});
        if (!remark.empty()) painter.centred_text(centre + Point{0, 11}, remark, {vertex_remark_size, ink});
    }

    const Figure& figure_;
    const Graph& graph_;
    bool as_dots_;
    bool shows_weights_;
    std::vector<VertexPill> pills_;
    std::vector<EdgeLine> lines_;
    BoundingBox bounds_;
};

}  // namespace

void check_graph_view(const Graph& graph) {
    if (graph.size() <= most_drawn_vertices && graph.edges().size() <= most_drawn_edges) return;
    throw Error::limit(formatted("the graph has {} vertices and {} edges, and a drawing can hold {} and {}",
                                 graph.size(), graph.edges().size(), most_drawn_vertices, most_drawn_edges),
                       "write .dot instead, and lay it out with Graphviz's sfdp");
}

std::unique_ptr<View> graph_view(const Figure& figure) {
    check_graph_view(*figure.problem.graph());
    return std::make_unique<GraphView>(figure);
}

}  // namespace astar
