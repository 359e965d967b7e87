#include "astar/fast/batch/router.hpp"

#include "astar/fast/batch/corner_network.hpp"
#include "astar/fast/batch/guided_search.hpp"
#include "astar/fast/batch/place_networks.hpp"
#include "astar/fast/batch/sweeps.hpp"

namespace astar {
namespace batch {
namespace {

constexpr std::size_t landmark_bytes_per_place = 96;

template <Network Map>
class NetworkRouter final : public Router {
public:
    NetworkRouter(Map network, Vertex places, const RouterOptions& options)
        : network_(std::move(network)),
          islands_(find_islands(network_)),
          landmarks_(islands_, landmark_bytes_per_place * places / bytes_per_landmark(), options.expected_queries),
          with_routes_(options.with_routes) {}

    RouteFinder new_finder() override {
        return [this, desk = Desk{GuidedSearch(network_)}](Vertex start, Vertex goal) mutable {
            return find(start, goal, desk);
        };
    }

private:
    /// The memory that a finder works in.
    struct Desk {
        GuidedSearch<Map> search;
        std::vector<Link> entries{};
        std::vector<Link> exits{};
    };

    std::size_t bytes_per_landmark() const {
        return sizeof(Length) * std::max<std::size_t>(network_.size(), 1) * (network_.is_symmetric() ? 1 : 2);
    }

    Outcome find(Vertex start, Vertex goal, Desk& desk) {
        Outcome outcome;
        std::vector<Node> nodes;
        std::optional<Length> length = network_.shortcut(start, goal);
        if (!length && link_ends(start, goal, desk)) {
            length = desk.search.run(desk.entries, desk.exits, goal, landmarks_.ready());
            if (length && with_routes_) nodes = desk.search.trace(desk.entries, *length);
            outcome.expanded = desk.search.expanded();
            learn(outcome.expanded, islands_[desk.exits.front().node]);
        }
        if (length) outcome.cost = network_.cost(*length);
        if (length && with_routes_) outcome.route = network_.route(start, nodes, goal);
        return outcome;
    }

    /// False if the ends share no island.
    bool link_ends(Vertex start, Vertex goal, Desk& desk) const {
        desk.entries.clear();
        desk.exits.clear();
        network_.add_links(start, desk.entries);
        network_.add_links(goal, desk.exits);
        std::erase_if(desk.exits, [&](const Link& exit) {
            return std::ranges::none_of(desk.entries,
                                        [&](const Link& entry) { return islands_[entry.node] == islands_[exit.node]; });
        });
        return !desk.exits.empty();
    }

    void learn(std::uint64_t expanded, Node island) {
        const std::optional<Node> centre = landmarks_.after_search(expanded, island);
        if (!centre) return;
        Landmark landmark{lengths_around<Flow::outwards>(network_, *centre)};
        if (!network_.is_symmetric()) landmark.inwards = lengths_around<Flow::inwards>(network_, *centre);
        landmarks_.add(*centre, std::move(landmark));
    }

    const Map network_;
    const std::vector<Node> islands_;
    Landmarks landmarks_;
    const bool with_routes_;
};

template <Network Map>
std::unique_ptr<Router> router_over(Map network, const Problem& problem, const RouterOptions& options) {
    return std::make_unique<NetworkRouter<Map>>(std::move(network), problem.size(), options);
}

}  // namespace
}  // namespace batch

std::unique_ptr<Router> Router::prepare(const Problem& problem, const RouterOptions& options) {
    using namespace batch;
    const Rules& rules = problem.rules;
    if (rules.turn_cost != Decimal{} || rules.nearest) return nullptr;
    if (const Graph* graph = problem.graph()) {
        return GraphNetwork::suits(*graph) ? router_over(GraphNetwork(*graph), problem, options) : nullptr;
    }
    const Grid& grid = *problem.grid();
    const std::optional<StepPrices> prices = StepPrices::of(grid, rules);
    if (!prices) return nullptr;
    if (CornerNetwork::suits(grid, rules)) return router_over(CornerNetwork(grid, *prices), problem, options);
    return router_over(SquareNetwork(grid, rules, *prices), problem, options);
}

}  // namespace astar
