#pragma once

#include "astar/model/grid.hpp"

namespace astar::terminal {

enum class Input {
    /// Time passed, or the screen changed its size.
    none,
    character,
    up,
    down,
    left,
    right,
    page_up,
    page_down,
    page_left,
    page_right,
    enter,
    escape,
    backspace,
    /// Ctrl-C.
    interrupt,
    press,
    right_press,
    drag,
    release,
    wheel_up,
    wheel_down,
};

struct Event {
    Input input = Input::none;
    /// One byte of what was typed.
    char character = 0;
    /// Where on the screen the mouse is.
    Square at;
};

/// What Ctrl and this letter send.
constexpr char control(char letter) { return static_cast<char>(letter - 'a' + 1); }

}  // namespace astar::terminal
