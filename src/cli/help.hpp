#pragma once

#include "cli/command.hpp"

namespace astar::cli {

/// The flags of all the command's groups, then `--help` and `--version`.
std::vector<const Flag*> flags_of(const Command& command);

/// `--help`. That of the default command also lists the other commands.
void write_help(Sink& out, const Command& command);

/// A few lines for someone who typed `astar` and nothing else.
void write_short_help(Sink& out);

}  // namespace astar::cli
