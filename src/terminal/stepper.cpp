#include "terminal/stepper.hpp"

#include "astar/model/error.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"

namespace astar::terminal {
namespace {

/// Recording a longer search would hold up every edit, so it waits until a step is asked for.
constexpr std::uint64_t steps_recorded_unasked = 200'000;
/// Such a search may never end, and the editor waits for it after every edit.
constexpr std::uint64_t steps_without_closed_list = 100'000;

}  // namespace

Stepper::Stepper(Problem problem, const CostPlane& heights) : problem_(std::move(problem)), relief_(problem_, heights) {
    Rules& rules = problem_.rules;
    if (!rules.has_closed_list()) rules.max_expanded = rules.max_expanded.value_or(steps_without_closed_list);
    try {
        solution_ = solve(problem_);
        if (solution_->chosen.expanded <= steps_recorded_unasked) ensure_recorded();
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

bool Stepper::ensure_recorded() {
    // A search that gave up has no solution, but its steps show why.
    if (!std::exchange(has_tried_recording_, true)) {
        try {
            playback_.emplace(record(problem_), problem_.size()).seek(SIZE_MAX);
        } catch (const Error& error) {
            trouble_ = error.what();
        }
    }
    return playback_.has_value();
}

Scene Stepper::scene() const {
    if (playback_) return {problem_, relief_, replay(), replay()->route()};
    return {problem_, relief_, nullptr, solution_ ? solution_->chosen.route : std::vector<Vertex>{}};
}

void Stepper::run_or_pause() {
    is_running_ = !is_running_ && ensure_recorded();
    if (is_running_ && replay()->is_finished()) playback_->seek(0);
}

void Stepper::advance(Seconds elapsed, Pace& pace) {
    if (!is_running_) return;
    playback_->seek(replay()->steps_taken() + pace.steps_due(elapsed, length()));
    is_running_ = !replay()->is_finished();
}

void Stepper::wind(std::int64_t steps) {
    is_running_ = false;
    if (!ensure_recorded()) return;
    playback_->seek(std::max<std::int64_t>(static_cast<std::int64_t>(replay()->steps_taken()) + steps, 0));
}

}  // namespace astar::terminal
