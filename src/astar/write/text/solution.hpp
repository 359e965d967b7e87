#pragma once

#include <span>

#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// A cost, or `none`.
std::string spell_cost(const std::optional<Cost>& cost);

/// Each place with a blank before it, or ` none`. Names with blanks are quoted if the list could be read two ways.
void write_places(Sink& out, const Problem& problem, std::span<const Vertex> route);
/// The same as moves on a grid: ` R R U`.
void write_directions(Sink& out, const Grid& grid, std::span<const Vertex> route);
void write_json_directions(Sink& out, const Grid& grid, std::span<const Vertex> route);

/// The cost and the counts: three lines, or two if there was no rival. `plain` stands in for Dijkstra's tally.
void write_result_lines(Sink& out, Algorithm algorithm, const Solution& solution,
                        const std::optional<Tally>& plain = {});

/// The members of the JSON object, without its braces.
void write_solution_members(Sink& out, const Problem& problem, const Solution& solution,
                            const std::optional<Tally>& plain = {});

}  // namespace astar
