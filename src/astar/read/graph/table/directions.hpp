#pragma once

#include <optional>

#include "astar/read/graph/table/edge_sample.hpp"

namespace astar::graph {

enum class EdgeWay { there, back, both };

/// A column that says which ways each edge leads: `oneway` or `two-way` with yes or no, or Gephi's `Type`.
class DirectionColumn {
public:
    static std::optional<DirectionColumn> find(const EdgeSample& sample);

    std::size_t column() const { return column_; }
    /// Asks about a cell that says none of them, unless a flag does.
    EdgeWay way_of(const TableRow& row, const Source& source) const;

private:
    /// What its heading asks.
    enum class Question { none, is_one_way, is_two_way };

    DirectionColumn(std::size_t column, Question question) : column_(column), question_(question) {}
    std::optional<EdgeWay> way_in(const TableRow& row) const;

    std::size_t column_;
    Question question_;
};

}  // namespace astar::graph
