#include "astar/map/units.hpp"
#include "astar/search/spaces/spaces.hpp"

namespace astar {
namespace {

class GraphSpace final : public Space {
public:
    explicit GraphSpace(const Problem& problem)
        : graph_(problem.rules.backward ? problem.graph()->reversed() : *problem.graph()),
          ends_(problem),
          units_(problem),
          per_last_digit_(units_.unit().ticks / power_of_ten(units_.decimals())),
          per_estimated_digit_(problem.rules.heuristic == Heuristic::zero ? 0
                                                                          : as_ratio(problem.rules.weight).numerator) {
        checked_product(graph_.highest_estimate().scaled(units_.decimals()), per_estimated_digit_);
    }

    std::vector<State> starts() const override { return ends_.sources; }

    void successors(State from, std::vector<Move>& moves) const override {
        moves.clear();
        for (const Arc& arc : graph_.arcs(from)) moves.push_back({arc.to, digits(arc.weight) * per_last_digit_});
    }

    void prefetch(State state) const override {
        if (state < graph_.size()) __builtin_prefetch(graph_.arcs(state).data());
    }

    bool is_goal(State state) const override { return ends_.is_target(state); }
    Ticks estimate(State state) const override { return digits(graph_.estimate(state)) * per_estimated_digit_; }
    std::uint64_t state_count() const override { return graph_.size(); }
    Unit unit() const override { return units_.unit(); }

private:
    Ticks digits(Decimal amount) const {
        const int missing = units_.decimals() - amount.decimals();
        return missing >= 0 ? amount.digits() * power_of_ten(missing) : amount.scaled(units_.decimals());
    }

    Graph graph_;
    Endpoints ends_;
    Units units_;
    Ticks per_last_digit_;
    Ticks per_estimated_digit_;
};

}  // namespace

std::unique_ptr<Space> make_graph_space(const Problem& problem) { return std::make_unique<GraphSpace>(problem); }

}  // namespace astar
