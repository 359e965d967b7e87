#include "astar/fast/partner.hpp"

#include <system_error>
#include <utility>

namespace astar::fast {
namespace {

/// About a millisecond. Waking a sleeping thread takes as long as a whole job of the wave.
constexpr int spins_before_sleep = 2000;

std::exception_ptr failure_of(const Partner::Job& job) {
    try {
        job();
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

}  // namespace

Partner::~Partner() {
    set(JobPhase::dismissed);
    if (thread_.joinable()) thread_.join();
}

void Partner::run_both(bool worth_a_thread, const Job& first, const Job& second) {
    if (!worth_a_thread) {
        first();
        return second();
    }
    job_ = &second;
    set(JobPhase::offered);
    if (!std::exchange(has_tried_to_start_, true)) start();
    const std::exception_ptr own_failure = failure_of(first);
    // On a busy machine the partner may not have had its turn yet.
    run_if_offered();
    await_change(JobPhase::taken);
    if (own_failure || failure_) std::rethrow_exception(own_failure ? own_failure : failure_);
}

void Partner::start() {
    try {
        thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {
        // Offers that nobody takes are run by the caller.
    }
}

void Partner::serve() {
    for (JobPhase state = state_; state != JobPhase::dismissed; state = await_change(state)) {
        if (state != JobPhase::offered) continue;
        run_if_offered();
        state = JobPhase::idle;
    }
}

void Partner::run_if_offered() {
    JobPhase expected = JobPhase::offered;
    if (!state_.compare_exchange_strong(expected, JobPhase::taken)) return;
    failure_ = failure_of(*job_);
    set(JobPhase::idle);
}

void Partner::set(JobPhase state) {
    state_ = state;
    state_.notify_all();
}

Partner::JobPhase Partner::await_change(JobPhase from) const {
    for (int spin = 0; spin < spins_before_sleep && state_ == from; ++spin) std::this_thread::yield();
    state_.wait(from);
    return state_;
}

}  // namespace astar::fast
