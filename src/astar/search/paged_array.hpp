#pragma once

#include <array>
#include <memory>
#include <vector>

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

private:
    static constexpr std::size_t page_length = 512;
    using Page = std::array<Element, page_length>;

    [[gnu::noinline]] void allocate(std::size_t page) {
        if (page >= pages_.size()) pages_.resize(page + 1);
        pages_[page] = std::make_unique<Page>();
    }

    std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace astar
