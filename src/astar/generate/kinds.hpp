#pragma once

#include "astar/generate/canvas.hpp"
#include "astar/generate/dice.hpp"
#include "astar/generate/generate.hpp"

/// The kinds that have a structure. Each maze is walls and floor, without the ends.
namespace astar {

/// `backtracker`, `prim` and `wilson`: a tree of corridors, with loops as `braid` says.
Canvas carve_corridors(const Recipe& recipe, Dice& dice);
Canvas divide_rooms(const Recipe& recipe, Dice& dice);
Canvas grow_caves(const Recipe& recipe, Dice& dice);

/// Columns of vertices from S on the left to G on the right, joined by edges that don't cross.
Problem draw_graph(const Recipe& recipe);

}  // namespace astar
