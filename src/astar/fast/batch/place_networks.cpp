#include "astar/fast/batch/place_networks.hpp"

namespace astar::batch {

SquareNetwork::SquareNetwork(const StepPrices& prices)
    : prices_(prices), grid_(prices.steps().grid()), cells_(grid_.size()) {
    const Steps& steps = prices.steps();
    is_symmetric_ = steps.is_two_way() && (steps.is_mean() || grid_.cheapest() == grid_.dearest());
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
        const Square step = step_of(static_cast<Direction>(way));
        offsets_[way] = step.row * grid_.cols() + step.col;
    }
    for (int row = 0; row < grid_.rows(); ++row) {
        for (int col = 0; col < grid_.cols(); ++col) {
            const Square at{row, col};
            if (!grid_.is_open(at)) continue;
            const Directions exits = steps.exits(at);
            cells_[grid_.vertex(at)] = {grid_.code(at), exits, steps.is_two_way() ? exits : steps.entries(at)};
        }
    }
}

GraphNetwork::GraphNetwork(const Graph& graph)
    : graph_(graph),
      is_symmetric_(std::ranges::all_of(graph.edges(), &Edge::both_ways)),
      reversed_(is_symmetric_ ? graph : graph.reversed()) {}

}  // namespace astar::batch
