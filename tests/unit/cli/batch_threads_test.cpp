#include "cli/commands/batch_threads.hpp"

#include <gtest/gtest.h>

#include <new>
#include <numeric>
#include <vector>

namespace astar::cli {
namespace {

TEST(JobsInOrder, AreDeliveredInOrder) {
    std::vector<std::size_t> expected(5000);
    std::iota(expected.begin(), expected.end(), 0);
    std::vector<std::size_t> delivered;
    run_in_order(expected.size(), 4,
                 [&](std::size_t job) -> Delivery { return [&delivered, job] { delivered.push_back(job); }; });
    EXPECT_EQ(delivered, expected);
}

TEST(JobsInOrder, AFailureOnAnyThreadStopsTheRestAndReachesTheCaller) {
    for (const bool fails_in_delivery : {false, true}) {
        std::size_t delivered = 0;
        const auto work = [&](std::size_t job) -> Delivery {
            if (job == 700 && !fails_in_delivery) throw std::bad_alloc();
            return [&delivered, job] { job == 700 ? throw std::bad_alloc() : void(++delivered); };
        };
        EXPECT_THROW(run_in_order(100'000, 3, work), std::bad_alloc);
        EXPECT_LE(delivered, 700U);
    }
}

}  // namespace
}  // namespace astar::cli
