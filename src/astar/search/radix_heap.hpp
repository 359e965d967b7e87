#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "astar/model/cost.hpp"

namespace astar {

/// A priority queue for keys that are ordered by their member `f` first, which is never negative. It is quickest when,
/// as in a search, few keys come in below one that has left: those that are not due yet wait unsorted, in buckets.
template <typename Key>
class RadixHeap {
public:
    bool empty() const { return next_due_ == due_.size() && late_.empty() && occupied_ == 0; }

    void push(const Key& key) {
        if (key.f > horizon_) return put_off(key);
        if (next_due_ != due_.size() && due_.back() > key) return late_.push(key);
        if (next_due_ > due_.size() / 2) due_.erase(due_.begin(), due_.begin() + std::exchange(next_due_, 0));
        due_.push_back(key);
    }

    /// Takes the least key. There must be one.
    Key pop() {
        if (late_.empty()) {
            if (next_due_ == due_.size()) advance_horizon();
            return due_[next_due_++];
        }
        if (next_due_ != due_.size() && late_.top() > due_[next_due_]) return due_[next_due_++];
        const Key least = late_.top();
        late_.pop();
        return least;
    }

    /// A key that will leave soon, or null.
    const Key* upcoming() const {
        return next_due_ == due_.size() ? nullptr : &due_[std::min(next_due_ + look_ahead, due_.size() - 1)];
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
    [[gnu::noinline]] void advance_horizon() {
        std::vector<Key>& bucket = buckets_[highest_bit(occupied_ & -occupied_)];
        occupied_ &= occupied_ - 1;
        Ticks least = bucket.front().f;
        Ticks greatest = least;
        for (const Key& key : bucket) {
            least = std::min(least, key.f);
            greatest = std::max(greatest, key.f);
        }
        horizon_ = bucket.size() <= few_keys ? greatest : least;
        due_.clear();
        next_due_ = 0;
        if (horizon_ == greatest) {
            due_.swap(bucket);
        } else {
            for (const Key& key : bucket) key.f <= horizon_ ? due_.push_back(key) : put_off(key);
            bucket.clear();
        }
        sort_due();
    }

    /// A wave's keys come in long runs, which suits a merge; but that allocates, which a few keys are not worth.
    void sort_due() {
        const auto is_less = [](const Key& left, const Key& right) { return right > left; };
        if (due_.size() <= few_keys) {
            std::sort(due_.begin(), due_.end(), is_less);
        } else if (!std::is_sorted(due_.begin(), due_.end(), is_less)) {
            std::stable_sort(due_.begin(), due_.end(), is_less);
        }
    }

    Ticks horizon_ = 0;
    /// The keys with f up to the horizon: in order from `next_due_` on, and those that came too late to join the end.
    std::vector<Key> due_;
    std::size_t next_due_ = 0;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> late_;
    /// The others, by the highest bit in which f differs from the horizon; and a bit for each bucket that has any.
    std::array<std::vector<Key>, 127> buckets_;
    Ticks occupied_ = 0;
};

}  // namespace astar
