#include "cli/commands/batch_threads.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace astar::cli {
namespace {

class OrderedJobs {
public:
    OrderedJobs(std::size_t jobs, std::size_t window) : jobs_(jobs), waiting_(std::min(jobs, window)) {}

    void serve(const std::function<Delivery(std::size_t)>& work) noexcept {
        std::unique_lock lock(mutex_);
        try {
            while (!failure_ && taken_ < jobs_) {
                if (taken_ == delivered_ + waiting_.size()) {
                    room_.wait(lock);
                    continue;
                }
                const std::size_t job = taken_++;
                lock.unlock();
                Delivery delivery = work(job);
                lock.lock();
                slot(job) = std::move(delivery);
                for (; !failure_ && slot(delivered_); ++delivered_) std::exchange(slot(delivered_), nullptr)();
                room_.notify_all();
            }
        } catch (...) {
            if (!lock) lock.lock();
            if (!failure_) failure_ = std::current_exception();
            room_.notify_all();
        }
    }

    void throw_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    Delivery& slot(std::size_t job) { return waiting_[job % waiting_.size()]; }

    std::size_t jobs_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::vector<Delivery> waiting_;
    std::size_t taken_ = 0;
    std::size_t delivered_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

void run_in_order(std::size_t jobs, std::size_t threads, const std::function<Delivery(std::size_t job)>& work) {
    // How far the others may run ahead of a slow job, which bounds the memory that their results take.
    constexpr std::size_t lead_per_thread = 128;
    OrderedJobs queue(jobs, lead_per_thread * threads);
    {
        std::vector<std::jthread> crew;
        try {
            for (std::size_t thread = 1; thread < std::min(threads, jobs); ++thread) {
                crew.emplace_back([&queue, &work] { queue.serve(work); });
            }
        } catch (const std::system_error&) {
            // The threads that did start will do it all.
        }
        queue.serve(work);
    }
    queue.throw_failure();
}

}  // namespace astar::cli
