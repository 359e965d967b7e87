#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/error.hpp"
#include "astar/write/sink.hpp"

namespace astar::cli {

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

    /// `path` as the system needs it, with `folder` applied.
    std::string resolve(const std::string& path) const;
    /// One line on standard error, with control characters made harmless.
    void note(std::string_view line);
    /// The cause, the line with a caret, and the fix, on standard error.
    void report(const Error& error);
};

}  // namespace astar::cli
