#pragma once

#include <optional>

#include "astar/read/format.hpp"

/// The text round a Mermaid flowchart, and the text on its links.
namespace astar::graph {

Verdict recognise_mermaid(const Source& source);
/// What follows the header of the file's flowchart. Throws if there are two.
std::string_view only_chart(const Source& source);
/// The length of `graph TD` or its like at the start of `line`; 0 if it is not there.
std::size_t chart_header_length(std::string_view line);

/// The number, with its unit, in `4`, `**4**`, `4<br>km`, `cost: 4` or `bus 4 min`. An empty view if the label has no
/// number, and nothing if it has one that may not be a weight.
std::optional<std::string_view> amount_in_label(std::string_view label);

}  // namespace astar::graph
