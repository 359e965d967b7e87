#pragma once

#include <algorithm>

#include "astar/fast/batch/frontier.hpp"

/// Passes over a whole network.
namespace astar::batch {

/// For each node, the first node of its island: of all that it is joined to, whichever way the arcs run.
std::vector<NodeIndex> find_islands(const Network auto& network) {
    std::vector<NodeIndex> islands(network.size(), no_vertex);
    std::vector<NodeIndex> pending;
    for (NodeIndex first = 0; first < network.size(); ++first) {
        const auto claim = [&](const NodeLink& link) {
            if (islands[link.node] != no_vertex) return;
            islands[link.node] = first;
            pending.push_back(link.node);
        };
        claim({0, first});
        while (!pending.empty()) {
            const NodeIndex node = pending.back();
            pending.pop_back();
            network.arcs_from(node, claim);
            if (!network.is_symmetric()) network.arcs_into(node, claim);
        }
    }
    return islands;
}

enum class Flow { outwards, inwards };

/// The length of the cheapest route from `centre` to each node, or from each node to it; `endless` if there is none.
/// Lengths stop at `too_long`, which keeps the triangle inequality.
template <Flow flow>
[[gnu::flatten]] std::vector<Length> lengths_around(const Network auto& network, NodeIndex centre,
                                                    const Control& control) {
    std::vector<Length> lengths(network.size(), endless);
    Frontier frontier;
    lengths[centre] = 0;
    frontier.push(0, centre);
    for (std::uint64_t taken = 1; !frontier.is_empty(); ++taken) {
        if (taken % expansions_a_report == 0) control.report(expansions_a_report);
        const Frontier::KeyedNode entry = frontier.pop();
        if (entry.key != lengths[entry.node]) continue;
        const auto relax = [&](const NodeLink& arc) {
            const Length length = std::min(entry.key + arc.length, too_long);
            if (length >= lengths[arc.node]) return;
            network.prefetch(arc.node);
            lengths[arc.node] = length;
            frontier.push(length, arc.node);
        };
        flow == Flow::outwards ? network.arcs_from(entry.node, relax) : network.arcs_into(entry.node, relax);
    }
    return lengths;
}

}  // namespace astar::batch
