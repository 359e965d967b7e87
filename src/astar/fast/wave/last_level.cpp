// Within a level of f, A* takes the seeds in the order of (h, row, column). A square's children in the level have a
// lower h than anything else that waits, so each seed is followed depth first before the next is taken.

#include "astar/fast/wave/last_level.hpp"

#include <functional>
#include <queue>

#include "astar/fast/wave/route.hpp"

namespace astar::fast::wave {
namespace {

/// A value of h, and a vertex or the number of a patch.
using Ranked = std::pair<Time, std::uint32_t>;
using LeastFirst = std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>>;

class LevelReplay {
public:
    LevelReplay(Chart& chart, const Estimate& estimate, Time cost) : chart_(chart), estimate_(estimate), cost_(cost) {}

    LastLevel run(const LevelCount& counted) {
        std::vector<Ranked> ranks;
        for (std::uint32_t i = 0; i < counted.level.size(); ++i) {
            const std::uint32_t tile = counted.level[i].tile;
            if (may_hold_seeds(counted, tile)) ranks.emplace_back(estimate_.least_in_tile(chart_.corner(tile)), i);
        }
        // The goal is usually reached from one of the first seeds, so patches are searched for them only when due.
        LeastFirst patches({}, std::move(ranks));
        for (;; seeds_.pop()) {
            for (; !patches.empty() && (seeds_.empty() || patches.top().first <= seeds_.top().first); patches.pop()) {
                add_seeds(counted.level[patches.top().second]);
            }
            if (descend(seeds_.top())) return {expanded_, std::move(way_)};
        }
    }

private:
    /// Every seed but the start lies beside a square of an earlier level.
    bool may_hold_seeds(const LevelCount& counted, std::uint32_t tile) const {
        const std::vector<bool>& earlier = counted.has_below;
        return tile == tile_of(chart_.start()) || earlier[tile] || earlier[tile - 1] || earlier[tile + 1] ||
               earlier[tile - chart_.tiles_across()] || earlier[tile + chart_.tiles_across()];
    }

    void add_seeds(const Patch& patch) {
        const Square corner = chart_.corner(patch.tile);
        for_each_square(patch.squares, [&](Square offset) {
            const Place at = place_in(patch.tile, offset);
            const Slope slope = estimate_.slope(corner + offset);
            if (is_seed(chart_, {at, cost_ - slope.h}, slope)) seeds_.emplace(slope.h, chart_.vertex(at));
        });
    }

    /// True if it comes to a goal.
    bool descend(Ranked seed) {
        way_.resize(seed.first + 1);
        for (stack_ = {chart_.place(seed.second)}; !stack_.empty();) {
            const Place at = stack_.back();
            stack_.pop_back();
            chart_[at] = marked(chart_[at]);
            ++expanded_;
            const Slope slope = estimate_.slope(chart_.square(at));
            way_[slope.h] = at;
            if (slope.h == 0) return true;
            const Cell wanted = reached_at(cost_ - slope.h + 1);
            const Sides children = slope.closer & chart_.sides_where(at, [&](Cell cell) { return cell == wanted; });
            for (const TileSide side : {below, right, left, above}) {
                if ((children >> side & 1) != 0) stack_.push_back(chart_.beside(at, side));
            }
        }
        return false;
    }

    Chart& chart_;
    const Estimate& estimate_;
    Time cost_;
    LeastFirst seeds_;
    std::vector<Place> stack_;
    /// By h: the ancestors of the square in hand.
    std::vector<Place> way_;
    std::uint64_t expanded_ = 0;
};

}  // namespace

LastLevel replay_last_level(Chart& chart, const Estimate& estimate, Time cost, const LevelCount& counted) {
    return LevelReplay(chart, estimate, cost).run(counted);
}

}  // namespace astar::fast::wave
