#pragma once

#include "cli/command.hpp"

namespace astar::cli {

/// The flags of all the command's groups, then `--help` and `--version`.
std::vector<const Flag*> flags_of(const Command& command);

/// The command's groups as a reader sees them: one for each title, in the order of their first mention.
std::vector<FlagGroup> sections_of(const Command& command);

/// `--depth N`.
std::string usage_of(const Flag& flag);

/// `astar --help`: the commands and a few examples, on one screen.
void write_overview(Sink& out);

/// `astar COMMAND --help`.
void write_help(Sink& out, const Command& command);

/// A few lines for someone who typed `astar` and nothing else.
void write_short_help(Sink& out);

}  // namespace astar::cli
