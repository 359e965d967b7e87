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
    PriorityList(bool counts_g, Ties ties) : counts_g_(counts_g), ties_(ties) {}

    void push(std::span<const OpenEntry> entries) override {
        for (const OpenEntry& entry : entries) {
            heap_.push(
                {entry.h + (counts_g_ ? entry.g : 0), tie_of(entry), std::uint64_t{entry.state} << 32 | entry.node});
        }
    }

    NodeId pop() override { return heap_.empty() ? no_node : static_cast<NodeId>(heap_.pop().state_and_node); }

    Upcoming upcoming() const override {
        const Priority* key = heap_.upcoming();
        return key ? Upcoming{static_cast<State>(key->state_and_node >> 32), static_cast<NodeId>(key->state_and_node)}
                   : Upcoming{};
    }

private:
    struct Priority {
        Ticks f;
        Ticks tie;
        std::uint64_t state_and_node;

        /// Field by field, as in a subtraction with borrows, because branches here can't be predicted.
        bool operator>(const Priority& other) const {
            return other.f < f + (other.tie < tie + (other.state_and_node < state_and_node));
        }
    };

    Ticks tie_of(const OpenEntry& entry) const {
        if (ties_ == Ties::h) return entry.h;
        return ties_ == Ties::fifo ? entry.node : ties_ == Ties::lifo ? no_node - entry.node : 0;
    }

    bool counts_g_;
    Ties ties_;
    RadixHeap<Priority> heap_;
};

}  // namespace

std::unique_ptr<OpenList> make_open_list(Takes takes, Ties ties) {
    if (takes == Takes::oldest || takes == Takes::newest) return std::make_unique<ArrivalList>(takes == Takes::newest);
    return std::make_unique<PriorityList>(takes == Takes::least_f, ties);
}

}  // namespace astar
