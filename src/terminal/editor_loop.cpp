#include "terminal/editor.hpp"
#include "terminal/screen.hpp"

namespace astar::terminal {

void run_editor(Editor& editor, bool colour) {
    constexpr std::chrono::milliseconds idle_time{250};
    Screen screen({.colour = colour, .mouse = true});
    for (Stopwatch stopwatch; !editor.is_over();) {
        ScreenFrame frame = screen.blank_frame();
        editor.draw(frame);
        screen.show(frame);

        const bool was_running = editor.is_running();
        Event event = screen.next_event(was_running ? frame_time : idle_time);
        // All that is waiting is handled before the next search, so a slow search never falls behind the mouse.
        for (; event.input != Input::none && !editor.is_over(); event = screen.next_event({})) {
            editor.handle(event);
            if (editor.is_over() && event.input == Input::interrupt) screen.interrupt();
        }
        const Seconds elapsed = stopwatch.lap();
        if (was_running) editor.advance(elapsed);
    }
}

}  // namespace astar::terminal
