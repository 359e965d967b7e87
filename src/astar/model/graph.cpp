#include "astar/model/graph.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <future>
#include <numeric>
#include <thread>

#include "astar/model/error.hpp"
#include "astar/model/pages.hpp"
#include "astar/text/normal_form.hpp"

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

/// The vertices that one thread makes the arcs of. It looks at every edge, and writes only what is its own.
struct VertexShare {
    Vertex first = 0;
    Vertex count = 0;

    VertexShare(std::size_t vertices, std::size_t part, std::size_t parts)
        : first(vertices * part / parts), count(vertices * (part + 1) / parts - first) {}

    /// Calls `visit` on batches of the ways out of these vertices, in file order. A batch is gathered without a branch
    /// that edges in no order would defeat, and lets `visit` fetch ahead.
    template <typename Visit>
    void for_each_batch(std::span<const Edge> edges, Visit visit) const {
        constexpr std::size_t batch = 256;
        std::array<Edge, 2 * batch + 1> ways;
        for (std::size_t at = 0; at < edges.size(); at += batch) {
            std::size_t filled = 0;
            for (const Edge& edge : edges.subspan(at, std::min(batch, edges.size() - at))) {
                ways[filled] = edge;
                filled += edge.from - first < count ? 1 : 0;
                if (!edge.both_ways || edge.from == edge.to) continue;
                ways[filled] = {edge.to, edge.from, edge.weight};
                filled += edge.to - first < count ? 1 : 0;
            }
            visit(std::span(ways).first(filled));
        }
    }
};

}  // namespace

std::size_t parts_for_edges(std::size_t edges) {
    constexpr std::size_t least_edges = 200'000;
    return edges < least_edges ? 1 : std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
}

void for_each_part(std::size_t parts, const std::function<void(std::size_t part)>& work) {
    std::vector<std::future<void>> others;
    for (std::size_t part = 1; part < parts; ++part) {
        others.push_back(std::async(std::launch::async | std::launch::deferred, work, part));
    }
    work(0);
    for (std::future<void>& other : others) other.get();
}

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

void Graph::Topology::make_arcs(std::size_t vertices) {
    // A counting sort. Each counter stands two places on, and filling moves it to the first arc of the next vertex.
    const std::size_t parts = parts_for_edges(edges.size());
    first_arc = zeroed_array<std::uint32_t>(vertices + 2);
    std::uint32_t* const next_arc = first_arc.get() + 1;
    std::vector<std::pair<Decimal, int>> extremes(parts);
    for_each_part(parts, [&](std::size_t part) {
        std::pair<Decimal, int> most;
        VertexShare(vertices, part, parts).for_each_batch(edges, [&](std::span<const Edge> ways) {
            for (const Edge& way : ways) {
                ++next_arc[way.from + 1];
                most = {std::max(most.first, way.weight), std::max(most.second, way.weight.decimals())};
            }
        });
        extremes[part] = most;
    });
    for (const auto& [weight, places] : extremes) {
        dearest = std::max(dearest, weight);
        decimals = std::max(decimals, places);
    }
    std::partial_sum(next_arc, next_arc + vertices + 1, next_arc);
    arcs = zeroed_array<Arc>(next_arc[vertices]);
    for_each_part(parts, [&, out = arcs.get()](std::size_t part) {
        VertexShare(vertices, part, parts).for_each_batch(edges, [&](std::span<const Edge> ways) {
            for (const Edge& way : ways) __builtin_prefetch(out + next_arc[way.from], 1);
            for (const Edge& way : ways) out[next_arc[way.from]++] = {way.to, way.weight};
        });
    });
}

Graph::Graph(std::vector<std::string> names, std::vector<Edge> edges) {
    for (const Edge& edge : edges) {
        if (std::max(edge.from, edge.to) >= names.size()) throw Error("an edge ends at a vertex that does not exist");
        if (edge.weight.digits() < 0) throw Error("an edge weighs " + edge.weight.spell(), "weights are 0 or more");
    }
    const auto kept = std::make_shared<const std::vector<Edge>>(std::move(edges));
    auto topology = std::make_shared<Topology>(Topology{std::move(names), kept, *kept});
    topology->make_arcs(topology->names.size());
    topology_ = std::move(topology);
}

Graph Graph::numbered(Vertex size, const std::shared_ptr<const Edge[]>& edges, std::size_t count) {
    auto topology = std::make_shared<Topology>(Topology{{}, edges, {edges.get(), count}});
    const auto name_all = [&] {
        reserve_huge(topology->names, size);
        for (Vertex number = 1; number <= size; ++number) {
            std::array<char, 10> digits{};
            topology->names.emplace_back(digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr);
        }
    };
    std::future<void> naming = std::async(
        parts_for_edges(count) > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred, name_all);
    topology->make_arcs(size);
    naming.get();
    return Graph(std::move(topology));
}

std::optional<Vertex> Graph::find(std::string_view name) const {
    const auto found = std::lower_bound(names().begin(), names().end(), name, name_sorts_before);
    if (found != names().end() && *found == name) return static_cast<Vertex>(found - names().begin());
    const std::string normal = composed(name);
    return normal == name ? std::nullopt : find(normal);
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
    std::vector<Edge> turned(edges().begin(), edges().end());
    for (Edge& edge : turned) std::swap(edge.from, edge.to);
    Graph graph(names(), std::move(turned));
    graph.positions_ = positions_;
    return graph;
}

}  // namespace astar
