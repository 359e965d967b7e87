#pragma once

#include "astar/read/format.hpp"
#include "astar/read/graph/formats/program_reader.hpp"

/// Graphs in a Python program or a JSON file: a dictionary of neighbours, a list of edges, or the lines of the native
/// format as `convert` writes them.
namespace astar::graph {

bool holds_graph_literal(const Source& source);
Reading read_graph_literal(const Source& source);

/// The lists and dictionaries of a program, whether or not one is a graph.
std::vector<Variable> variables_of(const Source& source);

}  // namespace astar::graph
