#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astar/model/graph.hpp"
#include "astar/model/grid.hpp"

/// Routes written as lists, with any brackets, quotes, commas and arrows between the items.
namespace astar {

template <typename Item>
struct RouteList {
    std::vector<Item> items;
    /// The first part of the text that is no item; empty if there is none.
    std::string_view stray{};

    bool is_whole() const { return !items.empty() && stray.empty(); }
};

/// Pairs of whole numbers.
RouteList<Square> list_squares(std::string_view text);

/// The squares from `start` on that directions lead to: `R R U`, `RRU`, `>>^`, `right, up` or `North East`.
RouteList<Square> follow_directions(std::string_view text, Square start, bool diagonals);

/// The graph tells where a name with blanks or punctuation ends. A word that it lacks is listed too.
std::vector<std::string> list_names(std::string_view text, const Graph& graph);

}  // namespace astar
