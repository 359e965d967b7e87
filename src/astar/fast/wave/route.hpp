#pragma once

#include <vector>

#include "astar/fast/wave/estimate.hpp"
#include "astar/fast/wave/wave.hpp"

namespace astar::fast::wave {

/// The neighbours from which a square is entered at its least cost, and their g.
struct Parents {
    Sides sides = 0;
    Time time = 0;
};

/// `square` is any reached one but the start.
[[gnu::always_inline]] inline Parents parents_of(const Chart& chart, Visit square) {
    for (Time time = square.time - chart.dearest();; ++time) {
        const Cell wanted = marked(reached_at(time));
        const Sides sides = chart.sides_where(square.at, [&](Cell cell) { return marked(cell) == wanted; });
        if (sides != 0) return {sides, time};
    }
}

/// Whether A* has the square in its open list, with its final f, before it expands anything with that f.
inline bool is_seed(const Chart& chart, Visit square, const Slope& slope) {
    if (square.at == chart.start()) return true;
    const Parents parents = parents_of(chart, square);
    return parents.time + 1 != square.time || (parents.sides & ~slope.farther) != 0;
}

/// The textbook's route from the start: Dijkstra's if the estimate has no goals, and else A*'s. `ending` is what is
/// known of it, from the goal backwards by steps that cost 1. Squares may get marked on the chart.
std::vector<Vertex> route_to(Chart& chart, const Estimate& estimate, const std::vector<Place>& ending, Time cost);

}  // namespace astar::fast::wave
