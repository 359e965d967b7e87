#include "terminal/animation.hpp"

#include "terminal/draw.hpp"
#include "terminal/screen.hpp"

namespace astar::terminal {
namespace {

constexpr int caption_rows = 2;
constexpr int caption_cols = 22;
constexpr Square panel_gap{1, 2};

struct Panels {
    int across = 1;
    /// The room for each map, and what the map takes of it.
    Area room;
    Fit fit;
};

/// The arrangement that shrinks the maps least; of equals, the widest that keeps the captions whole.
Panels arrange_panels(const Frame& frame, const Problem& problem, int count) {
    const int rows = frame.rows - legend_rows(frame.cols) - 1;
    Panels best;
    for (int across = 1; across <= count; ++across) {
        const int down = (count + across - 1) / across;
        const Area room{
            {}, rows / down - caption_rows - panel_gap.row, (frame.cols + panel_gap.col) / across - panel_gap.col};
        const Fit fit = fit_map(problem, room, frame.colour);
        if (across == 1 || best.room.rows < 1 || (fit.shrink <= best.fit.shrink && room.cols >= caption_cols)) {
            best = {across, room, fit};
        }
    }
    return best;
}

std::string progress_of(const Replay& replay) {
    if (!replay.is_finished()) return formatted("expanded {}", replay.steps_taken());
    const Outcome& outcome = replay.recording().outcome;
    return formatted("expanded {}, {}", outcome.expanded, outcome.cost ? "done" : "not found");
}

std::string title_of(const Replay& replay) {
    const Recording& recording = replay.recording();
    const std::string label(label_of(recording.algorithm));
    return replay.is_finished() && recording.outcome.cost ? label + ": cost " + recording.outcome.cost->spell() : label;
}

}  // namespace

Animation::Animation(std::span<const Problem> problems, Pace pace) : problems_(problems), pace_(pace) {
    for (const Problem& problem : problems) length_ = std::max(length_, playbacks_.emplace_back(problem).length());
}

void Animation::seek(std::size_t step) {
    step_ = std::min(step, length_);
    for (Playback& playback : playbacks_) playback.seek(step_);
}

void Animation::handle(const Event& event) {
    const char key = event.character;
    if (key == 'q' || event.input == Input::enter || event.input == Input::escape) time_left_ = {};
    if (key == ' ') is_paused_ = !is_paused_;
    if (key == '+' || key == '=' || key == '-') pace_.multiply(key == '-' ? 0.5 : 2, length_);
    const bool forwards = key == 'n' || event.input == Input::right;
    if (forwards || key == 'p' || event.input == Input::left) {
        is_paused_ = true;
        seek(forwards ? step_ + 1 : std::max<std::size_t>(step_, 1) - 1);
    }
}

void Animation::advance(Seconds elapsed) {
    if (is_paused_) return;
    if (step_ == length_) time_left_ -= elapsed;
    seek(step_ + pace_.steps_due(elapsed, length_));
}

void Animation::draw(Frame& frame) const {
    const int count = static_cast<int>(problems_.size());
    const Panels panels = arrange_panels(frame, problems_.front(), count);
    const int width = std::max(panels.fit.cols, std::min(panels.room.cols, caption_cols + 8));
    const int height = caption_rows + panels.fit.rows + panel_gap.row;
    int bottom = 0;
    for (int i = 0; i < count; ++i) {
        const Replay& replay = playbacks_[i].replay();
        const Square corner{i / panels.across * height, i % panels.across * (width + panel_gap.col)};
        frame.put({.at = corner, .text = title_of(replay), .bold = true}, width);
        frame.put({corner + Square{1, 0}, progress_of(replay)}, width);
        draw_map(frame, {corner + Square{caption_rows, 0}, panels.room.rows, panels.room.cols},
                 {problems_[i], &replay, replay.route()});
        bottom = corner.row + height;
    }
    draw_legend(frame, bottom);
    const bool is_shrunk = problems_.front().grid() != nullptr && panels.fit.shrink > 1;
    frame.put(
        {{bottom + legend_rows(frame.cols), 0},
         formatted("{}{} | space pause, n p step, + - speed, q skip", is_paused_ ? "paused" : pace_.spell(length_),
                   is_shrunk ? formatted(" | scale 1:{}", panels.fit.shrink) : "")});
}

void animate(std::span<const Problem> problems, Pace pace, bool colour) {
    Animation animation(problems, pace);
    Screen screen({.colour = colour});
    for (Stopwatch stopwatch; !animation.is_over(); animation.advance(stopwatch.lap())) {
        Frame frame = screen.blank_frame();
        animation.draw(frame);
        screen.show(frame);
        const Event event = screen.next_event(frame_time);
        if (event.input == Input::interrupt) screen.interrupt();
        animation.handle(event);
    }
}

}  // namespace astar::terminal
