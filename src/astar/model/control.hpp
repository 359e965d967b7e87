#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>

#include "astar/model/error.hpp"

namespace astar {

/// The caller's hold on a long job. None of it changes the result.
struct Control {
    /// Once a stop is requested, the job soon throws an `Error` of the kind `cancelled`.
    std::stop_token stop{};
    /// The calling thread included. Zero leaves it to the library.
    unsigned max_threads = 0;
    /// If not null, it grows by about one for each place expanded. Any thread may read it meanwhile.
    std::atomic<std::uint64_t>* progress = nullptr;

    /// Engines call this every few thousand places.
    void report(std::uint64_t newly_expanded) const {
        if (progress) progress->fetch_add(newly_expanded, std::memory_order_relaxed);
        if (stop.stop_requested()) throw Error::cancelled();
    }
};

}  // namespace astar
