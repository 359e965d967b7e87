#pragma once

#include <cstddef>
#include <functional>

namespace astar::cli {

/// The part of a job that must take its turn, such as printing.
using Delivery = std::function<void()>;

/// Calls `work` for each job below `jobs`, on up to `threads` threads, and runs what it returns
/// in the order of the jobs, one at a time. The first exception stops all and is thrown again on the calling thread.
void run_in_order(std::size_t jobs, std::size_t threads, const std::function<Delivery(std::size_t job)>& work);

}  // namespace astar::cli
