#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace astar::graph {

/// What joins the two ends of an edge in the native format.
struct EdgeArrow {
    std::string_view text;
    bool forwards = true;
    bool backwards = true;
};

/// The first arrow in `line` outside quotes and brackets, its text a view of the line.
std::optional<EdgeArrow> find_arrow(std::string_view line);
/// The dash of `A - B` or `A-B 4`, which is an edge in a file without arrows.
std::optional<EdgeArrow> find_lone_dash(std::string_view line);
/// What stands before, between and after the arrows of `line`, or round its lone dash; trimmed.
std::vector<std::string_view> terms_between_arrows(std::string_view line);

/// What a printed list has in place of a neighbour: `NULL`, `none`, `-`.
bool is_list_end(std::string_view term);

/// Whether a label and a colon stand before the first arrow, as in `Path: S -> G` or `0: -> 1 -> 2`.
bool has_label_before_arrow(std::string_view line);

/// Whether `line` has an arrow between two names, and not the dashes of a maze.
bool is_arrow_edge(std::string_view line);

}  // namespace astar::graph
