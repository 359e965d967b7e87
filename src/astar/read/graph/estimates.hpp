#pragma once

#include <span>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"

namespace astar::graph {

/// Whether a column, a key or a variable of this name holds estimates.
bool names_estimates(std::string_view name);

/// The entries of a dictionary of names and numbers, or of a list of such pairs. Empty for any other literal.
std::vector<NameAndNumber> estimates_in(const Literal& dictionary);

/// `graph` with `estimates`, which are views of `source`. One for an unknown vertex adds a warning to `notes`.
Graph with_estimates(const Graph& graph, std::span<const NameAndNumber> estimates, const Amounts& weights,
                     const Source& source, std::vector<std::string>& notes);

/// The same, from the file that `--estimates` gave.
Graph with_listed_estimates(const Graph& graph, const Amounts& weights, const ReadOptions& options,
                            std::vector<std::string>& notes);

}  // namespace astar::graph
