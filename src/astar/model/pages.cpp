#include "astar/model/pages.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace astar {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

}  // namespace

void advise_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(huge_page, huge_page, begin, bytes)) madvise(begin, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

std::shared_ptr<void> zeroed_bytes(std::size_t bytes) {
    const std::size_t alignment = bytes >= huge_page / 4 ? huge_page : cache_line;
    std::size_t room = bytes + 2 * alignment;
    const std::shared_ptr<void> block(std::calloc(room, 1), std::free);
    void* begin = block.get();
    if (begin == nullptr) throw std::bad_alloc();
    advise_huge_pages(begin, room);
    return {block, std::align(alignment, bytes, begin, room)};
}

}  // namespace astar
