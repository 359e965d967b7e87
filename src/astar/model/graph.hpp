#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// An edge as the file gave it.
struct Edge {
    Vertex from = 0;
    Vertex to = 0;
    Decimal weight = Decimal::whole(1);
    bool both_ways = false;
};

/// One way out of a vertex.
struct Arc {
    Vertex to = 0;
    Decimal weight;
};

/// Where a vertex is drawn, in any unit: x grows to the right and y upwards, as on a map.
struct VertexPosition {
    Decimal x;
    Decimal y;

    friend bool operator==(const VertexPosition&, const VertexPosition&) = default;
};

/// By code point, but runs of digits as numbers: `a2` before `a10`.
bool name_sorts_before(std::string_view left, std::string_view right);

/// How many threads it is worth sharing the work on this many edges between.
std::size_t parts_for_edges(std::size_t edges);
/// Runs `work` on each number below `parts`, side by side, and passes on what any of them throws.
void for_each_part(std::size_t parts, const std::function<void(std::size_t part)>& work);

/// Named vertices, numbered in the order of their names, and weighted edges. Immutable, and cheap to copy.
class Graph {
public:
    /// `names` must be sorted by `name_sorts_before`. Throws `Error` for an edge that is negative or has no such end.
    Graph(std::vector<std::string> names, std::vector<Edge> edges);
    /// Its vertices are named from 1 to `size`, and it keeps the `count` edges, which must be valid, where they are.
    static Graph numbered(Vertex size, const std::shared_ptr<const Edge[]>& edges, std::size_t count);

    Vertex size() const { return static_cast<Vertex>(topology_->names.size()); }
    const std::vector<std::string>& names() const { return topology_->names; }
    const std::string& name(Vertex vertex) const { return topology_->names[vertex]; }
    /// An accent in `name` may be typed in either way.
    std::optional<Vertex> find(std::string_view name) const;

    /// In file order, as are the arcs of a vertex.
    std::span<const Edge> edges() const { return topology_->edges; }
    std::span<const Arc> arcs(Vertex from) const {
        return {topology_->arcs.get() + topology_->first_arc[from],
                topology_->arcs.get() + topology_->first_arc[from + 1]};
    }
    Decimal dearest() const { return topology_->dearest; }
    /// The most decimals that a weight or an estimate has.
    int decimals() const { return std::max(topology_->decimals, estimate_decimals_); }

    bool has_estimates() const { return estimates_ != nullptr; }
    Decimal estimate(Vertex vertex) const { return estimates_ ? (*estimates_)[vertex] : Decimal{}; }
    Decimal highest_estimate() const { return highest_estimate_; }

    /// One for each vertex, or none. They change no search.
    std::span<const VertexPosition> positions() const {
        return positions_ ? *positions_ : std::span<const VertexPosition>();
    }

    Graph with_positions(std::vector<VertexPosition> positions) const;
    /// One estimate for each vertex.
    Graph with_estimates(std::vector<Decimal> estimates) const;
    /// Every edge turned round, and no estimates.
    Graph reversed() const;

private:
    struct Topology {
        std::vector<std::string> names;
        std::shared_ptr<const void> edge_owner;
        std::span<const Edge> edges;
        std::shared_ptr<std::uint32_t[]> first_arc;
        std::shared_ptr<Arc[]> arcs;
        Decimal dearest;
        int decimals = 0;

        /// Fills in all that follows from `edges`.
        void make_arcs(std::size_t vertices);
    };

    explicit Graph(std::shared_ptr<const Topology> topology) : topology_(std::move(topology)) {}

    std::shared_ptr<const Topology> topology_;
    std::shared_ptr<const std::vector<Decimal>> estimates_;
    std::shared_ptr<const std::vector<VertexPosition>> positions_;
    Decimal highest_estimate_;
    int estimate_decimals_ = 0;
};

}  // namespace astar
