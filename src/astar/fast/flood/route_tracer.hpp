#pragma once

#include "astar/fast/flood/level_view.hpp"

namespace astar::fast::flood {

/// Finds the textbook's route, on which each square comes after the first of its parents to be expanded.
template <typename Word>
class RouteTracer {
public:
    RouteTracer(const LevelView<Word>& levels, Vectors vectors)
        : levels_(levels),
          grounds_(levels.task().steps, !levels.task().is_backward, vectors),
          ancestors_(levels.grid()) {}

    /// From a target back to a source. `ending` is the part that is known, in the other direction.
    std::vector<Vertex> trace(const std::vector<Square>& ending) {
        const Grid& grid = levels_.grid();
        reserve_huge(route_, grid.size() / 8);
        for (auto at = ending.rbegin(); at != ending.rend(); ++at) route_.push_back(grid.vertex(*at));
        unsigned ways_back = every_way;
        for (Square at = ending.front(); !is_source(route_.back());) at = trace_in_block(at, ways_back);
        return std::move(route_);
    }

private:
    bool is_source(Vertex place) const {
        const std::vector<Vertex>& sources = levels_.task().ends.sources;
        return sources.size() == 1 ? place == sources.front()
                                   : std::binary_search(sources.begin(), sources.end(), place);
    }

    /// Returns the square at which the route leaves the block, or ends. `ways_back` leaves out the way that it came.
    Square trace_in_block(Square at, unsigned& ways_back) {
        const Steps& steps = levels_.task().steps;
        const Block block = levels_.field().layout().address(at).block;
        const Square corner = levels_.field().layout().corner(block);
        const Directions* const sides = grounds_[block].sides;
        for (BlockSpot spot = spot_at(at.row - corner.row, at.col - corner.col);
             sides[spot] != 0 && !is_source(route_.back());) {
            const unsigned ways = exits_of(steps, sides[spot]) & ways_back;
            if ((ways & (ways - 1)) == 0) {
                // In a corridor there is no need to look at g.
                const int way = std::countr_zero(ways);
                spot += spot_steps[way];
                at = corner + offset_of(spot);
                ways_back = ways_but_back[way];
            } else {
                at = choose_parent(at, ways, ways_back);
                const Square offset = at - corner;
                spot = std::max<unsigned>(offset.row, offset.col) < block_width ? spot_at(offset.row, offset.col) : 0;
            }
            route_.push_back(levels_.grid().vertex(at));
        }
        return at;
    }

    /// Returns the square from which to go on, having added those between it and `at` to the route.
    Square choose_parent(Square at, unsigned ways, unsigned& ways_back) {
        Word least_f = unreached<Word>;
        rivals_.clear();
        for (; ways != 0; ways &= ways - 1) {
            const int way = std::countr_zero(ways);
            const Square parent = at + square_steps[way];
            if (!levels_.is_tight(parent, at)) continue;
            const Word h = levels_.h(parent);
            const Word f = levels_.g(parent) + h;
            if (f < least_f) rivals_.clear();
            least_f = std::min(least_f, f);
            if (f != least_f) continue;
            rivals_.push_back({h, parent});
            ways_back = ways_but_back[way];
        }
        if (rivals_.size() == 1) return rivals_.front().at;
        ways_back = every_way;
        const Square root = find_root();
        add_descent(root, least_f);
        return root;
    }

    /// Marks the rivals' ancestors in their level, back to the one from which the search first came down to them: the
    /// first seed, or a square that all the ways pass through.
    Square find_root() {
        LeastOnTop<RankedSquare<Word>> fringe({}, rivals_);
        for (const RankedSquare<Word>& rival : rivals_) ancestors_.add(rival.at);
        for (;;) {
            const Square at = fringe.top().at;
            if (fringe.size() == 1 || levels_.is_seed(at)) return at;
            fringe.pop();
            levels_.for_each_parent(at, [&](Square parent) {
                if (ancestors_.add(parent)) fringe.push({levels_.h(parent), parent});
            });
        }
    }

    /// The search goes down from the root by the first child that leads to a rival, until it meets one.
    void add_descent(Square root, Word f) {
        const auto known = static_cast<std::ptrdiff_t>(route_.size());
        const auto is_rival = [&](Square at) {
            return std::any_of(rivals_.begin(), rivals_.end(), [&](const auto& rival) { return rival.at == at; });
        };
        for (Square at = root; !is_rival(at);) {
            RankedSquare<Word> first{unreached<Word>, at};
            levels_.for_each_neighbour(at, levels_.ways_on(at), [&](Square next) {
                if (!ancestors_.contains(next) || !levels_.is_tight(at, next)) return;
                const RankedSquare<Word> child{levels_.h(next), next};
                if (levels_.g(next) + child.h == f && first > child) first = child;
            });
            at = first.at;
            route_.push_back(levels_.grid().vertex(at));
        }
        std::reverse(route_.begin() + known, route_.end());
    }

    const LevelView<Word>& levels_;
    /// Of the search turned round, so that its exits are the ways in.
    GroundCache<Factor<Word>> grounds_;
    SquareSet ancestors_;
    /// A square's parents in the lowest level that has any.
    std::vector<RankedSquare<Word>> rivals_;
    std::vector<Vertex> route_;
};

}  // namespace astar::fast::flood
