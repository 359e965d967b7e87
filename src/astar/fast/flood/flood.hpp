#pragma once

#include <optional>

#include "astar/fast/flood/block_queue.hpp"
#include "astar/fast/partner.hpp"
#include "astar/fast/request.hpp"
#include "astar/fast/search_ends.hpp"

namespace astar::fast::flood {

/// What a flood is asked, in the direction of the search.
struct FloodTask {
    Steps steps;
    bool is_backward = false;
    SearchEnds ends;
};

/// Finds g for every square that costs no more than the nearest target, or than a limit. Other squares are left with
/// some higher value.
template <typename Word>
class Flood {
public:
    Flood(const FloodTask& task, const Tariff& tariff, const Request& request)
        : task_(task),
          control_(request.control),
          tuning_(request.tuning),
          table_(task.steps, tariff, task.is_backward),
          field_(task.steps.grid()) {
        for (const Vertex target : task.ends.targets) targets_.push_back(address_of(target));
        std::sort(targets_.begin(), targets_.end());
    }

    /// Once only.
    void spread(Word limit) {
        BlockQueue<Word> queue(field_.layout(), limit);
        for (const Vertex source : task_.ends.sources) queue.add_source(address_of(source));
        const auto work = [&] {
            try {
                run_errands(queue);
            } catch (...) {
                queue.abandon();
                throw;
            }
        };
        run_on_both_threads(work);
        for (const Vertex target : task_.ends.targets) {
            const Word g = field_.at(task_.steps.grid().square(target));
            if (g <= arrival_.value_or(limit)) arrival_ = g;
        }
    }

    const CostField<Word>& field() const { return field_; }
    /// The cost of the nearest target.
    std::optional<Word> arrival() const { return arrival_; }
    /// Without an arrival: whether it might have gone further but for the limit.
    bool has_hit_limit() const { return has_hit_limit_; }

    /// Calls `visit` for each block that was reached, on both threads.
    void for_each_block(auto visit) {
        std::atomic<Block> taken = 0;
        const auto work = [&] {
            constexpr Block run = 64;
            for (Block first = 0; (first = taken.fetch_add(run)) < field_.layout().count();) {
                for (Block block = first; block < std::min(first + run, field_.layout().count()); ++block) {
                    if (field_.block(block)) visit(block);
                }
                control_.report(0);
            }
        };
        run_on_both_threads(work);
    }

private:
    Address address_of(Vertex place) const { return field_.layout().address(task_.steps.grid().square(place)); }

    void run_on_both_threads(const Partner::Job& work) {
        partner_.run_both(task_.steps.grid().size() >= tuning_.squares_for_a_thread, work, work);
    }

    void run_errands(BlockQueue<Word>& queue) {
        BlockSearch<Word> search(task_.steps, table_, task_.is_backward, tuning_);
        typename CostField<Word>::Share share;
        Errand<Word> errand;
        while (queue.take(errand)) {
            Word* const costs = field_.open(errand.block, share);
            search.run(errand, costs);
            auto target = std::lower_bound(targets_.begin(), targets_.end(), Address{errand.block, 0});
            for (; target != targets_.end() && target->block == errand.block; ++target) {
                errand.limit = std::min(errand.limit, costs[target->spot]);
            }
            queue.finish(errand);
            control_.report(errand.expanded);
        }
        if (errand.has_hit_limit) has_hit_limit_ = true;
    }

    const FloodTask& task_;
    const Control& control_;
    const Tuning& tuning_;
    StepTable<Word> table_;
    CostField<Word> field_;
    std::vector<Address> targets_;
    std::optional<Word> arrival_;
    std::atomic<bool> has_hit_limit_ = false;
    Partner partner_;
};

}  // namespace astar::fast::flood
