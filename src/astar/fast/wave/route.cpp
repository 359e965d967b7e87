// A square's predecessor is the parent that was expanded first. Parents share a g, so Dijkstra takes the first in
// row order. A* takes the least h, and beyond that the order within a level of f decides: see docs/speed.md.

#include "astar/fast/wave/route.hpp"

#include <algorithm>

#include "astar/model/pages.hpp"

namespace astar::fast::wave {
namespace {

class WaveRouteTracer {
public:
    WaveRouteTracer(Chart& chart, const Estimate& estimate) : chart_(chart), estimate_(estimate) {}

    std::vector<Vertex> complete(const std::vector<Place>& ending, Time cost) {
        reserve_huge(route_, std::min<std::size_t>(cost, chart_.tile_count() * tile_area) + 1);
        for (std::size_t i = 0; i + 1 < ending.size(); ++i) route_.push_back(chart_.vertex(ending[i]));
        Visit square{ending.back(), static_cast<Time>(cost - route_.size())};
        while (square.at != chart_.start()) {
            if (route_.size() % (tile_side / 2) == 0) chart_.prefetch_around(square.at);
            route_.push_back(chart_.vertex(square.at));
            const Parents parents = parents_of(chart_, square);
            if (is_single(parents.sides) || estimate_.goals.empty()) {
                square = {chart_.beside(square.at, first_of(parents.sides)), parents.time};
            } else {
                square = break_tie(square.at, parents);
            }
        }
        route_.push_back(chart_.vertex(square.at));
        std::reverse(route_.begin(), route_.end());
        return std::move(route_);
    }

private:
    Slope slope(Place at) const { return estimate_.slope(chart_.square(at)); }

    Sides with_least_h(Place at, Sides sides) const {
        const Slope here = slope(at);
        for (const Sides best : {here.closer, ~here.farther}) {
            if ((sides & best) != 0) return sides & best;
        }
        return sides;
    }

    /// Returns the square from which to go on, having added those between it and `at` to the route.
    [[gnu::noinline]] Visit break_tie(Place at, Parents parents) {
        const Sides rivals = with_least_h(at, parents.sides);
        const Visit least{chart_.beside(at, first_of(rivals)), parents.time};
        if (is_single(rivals) || is_in_first_level(least)) return least;

        layer_.clear();
        mark_sides(at, rivals);
        const Visit root = find_root(parents.time);
        const std::size_t known = route_.size();
        for (Visit square = root; square.time < parents.time;) {
            const Cell wanted = marked(reached_at(++square.time));
            const Sides children = chart_.sides_where(square.at, [&](Cell cell) { return cell == wanted; });
            square.at = chart_.beside(square.at, first_of(children & slope(square.at).closer));
            route_.push_back(chart_.vertex(square.at));
        }
        std::reverse(route_.begin() + known, route_.end());
        return root;
    }

    /// With one goal, the first level has one seed and its routes can't cross, so A* too goes by row order.
    bool is_in_first_level(Visit square) const {
        return estimate_.goals.size() == 1 && square.time + slope(square.at).h == slope(chart_.start()).h;
    }

    /// Marks the ancestors of the layer, a generation at a time, back to the one from which A* first came down to it:
    /// the nearest seed, or a square that all the ways pass through.
    Visit find_root(Time time) {
        for (; layer_.size() > 1; --time) {
            Vertex seed = no_vertex;
            for (const Place at : layer_) {
                if (is_seed(chart_, {at, time}, slope(at))) seed = std::min(seed, chart_.vertex(at));
            }
            if (seed != no_vertex) return {chart_.place(seed), time};
            std::swap(layer_, children_);
            layer_.clear();
            const Cell wanted = reached_at(time - 1);
            for (const Place at : children_) {
                mark_sides(at, chart_.sides_where(at, [&](Cell cell) { return cell == wanted; }));
            }
        }
        return {layer_.front(), time};
    }

    void mark_sides(Place at, Sides sides) {
        for (; sides != 0; sides &= sides - 1) {
            const Place next = chart_.beside(at, first_of(sides));
            chart_[next] = marked(chart_[next]);
            layer_.push_back(next);
        }
    }

    Chart& chart_;
    const Estimate& estimate_;
    std::vector<Vertex> route_;
    std::vector<Place> layer_;
    std::vector<Place> children_;
};

}  // namespace

std::vector<Vertex> route_to(Chart& chart, const Estimate& estimate, const std::vector<Place>& ending, Time cost) {
    return WaveRouteTracer(chart, estimate).complete(ending, cost);
}

}  // namespace astar::fast::wave
