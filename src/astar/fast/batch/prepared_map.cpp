#include "astar/fast/batch/prepared_map.hpp"

#include "astar/fast/batch/corner_network.hpp"
#include "astar/fast/batch/guided_search.hpp"
#include "astar/fast/batch/place_networks.hpp"
#include "astar/fast/batch/sweeps.hpp"

namespace astar::batch {
namespace {

constexpr std::size_t landmark_bytes_per_place = 96;

template <Network Map>
class PreparedNetwork final : public PreparedMap {
public:
    PreparedNetwork(Map network, Vertex places, std::uint64_t expected_queries, bool with_routes)
        : network_(std::move(network)),
          islands_(find_islands(network_)),
          landmarks_(islands_, landmark_bytes_per_place * places / bytes_per_landmark(), expected_queries),
          with_routes_(with_routes) {}

    RouteFinder new_finder() override {
        return [this, workspace = Workspace{GuidedSearch(network_)}](Vertex start, Vertex goal,
                                                                     const Control& control) mutable {
            return find(start, goal, workspace, control);
        };
    }

private:
    /// The memory that a finder works in.
    struct Workspace {
        GuidedSearch<Map> search;
        std::vector<NodeLink> entries{};
        std::vector<NodeLink> exits{};
    };

    std::size_t bytes_per_landmark() const {
        return sizeof(Length) * std::max<std::size_t>(network_.size(), 1) * (network_.is_symmetric() ? 1 : 2);
    }

    std::optional<Outcome> find(Vertex start, Vertex goal, Workspace& workspace, const Control& control) {
        control.report(0);
        Outcome outcome;
        std::vector<NodeIndex> nodes;
        std::optional<Length> length = network_.shortcut(start, goal);
        if (!length && link_ends(start, goal, workspace)) {
            length = workspace.search.run(workspace.entries, workspace.exits, goal, landmarks_.ready(), control);
            if (length == too_long) return std::nullopt;
            if (length && with_routes_) nodes = workspace.search.trace(workspace.entries, *length);
            outcome.expanded = workspace.search.expanded();
            learn(outcome.expanded, islands_[workspace.exits.front().node], control);
        }
        if (length) outcome.cost = network_.cost(*length);
        if (length && with_routes_) outcome.route = network_.route(start, nodes, goal);
        return outcome;
    }

    /// False if the ends share no island.
    bool link_ends(Vertex start, Vertex goal, Workspace& workspace) const {
        workspace.entries.clear();
        workspace.exits.clear();
        network_.add_links(start, workspace.entries);
        network_.add_links(goal, workspace.exits);
        std::erase_if(workspace.exits, [&](const NodeLink& exit) {
            return std::ranges::none_of(
                workspace.entries, [&](const NodeLink& entry) { return islands_[entry.node] == islands_[exit.node]; });
        });
        return !workspace.exits.empty();
    }

    void learn(std::uint64_t expanded, NodeIndex island, const Control& control) {
        const std::optional<NodeIndex> centre = landmarks_.after_search(expanded, island);
        if (!centre) return;
        Landmark landmark{lengths_around<Flow::outwards>(network_, *centre, control)};
        if (!network_.is_symmetric()) landmark.inwards = lengths_around<Flow::inwards>(network_, *centre, control);
        landmarks_.add(*centre, std::move(landmark));
    }

    const Map network_;
    const std::vector<NodeIndex> islands_;
    Landmarks landmarks_;
    const bool with_routes_;
};

template <Network Map>
std::unique_ptr<PreparedMap> prepared_over(Map network, const Problem& problem, std::uint64_t expected_queries,
                                           bool with_routes) {
    return std::make_unique<PreparedNetwork<Map>>(std::move(network), problem.size(), expected_queries, with_routes);
}

}  // namespace

std::unique_ptr<PreparedMap> PreparedMap::prepare(const Problem& problem, std::uint64_t expected_queries,
                                                  bool with_routes) {
    const Rules& rules = problem.rules;
    // The rules that it follows, or that change nothing. Any other must have its default.
    const Rules followed{.algorithm = rules.algorithm,
                         .diagonals = rules.diagonals,
                         .diagonal_cost = rules.diagonal_cost,
                         .corners = rules.corners,
                         .step_cost = rules.step_cost,
                         .facing = rules.facing};
    if (rules != followed) return nullptr;
    if (const Graph* graph = problem.graph()) {
        return GraphNetwork::suits(*graph) ? prepared_over(GraphNetwork(*graph), problem, expected_queries, with_routes)
                                           : nullptr;
    }
    const Grid& grid = *problem.grid();
    const std::optional<StepPrices> prices = StepPrices::of(grid, rules);
    if (!prices) return nullptr;
    if (CornerNetwork::suits(grid, rules))
        return prepared_over(CornerNetwork(grid, *prices), problem, expected_queries, with_routes);
    return prepared_over(SquareNetwork(*prices), problem, expected_queries, with_routes);
}

}  // namespace astar::batch
