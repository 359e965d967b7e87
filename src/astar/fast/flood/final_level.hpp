#pragma once

#include "astar/fast/flood/level_view.hpp"

namespace astar::fast::flood {

/// The reached squares of a block.
template <typename Word>
struct CostRange {
    Word count = 0;
    Word least = unreached<Word>;
    Word most = 0;
};

template <typename Word>
[[gnu::always_inline]] inline CostRange<Word> range_in(const Word* costs) {
    CostRange<Word> range;
    for (BlockSpot spot = block_width; spot < block_area - block_width; ++spot) {
        const Word g = costs[spot];
        const Word is_reached = -Word{g != unreached<Word>};
        range.count -= is_reached;
        range.least = std::min(range.least, g);
        range.most = std::max<Word>(range.most, g & is_reached);
    }
    return range;
}

/// What a search expands: all of the levels below the route's cost, and of the level at that cost what comes before a
/// target. There it takes the seeds in the order of (h, row, column), and follows each depth first.
template <typename Word>
class FinalLevel {
public:
    FinalLevel(const LevelView<Word>& levels, Word cost)
        : levels_(levels), cost_(cost), counts_(levels.field().layout().count()) {}

    /// For each block that was reached, before `replay`. Threads may count different blocks at once.
    [[gnu::always_inline]] void count(Block block, const CostRange<Word>& range) {
        // Most blocks lie wholly on one side of the level.
        const Word least_h = levels_.least_h_in(block);
        if (range.least > cost_ - least_h) return;
        if (range.most < cost_ - least_h - levels_.rise_in_a_block()) {
            counts_[block].below = static_cast<std::uint32_t>(range.count);
            return;
        }
        BlockCount count;
        const Word cost = cost_;
        levels_.for_each_row(
            block, [&](int, const Word* g, const auto& h) __attribute__((always_inline)) {
                for (int col = 0; col < block_width; ++col) {
                    count.below += g[col] < cost - h[col];
                    count.level += g[col] == cost - h[col];
                }
            });
        counts_[block] = count;
    }

    std::uint64_t count_below() const {
        std::uint64_t below = 0;
        for (const BlockCount count : counts_) below += count.below;
        return below;
    }

    struct LevelOutcome {
        std::uint64_t expanded = 0;
        /// The end of the route, from a seed to a target.
        std::vector<Square> ending;
    };

    LevelOutcome replay(const Control& control) {
        for (const Vertex source : levels_.task().ends.sources) {
            const Square at = levels_.grid().square(source);
            if (levels_.h(at) == cost_) seeds_.push({cost_, at});
        }
        // A target is usually reached from one of the first seeds, so blocks are searched for them only when due.
        LeastOnTop<std::pair<Word, Block>> blocks;
        for (Block block = 0; block < counts_.size(); ++block) {
            if (may_hold_seeds(block)) blocks.emplace(levels_.least_h_in(block), block);
        }
        LevelOutcome replay{count_below()};
        SquareSet closed(levels_.grid());
        for (;; seeds_.pop()) {
            for (; !blocks.empty() && (seeds_.empty() || blocks.top().first <= seeds_.top().h); blocks.pop()) {
                add_seeds(blocks.top().second);
                control.report(0);
            }
            if (descend(seeds_.top(), closed, replay)) return replay;
        }
    }

private:
    struct BlockCount {
        std::uint32_t below = 0;
        std::uint32_t level = 0;
    };

    bool may_hold_seeds(Block block) const {
        return counts_[block].level > 0 &&
               levels_.field().layout().any_around(block, [&](Block other) { return counts_[other].below > 0; });
    }

    void add_seeds(Block block) {
        const Square corner = levels_.field().layout().corner(block);
        levels_.for_each_row(block, [&](int row, const Word* g, const auto& h) {
            for (int col = 1; col <= block_side; ++col) {
                const Square at = corner + Square{row, col};
                if (g[col] == cost_ - h[col] && levels_.is_seed(at)) seeds_.push({h[col], at});
            }
        });
    }

    /// True if it comes to a target.
    bool descend(RankedSquare<Word> seed, SquareSet& closed, LevelOutcome& replay) {
        const std::vector<Vertex>& targets = levels_.task().ends.targets;
        for (stack_ = {{seed, 0}}; !stack_.empty();) {
            const Square at = stack_.back().first.at;
            const std::size_t depth = stack_.back().second;
            stack_.pop_back();
            if (!closed.add(at)) continue;
            ++replay.expanded;
            replay.ending.resize(depth);
            replay.ending.push_back(at);
            if (std::binary_search(targets.begin(), targets.end(), levels_.grid().vertex(at))) return true;

            const auto first_child = static_cast<std::ptrdiff_t>(stack_.size());
            levels_.for_each_neighbour(at, levels_.ways_on(at), [&](Square next) {
                const Word h = levels_.h(next);
                if (levels_.g(next) == cost_ - h && levels_.is_tight(at, next))
                    stack_.push_back({{h, next}, depth + 1});
            });
            std::sort(stack_.begin() + first_child, stack_.end(),
                      [](const auto& left, const auto& right) { return left.first > right.first; });
        }
        return false;
    }

    const LevelView<Word>& levels_;
    Word cost_;
    std::vector<BlockCount> counts_;
    LeastOnTop<RankedSquare<Word>> seeds_;
    /// Each with the number of its ancestors in the level.
    std::vector<std::pair<RankedSquare<Word>, std::size_t>> stack_;
};

}  // namespace astar::fast::flood
