#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace astar::cli {

/// A line on the terminal of standard error that says how a job is going, once it has been silent for a second.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// What the job does from now on, such as `searching`, and how many parts that has, if it is known. While
    /// `activity` is empty the program is waiting for someone else, and nothing is shown.
    void begin(std::string_view activity, std::uint64_t parts = 0);
    void finish_part() { finished_parts_.fetch_add(1, std::memory_order_relaxed); }
    /// For `Control::progress`.
    std::atomic<std::uint64_t>& expanded() { return expanded_; }

    /// Erases the line, and keeps it away for as long as the lock is held, while `bytes` go to the same terminal.
    [[nodiscard]] std::unique_lock<std::mutex> make_way_for(std::string_view bytes);
    /// The same for a pipe, whose reader may print there. A job in parts keeps its line, which would only flicker.
    void make_way_for_pipe();

private:
    using Clock = std::chrono::steady_clock;

    void tick();
    std::string line() const;
    void erase();

    std::mutex mutex_;
    std::condition_variable ended_;
    bool is_over_ = false;
    std::string activity_ = "working";
    std::uint64_t parts_ = 0;
    std::atomic<std::uint64_t> finished_parts_ = 0;
    std::atomic<std::uint64_t> expanded_ = 0;
    Clock::time_point began_ = Clock::now();
    Clock::time_point silent_since_ = began_;
    bool is_mid_line_ = false;
    bool is_shown_ = false;
    std::thread ticker_;
};

}  // namespace astar::cli
