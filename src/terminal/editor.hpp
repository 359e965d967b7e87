#pragma once

#include <optional>
#include <string>

#include "astar/generate/generate.hpp"
#include "terminal/save_dialog.hpp"
#include "terminal/stepper.hpp"
#include "terminal/viewport.hpp"

namespace astar::terminal {

/// The state of `astar play`. Events go in and frames come out; it never touches the terminal.
class Editor {
public:
    /// `recipe` makes the shuffled mazes, with the draft's size and ends and with the seeds after its own.
    Editor(Draft draft, const Rules& rules, Recipe recipe, Pace pace, Storage storage);

    void handle(const Event& event);
    void advance(Seconds elapsed);
    /// Also searches again if anything has changed, and fits the view to the frame.
    void draw(ScreenFrame& frame);

    const Draft& draft() const { return draft_; }
    bool is_running() const { return stepper_ && stepper_->is_running(); }
    bool is_over() const { return dialog_.has_left(); }

private:
    /// What the mouse or Enter is holding: an end, or else a symbol to draw with.
    struct Grip {
        std::optional<Square> end;
        char symbol = Canvas::wall;
    };

    void handle_pointer(const Event& event);
    void type(char key);
    bool type_edit(char key);
    /// False, with a message, if the maze is locked.
    bool may_edit();
    bool type_playback(char key);

    void take_hold(char symbol);
    void drag_to(Square target);
    void place_end(Square end);
    void shuffle();
    void wind(std::int64_t steps);
    Stepper& stepper();

    /// The viewport is in tiles, which are the squares except in a locked maze with thin walls.
    Square cursor() const;
    void move_cursor(Square at);

    std::string title(int width) const;
    std::string hint() const;

    Draft draft_;
    Rules rules_;
    Recipe recipe_;
    Pace pace_;
    SaveDialog dialog_;
    Viewport viewport_;

    /// Made when it is needed, so that a burst of edits costs one search.
    std::optional<Stepper> stepper_;
    std::uint64_t searched_version_ = 0;

    char brush_ = Canvas::wall;
    std::optional<Grip> grip_;
    bool shows_help_ = false;
    bool shows_whole_maze_ = false;
    std::string message_;
};

/// Runs the editor on the terminal until it is over.
void run_editor(Editor& editor, bool colour);

}  // namespace astar::terminal
