#pragma once

#include <optional>
#include <vector>

#include "astar/read/syntax/literal.hpp"

/// What kind of graph a list or a dictionary is, if any.
namespace astar::graph {

using Literals = std::vector<Literal>;

enum class GraphLiteral {
    none,
    /// `{'A': {'B': 4}, 'B': [('C', 1)], 'C': ['A']}`
    neighbours,
    /// `[('A', 'B', 4)]`, `{('A', 'B'): 4}`, `[{"source": "A", "target": "B"}]` or `{"from": ["A"], "to": ["B"]}`
    edges,
    /// `[[1, 2], [3], [3], []]` or `[[(1, 4)], []]`: the neighbours of 0, 1, 2 and so on
    numbered_neighbours
};

/// What the first items of `list` show it to be. `is_meant` says that its name or a flag speaks of a graph.
GraphLiteral graph_literal_kind(const Literal& list, bool is_meant);

/// Whether `list` has a list of neighbours for each number. If all are pairs they are rather edges, unless `is_named`.
bool lists_numbered_neighbours(const Literal& list, bool is_named);

std::optional<Literal> member_called(const Literals& members, std::string_view key);
bool is_number_literal(const Literal& item);
bool is_dictionary(const Literals& items);
/// A member such as `"neighbors": […]`.
bool is_list_of_ways(const Literal& member);
/// The S of `{"name": "S", "neighbors": […]}`.
std::optional<Literal> name_of_record(const Literal& item);
/// Whether the entries are pandas' columns, as in `{'from': ['S', 'A'], 'to': ['A', 'G']}`.
bool are_columns(const Literals& entries);
/// Whether the entries are pandas' numbered rows, as in `{0: {'from': 'S', 'to': 'A'}}`.
bool are_numbered_rows(const Literals& entries);
/// The headings and the rows of `{"columns": ["from", "to"], "data": [["S", "A"]]}`, or of a list whose first row is
/// its heading.
std::optional<std::pair<Literals, Literals>> as_split_table(const Literals& entries);
/// Whether `item` is an edge such as `{"source": "A", "target": "B"}`.
bool is_edge_record(const Literal& item);
/// Whether each vertex has a number for every vertex, and 0 for itself, as when pandas saves a matrix.
bool is_full_matrix(const Literals& entries);

}  // namespace astar::graph
