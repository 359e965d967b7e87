#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/error.hpp"
#include "astar/write/sink.hpp"

namespace astar::cli {

class Progress;

enum class Status { success = 0, failure = 1, error = 2 };

/// All that a command knows of the world, so that `astar check` can run commands without a process or a shell.
struct Console {
    Sink& out;
    Sink& err;
    bool in_is_terminal = false;
    bool out_is_terminal = false;
    bool err_is_terminal = false;

    /// Set for a command of a transcript: it may write no file, and never reads the real standard input.
    bool confined = false;
    /// Relative paths start here; empty for the working directory.
    std::string folder{};
    /// The file that stands in for standard input in a confined command.
    std::optional<std::string> input_file{};
    /// Every file loaded so far, so that none is overwritten by accident.
    std::vector<std::string> loaded_paths{};
    bool has_missed_a_file = false;
    /// Cleared by a command that stays open while its files are edited.
    bool may_map_files = true;
    /// Null unless standard error is a terminal.
    Progress* progress = nullptr;

    /// Says what the command does from now on, such as `searching`, in case it takes seconds. A job of several `parts`
    /// calls `finish_part` after each, from any thread. The result is for the library, to count what it expands.
    Control begin(std::string_view activity, std::uint64_t parts = 0) const;
    void finish_part() const;
    /// Until the next `begin`, the command waits for someone else, and no progress is shown.
    void begin_waiting() const { begin({}); }

    /// `path` as the system needs it, with `folder` applied.
    std::string resolve(const std::string& path) const;
    /// One line on standard error, with control characters made harmless.
    void note(std::string_view line);
    /// The cause, the line with a caret, and the fix, on standard error.
    void report(const Error& error);
};

}  // namespace astar::cli
