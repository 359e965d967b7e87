#pragma once

#include <chrono>
#include <memory>

#include "terminal/event.hpp"
#include "terminal/frame.hpp"

namespace astar::terminal {

struct ScreenOptions {
    bool colour = true;
    bool mouse = false;
};

/// The terminal on standard output, taken over for as long as this lives. It is handed back as it was on
/// destruction, for the length of a Ctrl-Z, and before a signal ends the program.
class Screen {
public:
    /// Throws `Error` if the terminal can't move its cursor, or the build has no ncurses.
    explicit Screen(ScreenOptions options);
    ~Screen();

    ScreenFrame blank_frame() const;
    /// Sends only what differs from the frame before.
    void show(const ScreenFrame& frame);
    Event next_event(std::chrono::milliseconds patience);
    /// Ends the program as Ctrl-C would have.
    [[noreturn]] void interrupt();

private:
    class Curses;
    std::unique_ptr<Curses> curses_;
};

}  // namespace astar::terminal
