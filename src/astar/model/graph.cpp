#include "astar/model/graph.hpp"

#include <algorithm>
#include <numeric>

#include "astar/model/error.hpp"
#include "astar/model/pages.hpp"

namespace astar {
namespace {

bool starts_with_digit(std::string_view text) { return !text.empty() && text.front() >= '0' && text.front() <= '9'; }

/// Removes a run of digits, and returns it without its leading zeros.
std::string_view take_number(std::string_view& text) {
    while (text.starts_with('0')) text.remove_prefix(1);
    const char* first = text.data();
    while (starts_with_digit(text)) text.remove_prefix(1);
    return {first, text.data()};
}

}  // namespace

bool name_sorts_before(std::string_view left, std::string_view right) {
    std::string_view left_rest = left;
    std::string_view right_rest = right;
    while (!left_rest.empty() && !right_rest.empty()) {
        if (starts_with_digit(left_rest) && starts_with_digit(right_rest)) {
            const std::string_view left_number = take_number(left_rest);
            const std::string_view right_number = take_number(right_rest);
            if (left_number.size() != right_number.size()) return left_number.size() < right_number.size();
            if (left_number != right_number) return left_number < right_number;
        } else if (left_rest.front() != right_rest.front()) {
            // UTF-8 bytes sort as their code points do.
            return static_cast<std::uint8_t>(left_rest.front()) < static_cast<std::uint8_t>(right_rest.front());
        } else {
            left_rest.remove_prefix(1);
            right_rest.remove_prefix(1);
        }
    }
    return left_rest.empty() == right_rest.empty() ? left < right : left_rest.empty();
}

Graph::Graph(std::vector<std::string> names, std::vector<Edge> edges) {
    auto shape = std::make_shared<Shape>();
    // A counting sort. Filling from the back keeps file order, and leaves each counter at its vertex's first arc.
    reserve_huge(shape->first_arc, names.size() + 1);
    shape->first_arc.resize(names.size() + 1);
    for (const Edge& edge : edges) {
        if (std::max(edge.from, edge.to) >= names.size()) throw Error("an edge ends at a vertex that does not exist");
        if (edge.weight.digits() < 0) throw Error("an edge weighs " + edge.weight.spell(), "weights are 0 or more");
        shape->decimals = std::max(shape->decimals, edge.weight.decimals());
        ++shape->first_arc[edge.from];
        if (edge.both_ways && edge.from != edge.to) ++shape->first_arc[edge.to];
        shape->dearest = std::max(shape->dearest, edge.weight);
    }
    std::partial_sum(shape->first_arc.begin(), shape->first_arc.end(), shape->first_arc.begin());
    reserve_huge(shape->arcs, shape->first_arc.back());
    shape->arcs.resize(shape->first_arc.back());
    for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
        shape->arcs[--shape->first_arc[edge->from]] = {edge->to, edge->weight};
        if (edge->both_ways && edge->from != edge->to) {
            shape->arcs[--shape->first_arc[edge->to]] = {edge->from, edge->weight};
        }
    }
    shape->names = std::move(names);
    shape->edges = std::move(edges);
    shape_ = std::move(shape);
}

std::optional<Vertex> Graph::find(std::string_view name) const {
    const auto found = std::lower_bound(names().begin(), names().end(), name, name_sorts_before);
    if (found == names().end() || *found != name) return std::nullopt;
    return static_cast<Vertex>(found - names().begin());
}

Graph Graph::with_positions(std::vector<VertexPosition> positions) const {
    if (positions.size() != size()) throw Error("a graph needs one position for each vertex");
    Graph graph = *this;
    graph.positions_ = std::make_shared<const std::vector<VertexPosition>>(std::move(positions));
    return graph;
}

Graph Graph::with_estimates(std::vector<Decimal> estimates) const {
    if (estimates.size() != size()) throw Error("a graph needs one estimate for each vertex");
    Graph graph = *this;
    graph.highest_estimate_ = {};
    graph.estimate_decimals_ = 0;
    for (const Decimal estimate : estimates) {
        if (estimate.digits() < 0) throw Error("an estimate is " + estimate.spell(), "estimates are 0 or more");
        graph.highest_estimate_ = std::max(graph.highest_estimate_, estimate);
        graph.estimate_decimals_ = std::max(graph.estimate_decimals_, estimate.decimals());
    }
    graph.estimates_ = std::make_shared<const std::vector<Decimal>>(std::move(estimates));
    return graph;
}

Graph Graph::reversed() const {
    std::vector<Edge> turned = shape_->edges;
    for (Edge& edge : turned) std::swap(edge.from, edge.to);
    Graph graph(names(), std::move(turned));
    graph.positions_ = positions_;
    return graph;
}

}  // namespace astar
