#pragma once

#include <cstdint>
#include <vector>

#include "astar/model/outcome.hpp"
#include "astar/model/rules.hpp"

namespace astar {

/// Entries of the open list are numbered in the order in which they were inserted.
using NodeId = std::uint32_t;

constexpr NodeId no_node = UINT32_MAX;

/// Every step of one search. The trace, the animation, the pictures and the page all replay this.
struct Recording {
    struct Node {
        Ticks g = 0;
        Ticks h = 0;
        Vertex place = 0;
        NodeId parent = no_node;
        /// The earlier entry that this one took off the open list, if any.
        NodeId replaces = no_node;
        /// Of the entries that are open at any time, the one of least rank is expanded next.
        std::uint32_t rank = 0;
    };

    struct Step {
        NodeId expanded = 0;
        /// The step opened the nodes from the previous step's `nodes_after` up to this one.
        NodeId nodes_after = 0;
    };

    Algorithm algorithm = Algorithm::astar;
    Ticks ticks_per_unit = 1;
    /// Nodes below this are open before the first step.
    NodeId first_nodes = 0;
    std::vector<Node> nodes;
    std::vector<Step> steps;
    Outcome outcome;

    Cost g(NodeId node) const { return Cost(nodes[node].g, ticks_per_unit); }
    Cost h(NodeId node) const { return Cost(nodes[node].h, ticks_per_unit); }
    /// What orders the open list: h alone for greedy, otherwise g + h.
    Cost f(NodeId node) const {
        return Cost(nodes[node].h + (algorithm == Algorithm::greedy ? 0 : nodes[node].g), ticks_per_unit);
    }
    /// How many nodes exist once `steps_taken` steps are done.
    NodeId nodes_after(std::size_t steps_taken) const {
        return steps_taken == 0 ? first_nodes : steps[steps_taken - 1].nodes_after;
    }
};

}  // namespace astar
