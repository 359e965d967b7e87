#pragma once

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// The line `expansions:`, under the line `limits:` if the search had rounds.
void write_expansions(Sink& out, const Problem& problem, const ExpansionOrder& order);

/// The same as members of a JSON object, each with a comma before it.
void write_expansion_members(Sink& out, const Problem& problem, const ExpansionOrder& order);

}  // namespace astar
