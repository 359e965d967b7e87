// The containers that make the textbook loop quick, each against the standard library's.

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "astar/search/paged_array.hpp"
#include "astar/search/radix_heap.hpp"

namespace astar {
namespace {

struct Key {
    Ticks f = 0;
    std::uint64_t tie = 0;

    auto operator<=>(const Key&) const = default;
};

TEST(RadixHeap, GivesKeysInOrderHoweverTheyCome) {
    std::mt19937_64 random(1);
    for (const Ticks unit : {Ticks{1}, Ticks{1'000'003}, Ticks{93'222'358} << 40}) {
        for (const std::uint64_t spread : {1, 3, 1000}) {
            for (const Ticks fall : {0, 2}) {
                RadixHeap<Key> heap;
                std::multiset<Key> expected;
                Key last;
                for (int turn = 0; turn < 1500 || !expected.empty(); ++turn) {
                    for (auto pushes = turn < 1500 ? 1 + random() % 2 : 0; pushes > 0; --pushes) {
                        const Key key{std::max<Ticks>(0, last.f + (random() % spread - fall) * unit), random() % 50};
                        heap.push(key);
                        expected.insert(key);
                    }
                    last = heap.pop();
                    ASSERT_TRUE(last == expected.extract(expected.begin()).value());
                    ASSERT_EQ(heap.empty(), expected.empty());
                }
            }
        }
    }
}

TEST(TickArray, KeepsNarrowAndWideValuesInAnyMix) {
    const auto value = [](std::size_t index) { return Ticks{index} << (index > 700 && index % 3 == 0 ? 100 : 53); };
    TickArray array;
    for (std::size_t index = 0; index < 5000; ++index) array.set(index, value(index));
    for (std::size_t index = 0; index < 5000; ++index) ASSERT_TRUE(array[index] == value(index)) << index;
}

}  // namespace
}  // namespace astar
