#pragma once

#include <string>
#include <vector>

#include "astar/read/read.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {

/// `S>A:4 A-G:1 h(S)=3`
inline std::string summary_of(const Graph& graph) {
    std::vector<std::string> parts;
    for (const Edge& edge : graph.edges()) {
        parts.push_back(formatted("{}{}{}:{}", graph.name(edge.from), edge.both_ways ? '-' : '>', graph.name(edge.to),
                                  edge.weight.spell()));
    }
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        if (graph.estimate(vertex) == Decimal{}) continue;
        parts.push_back(formatted("h({})={}", graph.name(vertex), graph.estimate(vertex).spell()));
    }
    return joined(parts, " ");
}

/// The summary, or the error with its line and column.
inline std::string read_graph(const std::string& text, ReadOptions options = {}) {
    options.ends_needed = EndsNeeded::none;
    try {
        const Problem problem = read_problem(text, options).problem;
        return problem.graph() ? summary_of(*problem.graph()) : "a grid";
    } catch (const Error& error) {
        const Spot spot = error.spot().value_or(Spot{"", 0, 0});
        return formatted("{}:{}: {}; {}", spot.line, spot.column, error.what(), error.fix());
    }
}

inline std::string notes_on(const std::string& text, ReadOptions options = {}) {
    options.ends_needed = EndsNeeded::none;
    return joined(read_problem(text, options).notes, "\n");
}

}  // namespace astar
