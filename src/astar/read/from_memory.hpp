#pragma once

#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "astar/model/problem.hpp"

/// Maps that the caller already has in memory.
namespace astar {

namespace detail {
/// `precision` is how far a cost may be from the decimal that was meant, as a share of it.
Grid grid_from_doubles(int rows, int cols, std::vector<double> costs, std::optional<double> wall, double precision);
}  // namespace detail

/// `costs` is a span, a vector or an array of numbers: what entering each square costs, row by row. Infinity, NaN and
/// `wall` are walls. A float counts as the decimal that it prints as. Throws `Error` for a negative cost, or too few.
template <typename Costs>
Grid grid_from_costs(int rows, int cols, const Costs& costs, std::optional<double> wall = {}) {
    using Number = std::remove_cvref_t<decltype(*std::begin(costs))>;
    const double precision = std::is_same_v<Number, float> ? 0x1p-23 : 0x1p-51;
    return detail::grid_from_doubles(rows, cols, {std::begin(costs), std::end(costs)}, wall, precision);
}

struct NamedEdge {
    std::string from;
    std::string to;
    double weight = 1;
};

enum class Edges { directed, undirected };

/// Neighbours are tried in the order of `edges`. A vertex without an estimate has 0. Throws `Error` for a number that
/// is negative or not finite, and for an estimate that names no vertex.
Graph graph_from_edges(Edges kind, const std::vector<NamedEdge>& edges,
                       const std::vector<std::pair<std::string, double>>& estimates = {});

/// Throws `Error` for an end that is not on the map.
Problem problem_on(Grid grid, Square start, Square goal, const Rules& rules = {});
Problem problem_on(Graph graph, std::string_view start, std::string_view goal, const Rules& rules = {});

}  // namespace astar
