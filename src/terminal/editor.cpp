#include "terminal/editor.hpp"

#include <cstdlib>

#include "astar/model/error.hpp"
#include "terminal/rule_keys.hpp"

namespace astar::terminal {
namespace {

constexpr int wheel_rows = 3;

Viewport viewport_of(const Draft& draft) {
    if (!draft.lock()) return {draft.rows(), draft.cols(), draft.start()};
    const Grid& grid = *draft.lock()->problem.grid();
    return {tiles_of(grid).rows, tiles_of(grid).cols, tile_of(grid, draft.start())};
}

int steps_between(Square one, Square other) { return std::abs(one.row - other.row) + std::abs(one.col - other.col); }

}  // namespace

Editor::Editor(Draft draft, const Rules& rules, Recipe recipe, Pace pace, Storage storage)
    : draft_(std::move(draft)),
      rules_(rules),
      recipe_(std::move(recipe)),
      pace_(pace),
      dialog_(std::move(storage), draft_),
      viewport_(viewport_of(draft_)) {
    supply_depth(rules_);
    may_edit();
}

Square Editor::cursor() const {
    return draft_.lock() ? square_of(*draft_.lock()->problem.grid(), viewport_.cursor()) : viewport_.cursor();
}

void Editor::move_cursor(Square at) {
    viewport_.move_to(draft_.lock() ? tile_of(*draft_.lock()->problem.grid(), at) : at);
}

bool Editor::may_edit() {
    if (draft_.lock()) message_ = "Not editable: " + draft_.lock()->reason;
    return !draft_.lock();
}

Stepper& Editor::stepper() {
    if (!stepper_ || searched_version_ != draft_.version()) {
        stepper_.emplace(draft_.problem(rules_), draft_.lock() ? draft_.lock()->heights : CostPlane{});
    }
    searched_version_ = draft_.version();
    return *stepper_;
}

void Editor::advance(Seconds elapsed) {
    if (stepper_) stepper_->advance(elapsed, pace_);
}

void Editor::handle(const Event& event) {
    if (event.input == Input::none) return;
    message_.clear();
    if (event.input == Input::interrupt) {
        shows_help_ = false;
        grip_.reset();
        dialog_.ask_to_leave(draft_);
    } else if (dialog_.is_asking()) {
        message_ = dialog_.answer(event, draft_);
        if (message_.starts_with("Saved") && rules_.diagonals) message_ += "; for diagonals, solve it with --moves 8";
    } else if (shows_help_) {
        shows_help_ = event.input == Input::drag || event.input == Input::release;
    } else if (event.input == Input::character || event.input == Input::backspace) {
        type(event.input == Input::backspace ? Canvas::floor : event.character);
    } else {
        handle_pointer(event);
        move_cursor(cursor());
    }
}

void Editor::handle_pointer(const Event& event) {
    const Area window = viewport_.window();
    const Square pointed = viewport_.to_maze(event.at);
    const auto step = [&](Direction side) {
        draft_.lock() ? move_cursor(cursor() + step_of(side)) : drag_to(cursor() + step_of(side));
    };
    const auto scroll = [&](int rows, int cols) {
        grip_.reset();
        viewport_.scroll({rows, cols});
    };
    // The whole maze is only to be looked at, so a click on it must not draw.
    if (event.input != Input::release && std::exchange(shows_whole_maze_, false)) return;
    switch (event.input) {
        case Input::up:
            return step(Direction::up);
        case Input::down:
            return step(Direction::down);
        case Input::left:
            return step(Direction::left);
        case Input::right:
            return step(Direction::right);
        case Input::page_up:
            return scroll(-window.rows, 0);
        case Input::page_down:
            return scroll(window.rows, 0);
        case Input::page_left:
            return scroll(0, -window.cols);
        case Input::page_right:
            return scroll(0, window.cols);
        case Input::wheel_up:
            return scroll(-wheel_rows, 0);
        case Input::wheel_down:
            return scroll(wheel_rows, 0);
        case Input::enter:
            return grip_ ? grip_.reset() : take_hold(brush_);
        case Input::drag:
            return grip_ ? drag_to(pointed) : void();
        case Input::press:
        case Input::right_press:
            if (!window.contains(pointed)) return;
            viewport_.move_to(pointed);
            return take_hold(event.input == Input::press ? brush_ : Canvas::floor);
        default:
            return grip_.reset();
    }
}

/// Starting on what it would draw, a stroke erases instead.
void Editor::take_hold(char symbol) {
    if (!may_edit()) return;
    const Square at = cursor();
    draft_.begin_edit();
    grip_ = draft_.is_end(at) ? Grip{at} : Grip{{}, draft_.symbol(at) == symbol ? Canvas::floor : symbol};
    draft_.paint(at, grip_->symbol);
}

/// A quick mouse skips squares, so the cursor walks there in steps that leave no gap in a wall.
void Editor::drag_to(Square target) {
    const Square from = viewport_.cursor();
    viewport_.move_to(target);
    if (!grip_) return;
    const Square way = viewport_.cursor() - from;
    const int length = steps_between(from, viewport_.cursor());
    for (int done = 1; done <= length; ++done) {
        const int rows = (2 * done * std::abs(way.row) + length) / (2 * length);
        const Square at = from + Square{way.row < 0 ? -rows : rows, way.col < 0 ? rows - done : done - rows};
        if (!grip_->end) {
            draft_.paint(at, grip_->symbol);
        } else if (draft_.move_end(*grip_->end, at)) {
            grip_->end = at;
        }
    }
}

void Editor::type(char key) {
    if (change_rule(rules_, key)) return stepper_.reset();
    if (type_playback(key)) return;
    grip_.reset();
    draft_.begin_edit();
    if (key == 'z') {
        shows_whole_maze_ = !shows_whole_maze_;
    } else if (key == '?') {
        shows_help_ = true;
    } else if (key == 's' || key == control('s')) {
        if (may_edit()) dialog_.ask_to_save();
    } else if (key == 'q') {
        dialog_.ask_to_leave(draft_);
    } else if (key == '\t') {
        const std::vector<Square>& ends = draft_.ends();
        const auto here = std::find(ends.begin(), ends.end(), cursor());
        move_cursor(ends.end() - here > 1 ? here[1] : ends.front());
    } else if (key != control('l') && may_edit() && !type_edit(key)) {
        message_ = "That key does nothing; ? lists the keys";
    }
}

bool Editor::type_edit(char key) {
    const Square at = viewport_.cursor();
    const char symbol = key == 'w' ? Canvas::wall : key == 'r' ? Canvas::rough : key == 'e' ? Canvas::floor : key;
    if (std::string_view("#~.123456789").find(symbol) != std::string_view::npos) {
        draft_.paint(at, draft_.symbol(at) == symbol ? Canvas::floor : symbol);
    } else if (key == Canvas::start) {
        place_end(draft_.start());
    } else if (key == Canvas::goal) {
        place_end(*std::min_element(draft_.ends().begin() + 1, draft_.ends().end(), [&](Square one, Square other) {
            return steps_between(one, at) < steps_between(other, at);
        }));
    } else if (key == 'b') {
        brush_ = brush_ == Canvas::wall ? Canvas::rough : brush_ == Canvas::rough ? Canvas::floor : Canvas::wall;
    } else if (key == 'm' || key == 'k') {
        if (key == 'k') recipe_.kind = next_choice(recipe_.kind, MazeKind::caves);
        shuffle();
    } else if (key == 'u') {
        if (!draft_.undo()) message_ = "Nothing to undo";
    } else if (key == 'U' || key == control('r') || key == control('y')) {
        if (!draft_.redo()) message_ = "Nothing to redo";
    } else {
        return false;
    }
    return true;
}

bool Editor::type_playback(char key) {
    if (key == ' ') {
        stepper().run_or_pause();
    } else if (key == 'n' || key == 'p') {
        wind(key == 'n' ? 1 : -1);
    } else if (key == 'N' || key == 'P') {
        wind(key == 'N' ? INT32_MAX : -INT32_MAX);
    } else if (key == '+' || key == '=' || key == '-') {
        pace_.multiply(key == '-' ? 0.5 : 2, stepper().length());
        message_ = pace_.spell(stepper().length());
    } else {
        return false;
    }
    return true;
}

/// The cursor follows, to show the g, h and f of the square expanded. A step on from the last begins again.
void Editor::wind(std::int64_t steps) {
    grip_.reset();
    const Replay* replay = stepper().replay();
    if (steps == 1 && (replay == nullptr || replay->is_finished())) stepper().wind(-INT32_MAX);
    stepper().wind(steps);
    const Vertex place = current_place(stepper().scene());
    if (place != no_vertex) move_cursor(stepper().problem().grid()->square(place));
}

void Editor::place_end(Square end) {
    if (!draft_.move_end(end, viewport_.cursor())) message_ = "A wall or another end is there";
}

void Editor::shuffle() {
    recipe_.rows = draft_.rows();
    recipe_.cols = draft_.cols();
    recipe_.start = draft_.start();
    recipe_.goals.assign(draft_.ends().begin() + 1, draft_.ends().end());
    ++recipe_.seed;
    try {
        draft_.replace(generate_maze(recipe_));
        message_ = formatted("New maze: {}, seed {}; u brings the last one back", name_of(recipe_.kind), recipe_.seed);
    } catch (const Error& error) {
        message_ = error.what();
    }
}

}  // namespace astar::terminal
