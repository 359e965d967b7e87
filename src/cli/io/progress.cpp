#include "cli/io/progress.hpp"

#include <sys/ioctl.h>
#include <termios.h>

#include <algorithm>
#include <utility>

#include "astar/text/format.hpp"
#include "cli/io/background.hpp"
#include "cli/io/descriptor.hpp"

namespace astar::cli {
namespace {

using namespace std::chrono_literals;

/// Not for a job in the background, nor while an animation or a pager has the screen.
bool may_use_terminal() {
    termios modes{};
    const pid_t in_front = tcgetpgrp(STDERR_FILENO);
    const bool is_behind = in_front > 0 && in_front != getpgrp();
    return !is_behind && tcgetattr(STDERR_FILENO, &modes) == 0 && (modes.c_lflag & ICANON) != 0;
}

/// A line that wrapped could not be erased.
std::size_t room_on_line() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1U : 79;
}

std::string in_thousands(std::uint64_t count) {
    return count < 1000 ? std::to_string(count) : formatted("{},{:03}", in_thousands(count / 1000), count % 1000);
}

}  // namespace

Progress::Progress() : ticker_(background_thread([this] { tick(); })) {}

Progress::~Progress() {
    {
        const std::lock_guard lock(mutex_);
        is_over_ = true;
        erase();
    }
    ended_.notify_one();
    if (ticker_.joinable()) ticker_.join();
}

void Progress::begin(std::string_view activity, std::uint64_t parts) {
    const std::lock_guard lock(mutex_);
    if (activity_.empty()) began_ = silent_since_ = Clock::now();
    if (activity.empty()) erase();
    activity_ = activity;
    parts_ = parts;
    finished_parts_ = 0;
    expanded_ = 0;
}

std::unique_lock<std::mutex> Progress::make_way_for(std::string_view bytes) {
    std::unique_lock lock(mutex_);
    erase();
    silent_since_ = Clock::now();
    is_mid_line_ = !bytes.ends_with('\n');
    return lock;
}

void Progress::make_way_for_pipe() {
    const std::lock_guard lock(mutex_);
    if (parts_ > 0) return;
    erase();
    silent_since_ = Clock::now();
}

void Progress::tick() {
    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, 200ms, [&] { return is_over_; })) {
        if (!may_use_terminal()) silent_since_ = Clock::now();
        if (activity_.empty() || is_mid_line_ || Clock::now() - silent_since_ < 1s) continue;
        is_shown_ = true;
        write_all(STDERR_FILENO, formatted("\r{}\x1b[K", line().substr(0, room_on_line())));
    }
}

std::string Progress::line() const {
    std::string text = activity_ + ": ";
    if (const std::uint64_t finished = finished_parts_; parts_ > 0) {
        text += formatted("{} done, {}%, ", in_thousands(finished), 100 * std::min(finished, parts_) / parts_);
    }
    if (const std::uint64_t expanded = expanded_) text += in_thousands(expanded) + " expanded, ";
    return text + formatted("{} s", (Clock::now() - began_) / 1s);
}

void Progress::erase() {
    if (std::exchange(is_shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace astar::cli
