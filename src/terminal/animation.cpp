#include "terminal/animation.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "astar/solve/side_by_side.hpp"
#include "terminal/draw.hpp"
#include "terminal/screen.hpp"
#include "terminal/screen_legend.hpp"

namespace astar::terminal {
namespace {

constexpr int panel_gap_cols = 2;

/// The room around each map.
struct PanelStyle {
    int caption_rows = 0;
    int caption_cols = 0;
    int gap_rows = 0;
};

constexpr PanelStyle roomy{2, 22, 1};
constexpr PanelStyle tight{1, 18, 0};

struct PanelGrid {
    PanelStyle style;
    int across = 1;
    /// The room for each map, and what the map takes of it.
    Area room;
    Fit fit;
};

/// The arrangement that shrinks the maps least; of equals, the widest that keeps the captions whole.
PanelGrid arrange_panels(Area screen, int count, PanelStyle style, const std::function<Fit(Area)>& fit_in) {
    PanelGrid best;
    for (int across = 1; across <= count; ++across) {
        const Area room{{},
                        screen.rows / divide_up(count, across) - style.caption_rows - style.gap_rows,
                        (screen.cols + panel_gap_cols) / across - panel_gap_cols};
        const Fit fit = fit_in(room);
        const bool is_better = fit.shrink <= best.fit.shrink && room.cols >= std::max(style.caption_cols, fit.cols);
        if (across == 1 || best.room.rows < 1 || is_better) best = {style, across, room, fit};
    }
    return best;
}

std::string ending_of(const Playback& playback) {
    if (playback.replay().recording().outcome.cost) return "done";
    return playback.is_cut_off() ? "unfinished" : "not found";
}

/// Two lines, or one that leaves out what it must of the algorithm's name.
std::vector<std::string> caption_of(const Playback& playback, PanelStyle style, int width) {
    const Replay& replay = playback.replay();
    const Recording& recording = replay.recording();
    const std::optional<Cost>& cost = recording.outcome.cost;
    const std::string_view label = label_of(recording.algorithm);
    const std::uint64_t count = replay.is_finished() ? recording.outcome.expanded : replay.steps_taken();
    std::string state = recording.rounds.empty() ? "" : ": limit " + replay.round().limit.spell();
    if (replay.is_finished() && cost) state = ": cost " + cost->spell();
    if (style.caption_rows > 1) {
        return {formatted("{}{}", label, state),
                formatted("expanded {}{}", count, replay.is_finished() ? ", " + ending_of(playback) : "")};
    }
    if (replay.is_finished() && !cost) state = playback.is_cut_off() ? ": cut off" : ": no route";
    const std::string rest = formatted(" {}{}", count, state);
    return {formatted("{}{}", label.substr(0, std::max(width - static_cast<int>(rest.size()), 4)), rest)};
}

}  // namespace

Animation::Animation(std::span<const Problem> problems, Pace pace, const CostPlane& heights)
    : problems_(problems), relief_(problems.front(), heights), pace_(pace) {
    for (Recording& recording : record_side_by_side(problems)) {
        length_ = std::max(length_, playbacks_.emplace_back(std::move(recording), problems.front().size()).length());
    }
    if (const Graph* graph = problems.front().graph()) table_.emplace(*graph, playbacks_);
}

/// A search without a closed list would make the others flash by, so it sets the pace only once they have ended.
std::size_t Animation::paced_length() const {
    std::size_t longest = 0;
    for (const Playback& playback : playbacks_) {
        if (playback.replay().recording().has_closed_list) longest = std::max(longest, playback.length());
    }
    return step_ < longest ? longest : length_;
}

void Animation::seek(std::size_t step) {
    step_ = std::min(step, length_);
    for (Playback& playback : playbacks_) playback.seek(step_);
}

void Animation::handle(const Event& event) {
    const char key = event.character;
    if (key == 'q' || event.input == Input::enter || event.input == Input::escape) time_left_ = {};
    if (key == ' ') is_paused_ = !is_paused_;
    if (key == '+' || key == '=' || key == '-') pace_.multiply(key == '-' ? 0.5 : 2, paced_length());
    const bool forwards = key == 'n' || event.input == Input::right;
    if (forwards || key == 'p' || event.input == Input::left) {
        is_paused_ = true;
        seek(forwards ? step_ + 1 : std::max<std::size_t>(step_, 1) - 1);
    }
}

void Animation::advance(Seconds elapsed) {
    if (is_paused_) return;
    if (step_ == length_) time_left_ -= elapsed;
    seek(step_ + pace_.steps_due(elapsed, paced_length()));
}

void Animation::draw(ScreenFrame& frame) const {
    const int count = static_cast<int>(problems_.size());
    const ScreenLegend legend(problems_, relief_, frame.cols);
    const Area screen{{}, frame.rows - legend.rows() - 1, frame.cols};
    const auto fit_in = [&](Area room) {
        return table_ ? table_->fit(room) : fit_maze(*problems_.front().grid(), room, frame.colour);
    };
    PanelGrid panels = arrange_panels(screen, count, roomy, fit_in);
    const PanelGrid packed = arrange_panels(screen, count, tight, fit_in);
    if (panels.room.rows < 5 && packed.fit.shrink < panels.fit.shrink) panels = packed;

    const PanelStyle style = panels.style;
    const int width = std::max(panels.fit.cols, std::min(panels.room.cols, style.caption_cols + 8));
    const int height = style.caption_rows + panels.fit.rows + style.gap_rows;
    int bottom = 0;
    for (int i = 0; i < count; ++i) {
        const Replay& replay = playbacks_[i].replay();
        const Square corner{i / panels.across * height, i % panels.across * (width + panel_gap_cols)};
        int row = 0;
        for (const std::string& line : caption_of(playbacks_[i], style, width)) {
            frame.put({.at = corner + Square{row, 0}, .text = line, .bold = row == 0}, width);
            ++row;
        }
        const Area area{corner + Square{row, 0}, panels.room.rows, panels.room.cols};
        const Scene scene{problems_[i], relief_, &replay, replay.route()};
        table_ ? table_->draw(frame, area, scene) : draw_maze(frame, area, scene);
        bottom = corner.row + height;
    }
    legend.draw(frame, bottom);
    const bool is_shrunk = !table_ && panels.fit.shrink > 1;
    frame.put({{bottom + legend.rows(), 0},
               formatted("{}{} | space pause, n p step, + - speed, q skip",
                         is_paused_ ? "paused" : pace_.spell(paced_length()),
                         is_shrunk ? formatted(" | scale 1:{}", panels.fit.shrink) : "")});
}

void play_to_the_end(Animation animation, bool colour) {
    Screen screen({.colour = colour});
    for (Stopwatch stopwatch; !animation.is_over(); animation.advance(stopwatch.lap())) {
        ScreenFrame frame = screen.blank_frame();
        animation.draw(frame);
        screen.show(frame);
        const Event event = screen.next_event(frame_time);
        if (event.input == Input::interrupt) screen.interrupt();
        animation.handle(event);
    }
}

}  // namespace astar::terminal
