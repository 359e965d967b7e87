#pragma once

#include "astar/read/graph/fields.hpp"

namespace astar::graph {

/// Reads `h(S) = 10`. Empty if `line` does not begin with `h(`; the number is empty if it is missing.
std::optional<NameAndNumber> parse_estimate(std::string_view line);

/// `graph` with `estimates`, which are views of `source`. One for an unknown vertex adds a warning to `notes`.
Graph with_estimates(const Graph& graph, std::span<const NameAndNumber> estimates, const Source& source,
                     std::vector<std::string>& notes);

/// The same, from the list of names and values that `--estimates` gave.
Graph with_listed_estimates(const Graph& graph, const ReadOptions& options, std::vector<std::string>& notes);

}  // namespace astar::graph
