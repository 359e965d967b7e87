#include "astar/search/open_list.hpp"

#include <bit>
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
            for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
                nodes_.push_front({entry->state, entry->node});
        } else {
            for (const OpenEntry& entry : entries) nodes_.push_back({entry.state, entry.node});
        }
    }

    Listed pop() override {
        const Listed node = nodes_.front();
        nodes_.pop_front();
        return node;
    }

private:
    bool newest_first_;
    std::deque<Listed> nodes_;
};

/// The keys compare field by field, as in a subtraction with borrows, because branches here can't be predicted.
struct ByEstimate {
    Ticks f;
    Ticks h;
    std::uint64_t state_and_node;

    ByEstimate(Ticks total, const OpenEntry& entry)
        : f(total), h(entry.h), state_and_node(std::uint64_t{entry.state} << 32 | entry.node) {}

    Listed entry() const { return {static_cast<State>(state_and_node >> 32), static_cast<NodeId>(state_and_node)}; }
    bool operator>(const ByEstimate& other) const {
        return other.f < f + (other.h < h + (other.state_and_node < state_and_node));
    }
};

/// For the other ties, which fit in one word.
template <Ties Rule>
struct ByNumber {
    Ticks f;
    std::uint64_t tie;

    ByNumber(Ticks total, const OpenEntry& entry) : f(total), tie(std::uint64_t{entry.node} << 32 | entry.state) {
        if (Rule != Ties::fifo) tie = Rule == Ties::lifo ? ~tie : std::rotl(tie, 32);
    }

    Listed entry() const {
        const std::uint64_t both = Rule == Ties::fifo ? tie : Rule == Ties::lifo ? ~tie : std::rotl(tie, 32);
        return {static_cast<State>(both), static_cast<NodeId>(both >> 32)};
    }
    bool operator>(const ByNumber& other) const { return other.f < f + (other.tie < tie); }
};

template <typename Priority>
class PriorityList final : public OpenList {
public:
    explicit PriorityList(Takes takes) : counts_g_(takes == Takes::least_f) {}

    void push(std::span<const OpenEntry> entries) override {
        for (const OpenEntry& entry : entries) heap_.push({entry.h + (counts_g_ ? entry.g : 0), entry});
    }

    Listed pop() override { return heap_.pop().entry(); }

    Listed upcoming() const override {
        const Priority* key = heap_.upcoming();
        return key ? key->entry() : Listed{};
    }

private:
    bool counts_g_;
    RadixHeap<Priority> heap_;
};

}  // namespace

std::unique_ptr<OpenList> make_open_list(Takes takes, Ties ties) {
    if (takes == Takes::oldest || takes == Takes::newest) return std::make_unique<ArrivalList>(takes == Takes::newest);
    if (ties == Ties::fifo) return std::make_unique<PriorityList<ByNumber<Ties::fifo>>>(takes);
    if (ties == Ties::lifo) return std::make_unique<PriorityList<ByNumber<Ties::lifo>>>(takes);
    if (ties == Ties::name) return std::make_unique<PriorityList<ByNumber<Ties::name>>>(takes);
    return std::make_unique<PriorityList<ByEstimate>>(takes);
}

}  // namespace astar
