#pragma once

#include <optional>
#include <vector>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"

namespace astar::graph {

struct WrittenPosition {
    Field name;
    std::string_view x;
    std::string_view y;
};

/// What a file says besides its edges.
struct Statements {
    std::optional<Field> start;
    std::vector<Field> goals;
    std::vector<Field> lone_vertices;
    std::vector<NameAndNumber> estimates;
    std::vector<WrittenPosition> positions;
    /// What a diagram shows for a vertex, so that an error can point from one to the other.
    std::vector<std::pair<Field, std::string_view>> labels;

    /// Takes `start: S`, `goal: G`, `vertex: V`, `h(S) = 10` or `at(S) = 3, 4`. False if `line` is none of these.
    bool take(std::string_view line, const Source& source);
};

/// Whether `Statements::take` would take `line`.
bool is_statement(std::string_view line);

/// The problem of `graph` with the ends, estimates and positions that the file and the options give.
Problem pose_problem(Graph graph, const Statements& statements, const Amounts& weights, const Source& source,
                     std::vector<std::string>& notes);

}  // namespace astar::graph
