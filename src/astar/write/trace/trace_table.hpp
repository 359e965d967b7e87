#pragma once

#include <functional>
#include <string>
#include <vector>

#include "astar/write/trace/search_lists.hpp"
#include "astar/write/trace/trace.hpp"

namespace astar {

/// The table of a solution sheet, as plain text. It has only the columns that have a say in the algorithm.
class TraceTable {
public:
    /// A route or a list can be of any length.
    enum class Holds { number, word, route, list };

    struct Column {
        std::string heading;
        Holds holds = Holds::word;
        std::function<std::string(const SearchLists&)> cell;
    };

    using Row = std::vector<std::string>;

    /// `arrow` goes between the vertices of a route. On a grid a route is its moves.
    TraceTable(const Trace& trace, std::string_view arrow);

    const std::vector<Column>& columns() const { return columns_; }
    Row headings() const;
    /// Of each column's widest cell or heading, in terminal columns.
    std::vector<std::size_t> widths() const;
    /// The rows are made afresh each time, as together they grow with the square of the steps.
    void for_each_row(const std::function<void(const Row& cells, bool begins_round)>& visit) const;

private:
    Trace trace_;
    std::vector<Column> columns_;
};

}  // namespace astar
