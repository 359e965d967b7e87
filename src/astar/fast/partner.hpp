#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <thread>

namespace astar::fast {

/// A second thread for pairs of jobs that may be too short to start one for each, or even to wake one.
class Partner {
public:
    using Job = std::function<void()>;

    Partner() = default;
    Partner(const Partner&) = delete;
    Partner& operator=(const Partner&) = delete;
    ~Partner();

    /// Runs two jobs that share nothing they change: side by side if `worth_a_thread` and one is to be had, else in
    /// turn. What either throws is thrown here.
    void run_both(bool worth_a_thread, const Job& first, const Job& second);

private:
    enum class JobPhase { idle, offered, taken, dismissed };

    void start();
    void serve();
    void run_if_offered();
    void set(JobPhase state);
    JobPhase await_change(JobPhase from) const;

    std::atomic<JobPhase> state_ = JobPhase::idle;
    const Job* job_ = nullptr;
    std::exception_ptr failure_;
    std::thread thread_;
    bool has_tried_to_start_ = false;
};

}  // namespace astar::fast
