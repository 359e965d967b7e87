#pragma once

#include <string>
#include <variant>
#include <vector>

#include "astar/model/graph.hpp"
#include "astar/model/grid.hpp"
#include "astar/model/rules.hpp"

namespace astar {

/// Everything that decides the result of a search. Cheap to copy.
struct Problem {
    std::variant<Grid, Graph> map;
    Vertex start = no_vertex;
    /// Ascending, without repeats.
    std::vector<Vertex> goals;
    Rules rules;

    /// Null if the map is of the other kind.
    const Grid* grid() const { return std::get_if<Grid>(&map); }
    const Graph* graph() const { return std::get_if<Graph>(&map); }

    Vertex size() const;
    bool is_goal(Vertex vertex) const;
    /// `(3,1)` on a grid, the vertex's name on a graph.
    std::string name(Vertex vertex) const;
};

}  // namespace astar
