#pragma once

#include <optional>
#include <span>
#include <string>

#include "astar/model/cost.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

/// Pieces of JSON. Results are written by hand, which keeps the spelling of a cost and streams a long route.
namespace astar {

/// In quotes. `<`, `>` and `&` are escaped too, so that it is safe inside a page's script.
std::string json_string(std::string_view text);
/// A number, or `null`.
std::string json_cost(const std::optional<Cost>& cost);
/// `[row,col]`, or the vertex's name.
std::string json_place(const Problem& problem, Vertex place);
void write_json_route(Sink& out, const Problem& problem, std::span<const Vertex> route);

}  // namespace astar
