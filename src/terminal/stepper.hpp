#pragma once

#include <optional>
#include <string>

#include "astar/model/outcome.hpp"
#include "terminal/playback.hpp"
#include "terminal/scene.hpp"

namespace astar::terminal {

/// The search of one problem, solved at once and shown at any of its steps. It begins at the last.
class Stepper {
public:
    /// `heights` are those of the map, if it has any.
    Stepper(Problem problem, const CostPlane& heights);

    const Problem& problem() const { return problem_; }
    const Relief& relief() const { return relief_; }
    /// Empty if the search failed; `trouble` says why.
    const std::optional<Solution>& solution() const { return solution_; }
    /// Why there is no solution, or why its steps can't be shown.
    const std::string& trouble() const { return trouble_; }
    /// Null while a long search is not yet recorded.
    const Replay* replay() const { return playback_ ? &playback_->replay() : nullptr; }
    Scene scene() const;

    std::size_t length() const { return playback_ ? playback_->length() : 0; }
    bool is_running() const { return is_running_; }
    /// From the last step, it runs again from the first.
    void run_or_pause();
    void advance(Seconds elapsed, Pace& pace);
    /// Pauses, and winds by this many steps or as far as it can.
    void wind(std::int64_t steps);

private:
    bool ensure_recorded();

    Problem problem_;
    Relief relief_;
    std::optional<Solution> solution_;
    std::optional<Playback> playback_;
    std::string trouble_;
    bool has_tried_recording_ = false;
    bool is_running_ = false;
};

}  // namespace astar::terminal
