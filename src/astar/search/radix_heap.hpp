#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "astar/model/cost.hpp"

namespace astar {

/// A priority queue for keys that are ordered by their member `f` first, which is never negative. It is quickest when,
/// as in a search, few keys come in below one that has left: those that are not due yet wait unsorted, in buckets.
template <typename Key>
class RadixHeap {
public:
    bool empty() const { return due_.empty() && late_.empty() && occupied_ == 0; }

    void push(const Key& key) { key.f <= horizon_ ? late_.push(key) : put_off(key); }

    /// Takes the least key. There must be one.
    Key pop() {
        if (due_.empty() && late_.empty()) advance_horizon();
        const bool is_late = due_.empty() || (!late_.empty() && due_.back() > late_.top());
        const Key least = is_late ? late_.top() : due_.back();
        is_late ? late_.pop() : due_.pop_back();
        return least;
    }

    /// A key that will leave soon, or null.
    const Key* upcoming() const {
        return due_.empty() ? nullptr : &due_[due_.size() - std::min(due_.size(), look_ahead)];
    }

private:
    /// A bucket of no more keys is quicker to sort than to split.
    static constexpr std::size_t few_keys = 16;
    static constexpr std::size_t look_ahead = 6;

    static int highest_bit(Ticks bits) {
        const auto high = static_cast<std::uint64_t>(bits >> 64);
        return high != 0 ? 127 - std::countl_zero(high) : 63 - std::countl_zero(static_cast<std::uint64_t>(bits));
    }

    void put_off(const Key& key) {
        const int bit = highest_bit(key.f ^ horizon_);
        buckets_[bit].push_back(key);
        occupied_ |= Ticks{1} << bit;
    }

    /// Moves the horizon into the lowest bucket, whose keys become due or go to lower ones. The others stay put.
    void advance_horizon() {
        std::vector<Key>& bucket = buckets_[highest_bit(occupied_ & -occupied_)];
        occupied_ &= occupied_ - 1;
        Ticks least = bucket.front().f;
        Ticks greatest = least;
        for (const Key& key : bucket) {
            least = std::min(least, key.f);
            greatest = std::max(greatest, key.f);
        }
        horizon_ = bucket.size() <= few_keys ? greatest : least;
        for (auto key = bucket.rbegin(); key != bucket.rend(); ++key) {
            key->f <= horizon_ ? due_.push_back(*key) : put_off(*key);
        }
        bucket.clear();
        sort_due();
    }

    /// A wave's keys come in long runs, which suits a merge; but that allocates, which a few keys are not worth.
    void sort_due() {
        if (due_.size() <= few_keys) {
            std::sort(due_.begin(), due_.end(), std::greater<>());
        } else if (!std::is_sorted(due_.begin(), due_.end(), std::greater<>())) {
            std::stable_sort(due_.begin(), due_.end(), std::greater<>());
        }
    }

    Ticks horizon_ = 0;
    /// The keys with f up to the horizon: those that were there when it moved, least last, and those that came since.
    std::vector<Key> due_;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> late_;
    /// The others, by the highest bit in which f differs from the horizon; and a bit for each bucket that has any.
    std::array<std::vector<Key>, 127> buckets_;
    Ticks occupied_ = 0;
};

}  // namespace astar
