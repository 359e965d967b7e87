#include "astar/model/problem.hpp"

#include <algorithm>

namespace astar {

Vertex Problem::size() const { return grid() ? grid()->size() : graph()->size(); }

bool Problem::is_goal(Vertex vertex) const { return std::binary_search(goals.begin(), goals.end(), vertex); }

std::string Problem::name(Vertex vertex) const {
    if (graph()) return graph()->name(vertex);
    const Square at = grid()->square(vertex);
    return '(' + std::to_string(at.row) + ',' + std::to_string(at.col) + ')';
}

}  // namespace astar
