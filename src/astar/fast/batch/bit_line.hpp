#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace astar::batch {

/// A row of bits in which the next set bit, either way, is found a word at a time.
class BitLine {
public:
    BitLine() = default;
    explicit BitLine(std::size_t bits) : bytes_(bits / 8 + 1 + 2 * margin) {}

    void set(std::size_t at) { bytes_[margin + at / 8] |= 1U << at % 8; }

    /// The distance from `at` to the next set bit upwards (`way` 1) or downwards (-1), or `limit` if that is less.
    /// There must be such a bit.
    int distance(std::size_t at, int way, int limit) const {
        // A word read from any byte holds at least this many bits on the wanted side of `at`.
        constexpr int reach = 56;
        for (int passed = 0;; passed += reach) {
            const std::size_t from = way > 0 ? at + passed : at - passed;
            const int next =
                way > 0 ? std::countr_zero((word(margin + from / 8) >> from % 8 & ~one) | one << 63)
                        : std::countl_zero((word(margin + from / 8 - 7) << (7 - from % 8) & ~(one << 63)) | one);
            const int found = std::min(passed + next, limit);
            if (found <= passed + reach) return found;
        }
    }

private:
    static constexpr std::size_t margin = 8;
    static constexpr std::uint64_t one = 1;

    // Compilers make one load of this.
    std::uint64_t word(std::size_t first) const {
        const auto byte = [bytes = &bytes_[first]](int index) { return std::uint64_t{bytes[index]} << 8 * index; };
        return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
    }

    std::vector<std::uint8_t> bytes_;
};

}  // namespace astar::batch
