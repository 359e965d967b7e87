#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace astar {

constexpr std::size_t cache_line = 64;

/// Asks the system to back a large range with huge pages, which makes touching it several times cheaper.
void advise_huge_pages(void* begin, std::size_t bytes);

/// Aligned to a cache line. A page costs nothing until it is touched.
std::shared_ptr<void> zeroed_bytes(std::size_t bytes);

template <typename Value>
std::shared_ptr<Value[]> zeroed_array(std::size_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a value may be a pointer.
    return std::static_pointer_cast<Value[]>(zeroed_bytes(count * sizeof(Value)));
}

template <typename Value>
void reserve_huge(std::vector<Value>& values, std::size_t count) {
    values.reserve(count);
    advise_huge_pages(values.data(), count * sizeof(Value));
}

}  // namespace astar
