#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <thread>

#include "astar/solve/distances.hpp"
#include "astar/solve/router.hpp"
#include "astar/solve/solve.hpp"

namespace astar {
namespace {

using ControlledJob = std::function<void(const Control&)>;

/// One job for each tuned engine, on a field that it must cross from end to end.
std::vector<ControlledJob> jobs_on_a_field(int side) {
    std::string squares(static_cast<std::size_t>(side) * side, '~');
    squares[1] = '.';
    const Grid grid(side, side, Bytes(squares), side, native_legend(squares));
    const auto problem = [=](const Rules& rules) { return Problem{grid, 0, {grid.size() - 1}, rules}; };
    const auto solving = [=](const Rules& rules) {
        return [=](const Control& control) { solve(problem(rules), {.with_rival = false, .control = control}); };
    };
    return {solving({}), solving({.diagonals = true}), solving({.algorithm = Algorithm::bfs}),
            [=](const Control& control) { distances(problem({}), {}, control); },
            [=](const Control& control) {
                Router(problem({}), {.expected_queries = 1}).route(0, grid.size() - 1, control);
            }};
}

TEST(TunedEngines, ReportAboutOneForEachSquare) {
    constexpr int side = 200;
    for (const ControlledJob& job : jobs_on_a_field(side)) {
        std::atomic<std::uint64_t> progress = 0;
        job({.progress = &progress});
        EXPECT_NEAR(static_cast<double>(progress), side * side, side * side / 4.0);
    }
}

TEST(ThreadedEngines, StopWhenAsked) {
    constexpr int side = 750;
    for (const ControlledJob& job : jobs_on_a_field(side)) {
        std::stop_source stop;
        stop.request_stop();
        std::atomic<std::uint64_t> progress = 0;
        try {
            job({.stop = stop.get_token(), .progress = &progress});
            ADD_FAILURE() << "it ran to the end";
        } catch (const Error& error) {
            EXPECT_EQ(error.kind(), Error::cancelled().kind());
        }
        EXPECT_LT(progress, side * side / 10);
    }
}

TEST(TunedEngines, StartNoThreadIfOneIsTheMost) {
    if (!std::filesystem::exists("/proc/self/task")) GTEST_SKIP() << "threads are counted in /proc";
    const auto thread_count = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}); };
    const std::vector<ControlledJob> jobs = jobs_on_a_field(750);
    for (const ControlledJob& job : {jobs[0], jobs[1]}) {
        std::atomic<std::ptrdiff_t> most = 0;
        std::jthread watcher([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                most = std::max<std::ptrdiff_t>(most, thread_count());
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        });
        const std::ptrdiff_t before = thread_count();
        job({.max_threads = 1});
        EXPECT_LE(most, before);
    }
}

}  // namespace
}  // namespace astar
