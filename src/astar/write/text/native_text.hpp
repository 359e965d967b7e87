#pragma once

#include <string>
#include <vector>

#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// What the native format can't hold of this problem's map and ends, a clause for each thing. Empty if a search of
/// the native text would go exactly as this one does.
std::vector<std::string> native_losses(const Problem& problem);

/// Writes the nearest thing that the native format has. Thin walls become squares, and costs are rounded to 1 to 9.
void write_native(Sink& out, const Problem& problem);

/// The same lines as a JSON object with a list of strings.
void write_native_json(Sink& out, const Problem& problem);

}  // namespace astar
