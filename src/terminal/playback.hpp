#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "astar/model/replay.hpp"
#include "astar/text/format.hpp"

namespace astar::terminal {

using Seconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds frame_time{30};

/// A recording together with its replay.
class Playback {
public:
    Playback(Recording recording, Vertex places)
        : recording_(std::make_unique<Recording>(std::move(recording))),
          replay_(*recording_, places),
          is_cut_off_(astar::is_cut_off(*recording_)) {}

    /// The search had not ended when its recording did.
    bool is_cut_off() const { return is_cut_off_; }
    std::size_t length() const { return recording_->steps.size(); }
    const Replay& replay() const { return replay_; }
    void seek(std::size_t steps_taken) { replay_.seek(steps_taken); }

private:
    std::unique_ptr<Recording> recording_;
    Replay replay_;
    bool is_cut_off_;
};

/// Turns time into steps.
class Pace {
public:
    static constexpr double slowest = 0.1;
    static constexpr double fastest = 1e9;

    /// Empty: slow enough to follow on a small maze, and about eight seconds for a large one.
    explicit Pace(std::optional<double> steps_a_second) : chosen_(steps_a_second) {}

    double speed(std::size_t length) const { return chosen_.value_or(std::max(15.0, static_cast<double>(length) / 8)); }
    std::string spell(std::size_t length) const {
        return formatted("{:.{}f} steps/s", speed(length), speed(length) < 10 ? 1 : 0);
    }
    void multiply(double factor, std::size_t length) { chosen_ = std::clamp(speed(length) * factor, slowest, fastest); }

    std::size_t steps_due(Seconds elapsed, std::size_t length) {
        owed_ += elapsed.count() * speed(length);
        const auto due = static_cast<std::size_t>(owed_);
        owed_ -= static_cast<double>(due);
        return due;
    }

private:
    std::optional<double> chosen_;
    double owed_ = 0;
};

class Stopwatch {
public:
    /// The time since the last lap, but at most a moment, so that a search goes on from where Ctrl-Z stopped it.
    Seconds lap() {
        const auto before = std::exchange(last_, std::chrono::steady_clock::now());
        return std::min<Seconds>(last_ - before, Seconds{0.5});
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace astar::terminal
