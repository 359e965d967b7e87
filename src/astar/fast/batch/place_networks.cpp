#include "astar/fast/batch/place_networks.hpp"

namespace astar::batch {

SquareNetwork::SquareNetwork(const Grid& grid, const Rules& rules, const StepPrices& prices)
    : grid_(grid), prices_(prices), is_symmetric_(grid.cheapest() == grid.dearest()), cells_(grid.size()) {
    const int directions = rules.diagonals ? 8 : 4;
    for (int direction = 0; direction < directions; ++direction) {
        const Square step = step_of(static_cast<Direction>(direction));
        offsets_[direction] = step.row * grid.cols() + step.col;
    }
    const Steps steps(grid, rules);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (!grid.is_open({row, col})) continue;
            Cell& cell = cells_[grid.vertex({row, col})];
            cell.code = grid.code({row, col});
            cell.moves = steps.exits({row, col});
        }
    }
}

GraphNetwork::GraphNetwork(const Graph& graph)
    : graph_(graph),
      is_symmetric_(std::ranges::all_of(graph.edges(), &Edge::both_ways)),
      reversed_(is_symmetric_ ? graph : graph.reversed()) {}

}  // namespace astar::batch
