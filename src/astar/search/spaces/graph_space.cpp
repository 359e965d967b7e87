#include "astar/map/units.hpp"
#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

class GraphSpace final : public Space {
public:
    explicit GraphSpace(const Problem& problem)
        : graph_(problem.rules.backward ? problem.graph()->reversed() : *problem.graph()),
          ends_(problem),
          per_unit_(Units(problem).per_unit()),
          per_millionth_(per_unit_ / Decimal::one),
          per_estimated_millionth_(problem.rules.heuristic == Heuristic::zero
                                       ? 0
                                       : Units(problem).ticks({problem.rules.weight}) / Decimal::one) {}

    std::vector<State> starts() const override { return ends_.sources; }

    void successors(State from, std::vector<Move>& moves) const override {
        moves.clear();
        for (const Arc& arc : graph_.arcs(from)) moves.push_back({arc.to, arc.weight.millionths * per_millionth_});
    }

    void prefetch(State state) const override {
        if (state < graph_.size()) __builtin_prefetch(graph_.arcs(state).data());
    }

    bool is_goal(State state) const override { return ends_.is_target(state); }
    Ticks estimate(State state) const override { return graph_.estimate(state).millionths * per_estimated_millionth_; }
    std::uint64_t state_count() const override { return graph_.size(); }
    Ticks ticks_per_unit() const override { return per_unit_; }

private:
    Graph graph_;
    Endpoints ends_;
    Ticks per_unit_;
    Ticks per_millionth_;
    Ticks per_estimated_millionth_;
};

}  // namespace

std::unique_ptr<Space> make_graph_space(const Problem& problem) { return std::make_unique<GraphSpace>(problem); }

}  // namespace astar
