#pragma once

#include <cstdint>
#include <vector>

#include "astar/model/outcome.hpp"
#include "astar/model/rules.hpp"

namespace astar {

/// Entries of the open list are numbered in the order in which they were inserted.
using NodeId = std::uint32_t;

constexpr NodeId no_node = UINT32_MAX;

/// Only a bidirectional search has a side that runs back from the goals.
enum class Side : std::uint8_t { forward, backward };

/// What tells the states of one place apart.
struct Circumstance {
    /// With `Rules::turn_cost`, the way in which the square was entered; empty at a start that may face any way.
    std::optional<Direction> heading;
    /// With `Rules::visit_all`, a bit for each of `Problem::goals` that is still to be visited.
    std::uint32_t goals_left = 0;

    bool operator==(const Circumstance&) const = default;
};

/// The places that a search expanded, in order.
struct ExpansionOrder {
    struct Round {
        Cost limit;
        std::size_t first_step = 0;
    };

    std::vector<Vertex> places;
    /// Empty unless the algorithm has rounds.
    std::vector<Round> rounds;
};

/// Every step of one search. The trace, the animation, the pictures and the page all replay this.
struct Recording {
    /// One way of reaching a state. In a search without a closed list, a state may have many at once.
    struct Entry {
        Ticks g = 0;
        /// Zero unless `shows_h`.
        Ticks h = 0;
        Vertex place = 0;
        /// `no_node` where a round or a side begins.
        NodeId parent = no_node;
        /// The earlier entry that this one took off the open list, if any.
        NodeId replaces = no_node;
        /// Of the entries that are open at any time, the one of least rank is expanded next.
        std::uint32_t rank = 0;
        Circumstance circumstance{};
        Side side = Side::forward;
    };

    struct Step {
        NodeId expanded = 0;
        /// The step opened the nodes from the previous step's `nodes_after` up to this one. The last step of a round
        /// also opens the first nodes of the next.
        NodeId nodes_after = 0;
        /// It then took the nodes of `pruned` off the open list, from the previous step's `pruned_after` up to this.
        std::uint32_t pruned_after = 0;
    };

    /// A search that starts again with a higher limit forgets all that came before.
    struct Round {
        /// On the depth, or on f.
        Cost limit;
        std::size_t first_step = 0;
        NodeId first_node = 0;
    };

    /// A successor that was generated but not opened.
    struct Refusal {
        enum class Reason : std::uint8_t { repeat, over_limit };

        Ticks g = 0;
        Ticks h = 0;
        Vertex place = 0;
        NodeId parent = 0;
        /// How many nodes had been opened by then, which places it among its siblings.
        NodeId nodes_before = 0;
        Reason reason = Reason::repeat;
    };

    Algorithm algorithm = Algorithm::astar;
    Unit unit;
    /// Nodes below this are open before the first step.
    NodeId first_nodes = 0;
    /// Whether h had a say, in the algorithm or in the order of neighbours.
    bool shows_h = false;
    bool has_closed_list = true;
    std::vector<Entry> nodes;
    std::vector<Step> steps;
    /// The entries that beam search and hill climbing let go.
    std::vector<NodeId> pruned;
    /// Empty unless the algorithm has rounds.
    std::vector<Round> rounds;
    /// In order. Kept only if they were asked for.
    std::vector<Refusal> refusals;
    Outcome outcome;

    Cost g(NodeId node) const { return {nodes[node].g, unit}; }
    Cost h(NodeId node) const { return {nodes[node].h, unit}; }
    /// h alone for an algorithm that goes by h alone, otherwise g + h.
    Cost f(NodeId node) const {
        const AlgorithmFacts& facts = facts_of(algorithm);
        return {nodes[node].h + (facts.uses_h && !facts.uses_g ? 0 : nodes[node].g), unit};
    }
    /// How many nodes exist, and how many have been pruned, once `steps_taken` steps are done.
    NodeId nodes_after(std::size_t steps_taken) const {
        return steps_taken == 0 ? first_nodes : steps[steps_taken - 1].nodes_after;
    }
    std::uint32_t pruned_after(std::size_t steps_taken) const {
        return steps_taken == 0 ? 0 : steps[steps_taken - 1].pruned_after;
    }
};

}  // namespace astar
