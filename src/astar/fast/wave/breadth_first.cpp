#include "astar/fast/wave/breadth_first.hpp"

#include <algorithm>

#include "astar/fast/wave/chart.hpp"

namespace astar::fast::wave {
namespace {

/// A discovered cell holds the side by which it was entered, in place of a time.
constexpr Cell entered_by(TileSide side) { return reached_at(side); }
constexpr TileSide way_back(Cell cell) { return opposite(TileSide{bits_of(cell) % clock_turn}); }

constexpr TileSide side_of(Direction direction) {
    return std::array{above, below, left, right}[static_cast<std::size_t>(direction)];
}

/// Appends to `next` what the layer discovers, in order. Branches here could not be predicted, so there are none.
void discover(Chart& chart, const NeighbourOrder& order, const std::vector<Place>& layer, std::vector<Place>& next) {
    const std::array sides{side_of(order[0]), side_of(order[1]), side_of(order[2]), side_of(order[3])};
    next.resize(4 * layer.size());
    Place* tail = next.data();
    for (const Place at : layer) {
        const Sides walls = chart.thin_walls(at);
#pragma GCC unroll 4
        for (const TileSide side : sides) {
            if ((walls >> side & 1) != 0) continue;
            const Place to = chart.beside(at, side);
            const bool is_new = is_fresh(chart[to]);
            chart[to] = static_cast<Cell>(std::max(bits_of(chart[to]), is_new * bits_of(entered_by(side))));
            *tail = to;
            tail += is_new;
        }
    }
    next.resize(tail - next.data());
}

void trace_route(const Chart& chart, const Grid& grid, Place goal, Outcome& outcome) {
    Ticks cost = 0;
    for (Place at = goal; at != chart.start(); at = chart.beside(at, way_back(chart[at]))) {
        outcome.route.push_back(chart.vertex(at));
        cost += grid.cost(chart.square(at)).digits();
    }
    outcome.route.push_back(chart.vertex(chart.start()));
    std::reverse(outcome.route.begin(), outcome.route.end());
    outcome.cost = Cost(cost);
}

}  // namespace

Outcome breadth_first(const Problem& problem, const Request& request) {
    Chart chart(*problem.grid(), problem.start, request.tuning);
    const std::vector<Place> goals = chart.places(problem.goals);
    const NeighbourOrder order = problem.rules.chosen_order();
    chart.draw_within(1);
    chart[chart.start()] = entered_by(above);

    Outcome outcome;
    std::vector<Place> layer{chart.start()};
    std::vector<Place> next;
    for (Time depth = 1; !layer.empty(); ++depth) {
        if (std::any_of(goals.begin(), goals.end(), [&](Place goal) { return is_reached(chart[goal]); })) {
            const auto goal = std::find_first_of(layer.begin(), layer.end(), goals.begin(), goals.end());
            outcome.expanded += goal - layer.begin() + 1;
            trace_route(chart, *problem.grid(), *goal, outcome);
            break;
        }
        chart.draw_within(depth);
        outcome.expanded += layer.size();
        request.control.report(layer.size());
        discover(chart, order, layer, next);
        std::swap(layer, next);
    }
    return outcome;
}

}  // namespace astar::fast::wave
