#include "astar/search/open_list.hpp"

#include <deque>

#include "astar/search/radix_heap.hpp"

namespace astar {
namespace {

/// A queue, or a stack if new entries go to the front.
class ArrivalList final : public OpenList {
public:
    explicit ArrivalList(bool newest_first) : newest_first_(newest_first) {}

    void push(std::span<const OpenEntry> entries) override {
        if (newest_first_) {
            for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) nodes_.push_front(entry->node);
        } else {
            for (const OpenEntry& entry : entries) nodes_.push_back(entry.node);
        }
    }

    NodeId pop() override {
        if (nodes_.empty()) return no_node;
        const NodeId node = nodes_.front();
        nodes_.pop_front();
        return node;
    }

private:
    bool newest_first_;
    std::deque<NodeId> nodes_;
};

class PriorityList final : public OpenList {
public:
    explicit PriorityList(const Rules& rules) : counts_g_(rules.algorithm != Algorithm::greedy), ties_(rules.ties) {}

    void push(std::span<const OpenEntry> entries) override {
        for (const OpenEntry& entry : entries) {
            const Ticks tie = ties_ == Ties::h ? entry.h : ties_ == Ties::fifo ? entry.node : no_node - entry.node;
            heap_.push({entry.h + (counts_g_ ? entry.g : 0), tie, std::uint64_t{entry.state} << 32 | entry.node});
        }
    }

    NodeId pop() override { return heap_.empty() ? no_node : static_cast<NodeId>(heap_.pop().state_and_node); }

    Upcoming upcoming() const override {
        const Key* key = heap_.upcoming();
        return key ? Upcoming{static_cast<State>(key->state_and_node >> 32), static_cast<NodeId>(key->state_and_node)}
                   : Upcoming{};
    }

private:
    struct Key {
        Ticks f;
        Ticks tie;
        std::uint64_t state_and_node;

        /// Field by field, as in a subtraction with borrows, because branches here can't be predicted.
        bool operator>(const Key& other) const {
            return other.f < f + (other.tie < tie + (other.state_and_node < state_and_node));
        }
    };

    bool counts_g_;
    Ties ties_;
    RadixHeap<Key> heap_;
};

}  // namespace

std::unique_ptr<OpenList> make_open_list(const Rules& rules) {
    if (rules.algorithm == Algorithm::bfs || rules.algorithm == Algorithm::dfs) {
        return std::make_unique<ArrivalList>(rules.algorithm == Algorithm::dfs);
    }
    return std::make_unique<PriorityList>(rules);
}

}  // namespace astar
