#include "terminal/screen.hpp"

#include <csignal>
#include <cstdlib>

#include "astar/model/error.hpp"

#if ASTAR_WITH_CURSES

#define NCURSES_NOMACROS
#include <curses.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdio>

#include "astar/text/words.hpp"
#include "terminal/colours.hpp"

namespace astar::terminal {
namespace {

constexpr std::array watched_signals{SIGTERM, SIGHUP, SIGQUIT, SIGINT, SIGTSTP};
std::array<volatile std::sig_atomic_t, NSIG> signal_arrived{};

void note_signal(int number) { signal_arrived[number] = 1; }

/// Mouse reports are read here, because ncurses asks for no drags and drops reports that arrive in a burst.
constexpr const char* mouse_on = "\x1b[?1002h\x1b[?1006h";
constexpr const char* mouse_off = "\x1b[?1006l\x1b[?1002l";
constexpr const char* mouse_report_start = "\x1b[<";
constexpr int mouse_report_key = KEY_MAX + 1000;
constexpr int sequence_patience_ms = 50;

/// Reads the rest of a report: `button;column;row`, then `M`, or `m` for a release.
Event read_mouse_report() {
    wtimeout(stdscr, 10 * sequence_patience_ms);
    std::string report;
    int last = 0;
    while ((last = wgetch(stdscr)) >= '0' && last <= ';') report += static_cast<char>(last);
    const std::vector<std::string_view> fields = split(report, ';');
    if (fields.size() != 3 || (last != 'M' && last != 'm')) return {};
    const auto field = [&](int index) { return static_cast<int>(parse_whole(fields[index]).value_or(0) % 100'000); };
    const Square at{field(2) - 1, field(1) - 1};
    if (last == 'm') return {Input::release, 0, at};
    constexpr int shift_alt_and_control = 4 | 8 | 16;
    constexpr std::array<std::pair<int, Input>, 6> buttons{{{0, Input::press},
                                                            {2, Input::right_press},
                                                            {32, Input::drag},
                                                            {34, Input::drag},
                                                            {64, Input::wheel_up},
                                                            {65, Input::wheel_down}}};
    for (const auto& [button, input] : buttons) {
        if (button == (field(0) & ~shift_alt_and_control)) return {input, 0, at};
    }
    return {};
}

Event event_of_key(int key) {
    constexpr std::array<std::pair<int, Input>, 15> named{{{KEY_UP, Input::up},
                                                           {KEY_DOWN, Input::down},
                                                           {KEY_LEFT, Input::left},
                                                           {KEY_RIGHT, Input::right},
                                                           {KEY_PPAGE, Input::page_up},
                                                           {KEY_NPAGE, Input::page_down},
                                                           {KEY_HOME, Input::page_left},
                                                           {KEY_END, Input::page_right},
                                                           {KEY_ENTER, Input::enter},
                                                           {'\n', Input::enter},
                                                           {'\x1b', Input::escape},
                                                           {KEY_BACKSPACE, Input::backspace},
                                                           {KEY_DC, Input::backspace},
                                                           {'\b', Input::backspace},
                                                           {'\x7f', Input::backspace}}};
    for (const auto& [code, input] : named) {
        if (code == key) return {input};
    }
    if (key == mouse_report_key) return read_mouse_report();
    if (key == KEY_F(1)) return {Input::character, '?'};
    return key > 0 && key <= 0xFF ? Event{Input::character, static_cast<char>(key)} : Event{};
}

}  // namespace

/// Notes the watched signals instead of acting on them, while it lives. ncurses then installs no handler of its own.
class SignalWatch {
public:
    SignalWatch() {
        struct sigaction noting {};
        noting.sa_handler = note_signal;
        noting.sa_flags = SA_RESTART;
        for (const int number : watched_signals) {
            sigaction(number, nullptr, &before_[number]);
            if (before_[number].sa_handler != SIG_IGN) sigaction(number, &noting, nullptr);
        }
    }
    ~SignalWatch() {
        for (const int number : watched_signals) sigaction(number, &before_[number], nullptr);
    }
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;

private:
    std::array<struct sigaction, NSIG> before_{};
};

class Screen::Curses {
public:
    explicit Curses(ScreenOptions options) : options_(options) {
        // Like the rest of the program's output, the screen is UTF-8 whatever the locale says.
        if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
        // When the maze came down a pipe, the keys are read from the terminal behind standard output.
        screen_ = newterm(nullptr, stdout, isatty(STDIN_FILENO) != 0 ? stdin : stdout);
        if (screen_ == nullptr || tigetstr("cup") == nullptr) {
            if (screen_ != nullptr) close();
            throw Error("TERM names no terminal that can move its cursor", "try again with TERM=xterm-256color");
        }
        options_.colour = options.colour && has_colors() && start_color() == OK;
        if (options_.colour) use_default_colors();
        cbreak();
        noecho();
        curs_set(0);
        keypad(stdscr, true);
        set_escdelay(sequence_patience_ms);
        define_key(mouse_report_start, 0);
        define_key(mouse_report_start, mouse_report_key);
        free_control_s();
        send_to_mouse(mouse_on);
    }
    ~Curses() { close(); }

    ScreenFrame blank_frame() const { return {LINES, COLS, options_.colour}; }

    void show(const ScreenFrame& frame) const {
        werase(stdscr);
        for (const TextPatch& patch : frame.patches) {
            const ColourPair colours = colours_of(patch, COLORS);
            int pair = options_.colour ? alloc_pair(colours.text, colours.background) : 0;
            wattr_set(stdscr, patch.bold ? A_BOLD : A_NORMAL, 0, &pair);
            mvwaddstr(stdscr, patch.at.row, patch.at.col, patch.text.c_str());
        }
        wrefresh(stdscr);
    }

    Event next_event(std::chrono::milliseconds patience) const {
        for (const int number : watched_signals) {
            if (signal_arrived[number] == 0) continue;
            signal_arrived[number] = 0;
            if (number == SIGINT) return {Input::interrupt};
            obey(number);
        }
        if (isatty(STDOUT_FILENO) == 0) obey(SIGHUP);  // the terminal is gone, and no key will ever come
        wtimeout(stdscr, static_cast<int>(patience.count()));
        const int key = wgetch(stdscr);
        if (key == control('l')) clearok(curscr, true);
        return event_of_key(key);
    }

    /// Lets a signal do what it would have done, with the terminal handed back. Returns only after a stop.
    void obey(int number) const {
        send_to_mouse(mouse_off);
        endwin();
        std::signal(number, SIG_DFL);
        std::raise(number);
        std::signal(number, note_signal);
        wrefresh(stdscr);
        send_to_mouse(mouse_on);
    }

private:
    /// Otherwise Ctrl-S, which people press to save, would freeze the screen.
    static void free_control_s() {
        termios modes{};
        if (tcgetattr(STDOUT_FILENO, &modes) != 0) return;
        modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
        tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }

    void send_to_mouse(const char* sequence) const {
        if (!options_.mouse) return;
        std::fputs(sequence, stdout);
        std::fflush(stdout);
    }

    void close() const {
        send_to_mouse(mouse_off);
        endwin();
        delscreen(screen_);
    }

    SignalWatch signal_watch_;
    ScreenOptions options_;
    SCREEN* screen_ = nullptr;
};

}  // namespace astar::terminal

#else

namespace astar::terminal {

class Screen::Curses {
public:
    explicit Curses(ScreenOptions /*options*/) {
        throw Error("this build has no ncurses, which draws on the terminal", "install libncurses-dev and build again");
    }
    ScreenFrame blank_frame() const { return {}; }
    void show(const ScreenFrame& /*frame*/) const {}
    Event next_event(std::chrono::milliseconds /*patience*/) const { return {}; }
    void obey(int /*number*/) const {}
};

}  // namespace astar::terminal

#endif

namespace astar::terminal {

Screen::Screen(ScreenOptions options) : curses_(std::make_unique<Curses>(options)) {}
Screen::~Screen() = default;

ScreenFrame Screen::blank_frame() const { return curses_->blank_frame(); }
void Screen::show(const ScreenFrame& frame) { curses_->show(frame); }
Event Screen::next_event(std::chrono::milliseconds patience) { return curses_->next_event(patience); }

void Screen::interrupt() {
    curses_->obey(SIGINT);
    std::_Exit(128 + SIGINT);
}

}  // namespace astar::terminal
