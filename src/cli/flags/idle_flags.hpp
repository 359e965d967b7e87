#pragma once

#include "astar/model/problem.hpp"
#include "cli/command.hpp"

/// A flag is used or refused, never dropped. One that only the chosen algorithm has no use for is accepted.
namespace astar::cli {

/// Throws for a flag that the rest of the command line leaves without effect.
void refuse_idle_flags(const Command& command, const Arguments& arguments);

/// Throws for a flag that has no effect on this map, or under its rules of movement.
void refuse_idle_flags(const Problem& problem, const Arguments& arguments);

}  // namespace astar::cli
