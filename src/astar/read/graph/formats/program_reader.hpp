#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/literal_edges.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {

/// A variable of a program, or a member of a JSON object.
struct Variable {
    std::string name;
    Literal value;
    GraphLiteral kind = GraphLiteral::none;

    bool is_called(std::string_view words) const { return has_word_among(name, words); }
};

/// The names in the variable called `nodes` or `vertices`, in its order.
std::vector<Field> listed_vertices(std::span<const Variable> variables);

/// Takes the ends, the vertices and the estimates that a program gives beside the edges in `builder`. Throws for code
/// that changes the variable called `graph`, and for weights that stand apart from it.
void take_rest_of_program(std::span<const Variable> variables, const std::optional<std::string>& graph,
                          Builder& builder);

void refuse_changes_to(std::string_view graph, const Source& source);
[[noreturn]] void refuse_second_graph(std::string_view where, const Source& source);

}  // namespace astar::graph
