#pragma once

#include <optional>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/table/directions.hpp"
#include "astar/read/graph/table/edge_sample.hpp"

namespace astar::graph {

/// Which columns of a table make its edges.
class EdgeColumns {
public:
    /// Asks where the sample and the options leave a doubt. Among attributes, a missing `weight` is 1, as in networkx.
    EdgeColumns(const EdgeSample& sample, const Source& source, bool are_attributes = false);

    std::size_t from() const { return ends_.first; }
    std::size_t to() const { return ends_.second; }
    std::optional<std::size_t> weight() const { return weight_; }
    /// The columns that are used and those that are not, to follow the announcement.
    const std::string& summary() const { return summary_; }

    bool is_edge(const TableRow& row) const;
    /// Throws unless the row is an edge.
    void add(const TableRow& row, Builder& builder) const;
    [[noreturn]] void refuse(const TableRow& row) const;

private:
    ColumnPair choose_ends(const EdgeSample& sample) const;
    std::optional<std::size_t> choose_weight(const EdgeSample& sample) const;
    Vertex end_named(Field name, Builder& builder) const;
    void find_way_back(const EdgeSample& sample);
    std::size_t named_column(const EdgeSample& sample, std::string_view name, std::string_view flag) const;
    std::string summarised(const EdgeSample& sample) const;

    const Source& source_;
    std::size_t width_;
    bool has_headings_;
    ColumnPair ends_;
    std::optional<std::size_t> weight_;
    /// A cell of the second end may hold several names.
    bool lists_neighbours_ = false;
    bool may_lack_weight_ = false;
    /// The columns in which a negative number closes the way there, and the way back.
    std::optional<std::size_t> there_;
    std::optional<std::size_t> back_;
    std::optional<DirectionColumn> directions_;
    std::string summary_;
};

}  // namespace astar::graph
