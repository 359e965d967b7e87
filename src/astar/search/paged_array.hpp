#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "astar/model/cost.hpp"
#include "astar/model/pages.hpp"

namespace astar {

/// An endless array that allocates only the pages that are touched, so that a short search in a huge maze stays small.
/// Elements never move.
template <typename Element>
class PagedArray {
public:
    Element& operator[](std::size_t index) {
        const std::size_t page = index / page_length;
        if (page >= pages_.size() || !pages_[page]) [[unlikely]] {
            allocate(page);
        }
        return (*pages_[page])[index % page_length];
    }

    /// The element must have been touched before.
    const Element& operator[](std::size_t index) const { return (*pages_[index / page_length])[index % page_length]; }

    /// Any element, without allocating.
    Element peek(std::size_t index) const {
        const std::size_t page = index / page_length;
        return page < pages_.size() && pages_[page] ? (*this)[index] : Element{};
    }

    [[gnu::always_inline]] void prefetch(std::size_t index) const {
        const std::size_t page = index / page_length;
        if (page < pages_.size() && pages_[page]) __builtin_prefetch(&(*this)[index]);
    }

private:
    static constexpr std::size_t page_length = 512;
    static constexpr std::size_t most_pages_a_block = 1 << 13;
    using Page = std::array<Element, page_length>;

    /// Pages are cut from ever larger blocks, which the system can back with huge pages of its own.
    [[gnu::noinline]] void allocate(std::size_t page) {
        if (spare_pages_ == 0) {
            spare_pages_ = block_pages_;
            blocks_.push_back(zeroed_array<Page>(block_pages_));
            block_pages_ = std::min(2 * block_pages_, most_pages_a_block);
        }
        if (page >= pages_.size()) pages_.resize(page + 1);
        pages_[page] = std::construct_at(&blocks_.back()[--spare_pages_]);
    }

    std::vector<Page*> pages_;
    std::vector<std::shared_ptr<Page[]>> blocks_;
    std::size_t block_pages_ = 1;
    std::size_t spare_pages_ = 0;
};

/// The same for ticks, which are never negative. Most searches need only their low halves, and pay for no more.
class TickArray {
public:
    /// Setting an element discards those after it.
    void set(std::size_t index, Ticks ticks) {
        low_[index] = static_cast<std::uint64_t>(ticks);
        if (ticks >> 64 != 0) first_wide_ = std::min(first_wide_, index);
        if (index >= first_wide_) high_[index] = static_cast<std::uint64_t>(ticks >> 64);
    }

    Ticks operator[](std::size_t index) const {
        return Ticks{index >= first_wide_ ? high_[index] : 0} << 64 | low_[index];
    }

    [[gnu::always_inline]] void prefetch(std::size_t index) const {
        low_.prefetch(index);
        high_.prefetch(index);
    }

private:
    PagedArray<std::uint64_t> low_;
    PagedArray<std::uint64_t> high_;
    std::size_t first_wide_ = SIZE_MAX;
};

}  // namespace astar
