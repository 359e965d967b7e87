#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <queue>
#include <thread>

#include "astar/fast/flood/block_search.hpp"

namespace astar::fast::flood {

/// Held for less time than it takes to put a thread to sleep.
class SpinLock {
public:
    void lock() {
        while (is_held_.exchange(true, std::memory_order_acquire)) {
            for (int spins = 0; is_held_.load(std::memory_order_relaxed); ++spins) {
                if (spins > 2000) std::this_thread::yield();
            }
        }
    }
    void unlock() { is_held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> is_held_ = false;
};

/// The blocks that have offers waiting, the cheapest offer first. It gives each block to one thread at a time.
template <typename Word>
class BlockQueue {
public:
    BlockQueue(const BlockLayout& layout, Word limit) : layout_(layout), inboxes_(layout.count()), limit_(limit) {}

    /// Before any thread takes an errand.
    void add_source(Address source) {
        deliver(source, {});
        announce();
    }

    /// Waits for the next errand. False if there will be none.
    bool take(Errand<Word>& errand) {
        for (;;) {
            std::unique_lock lock(lock_);
            if (take_if_any(errand)) return true;
            if (busy_count_ == 0 || is_abandoned_) return false;
            const std::uint64_t seen = finished_count_;
            lock.unlock();
            while (finished_count_ == seen) std::this_thread::yield();
        }
    }

    /// Passes on what an errand found, which includes a new limit if it came to a goal.
    void finish(const Errand<Word>& errand) {
        const std::lock_guard lock(lock_);
        limit_ = std::min(limit_, errand.limit);
        for (const RimOffer<Word>& offer : errand.overflow) deliver(layout_.home_of(errand.block, offer.spot), offer);
        inboxes_[errand.block].is_busy = false;
        if (!inboxes_[errand.block].offers.empty()) changed_.push_back(errand.block);
        announce();
        --busy_count_;
        finished_count_.store(finished_count_ + 1, std::memory_order_release);
    }

    /// For a thread that can't finish its errand.
    void abandon() {
        const std::lock_guard lock(lock_);
        is_abandoned_ = true;
        ++finished_count_;
    }

private:
    struct Inbox {
        std::vector<RimOffer<Word>> offers;
        Word least = unreached<Word>;
        bool is_busy = false;
    };
    using Turn = std::pair<Word, Block>;

    void deliver(Address to, const RimOffer<Word>& offer) {
        Inbox& inbox = inboxes_[to.block];
        inbox.offers.emplace_back(offer).spot = static_cast<std::uint16_t>(to.spot);
        if (offer.g >= inbox.least) return;
        inbox.least = offer.g;
        if (std::find(changed_.begin(), changed_.end(), to.block) == changed_.end()) changed_.push_back(to.block);
    }

    void announce() {
        for (const Block block : changed_) {
            if (!inboxes_[block].is_busy) turns_.emplace(inboxes_[block].least, block);
        }
        changed_.clear();
    }

    bool take_if_any(Errand<Word>& errand) {
        while (!turns_.empty() && turns_.top().first <= limit_ && !is_abandoned_) {
            const auto [least, block] = turns_.top();
            turns_.pop();
            Inbox& inbox = inboxes_[block];
            if (inbox.is_busy || inbox.least != least) continue;
            errand.block = block;
            errand.limit = limit_;
            errand.offers.clear();
            std::swap(errand.offers, inbox.offers);
            inbox.least = unreached<Word>;
            inbox.is_busy = true;
            ++busy_count_;
            return true;
        }
        return false;
    }

    BlockLayout layout_;
    SpinLock lock_;
    std::vector<Inbox> inboxes_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
    std::vector<Block> changed_;
    Word limit_;
    int busy_count_ = 0;
    bool is_abandoned_ = false;
    std::atomic<std::uint64_t> finished_count_ = 0;
};

}  // namespace astar::fast::flood
