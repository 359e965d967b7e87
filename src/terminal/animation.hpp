#pragma once

#include <optional>
#include <span>
#include <vector>

#include "astar/model/problem.hpp"
#include "terminal/event.hpp"
#include "terminal/frame.hpp"
#include "terminal/playback.hpp"
#include "terminal/relief.hpp"
#include "terminal/vertex_table.hpp"

namespace astar::terminal {

/// Searches of one map, played side by side and in step.
class Animation {
public:
    /// `problems` must outlive the animation. `heights` are those of their map, if it has any. Throws `Error` if a
    /// search is too long to record.
    Animation(std::span<const Problem> problems, Pace pace, const CostPlane& heights = {});

    void handle(const Event& event);
    void advance(Seconds elapsed);
    void draw(ScreenFrame& frame) const;
    bool is_over() const { return time_left_ <= Seconds{}; }

private:
    void seek(std::size_t step);
    std::size_t paced_length() const;

    std::span<const Problem> problems_;
    std::vector<Playback> playbacks_;
    Relief relief_;
    /// Set for a graph.
    std::optional<VertexTable> table_;
    Pace pace_;
    /// Of the longest search.
    std::size_t length_ = 0;
    std::size_t step_ = 0;
    bool is_paused_ = false;
    /// Runs down once the last step is shown.
    Seconds time_left_{1.2};
};

/// Plays the animation on the terminal until it is over.
void play_to_the_end(Animation animation, bool colour);

}  // namespace astar::terminal
