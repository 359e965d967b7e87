#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "astar/model/control.hpp"
#include "astar/model/cost.hpp"
#include "astar/model/vertex.hpp"

namespace astar::batch {

/// A cost as a whole number of the network's own ticks.
using Length = std::int64_t;
/// Networks number their nodes from zero. A node need not be a place of the map with the same number.
using NodeIndex = std::uint32_t;

/// Lengths are exact below this, and no arc or estimate may reach it. A longer route is left to `solve`.
constexpr Length too_long = Length{1} << 58;
constexpr Length endless = Length{1} << 61;

constexpr std::uint64_t expansions_a_report = 4096;

/// A set of directions of travel, a bit for each.
using Headings = std::uint16_t;
constexpr Headings any_heading = UINT16_MAX;

/// A way to a node.
struct NodeLink {
    Length length = 0;
    NodeIndex node = 0;
    Headings heading = any_heading;
    /// No cheapest route that takes this link leaves its node on another heading than these.
    Headings onward = any_heading;
};

/// A map as a search sees it. A route enters by a link of its start, follows arcs, and leaves by a link of its goal.
template <typename Candidate>
concept Network = requires(const Candidate& network, NodeIndex node, Vertex place, std::vector<NodeLink>& links,
                           void (*visit)(const NodeLink&), std::span<const NodeIndex> nodes) {
    { network.size() } -> std::same_as<NodeIndex>;
    // Whether every arc has a twin of the same length that runs the other way.
    { network.is_symmetric() } -> std::same_as<bool>;
    network.arcs_from(node, visit);
    network.arcs_into(node, visit);
    // A hint that the node's arcs may soon be wanted.
    network.prefetch(node);
    network.add_links(place, links);
    // The length of a cheapest route between two places, if one is known that needs no node.
    { network.shortcut(place, place) } -> std::same_as<std::optional<Length>>;
    // A consistent lower bound on the length from a node to a place. It is exact for the place's own links.
    { network.estimator(place)(node) } -> std::same_as<Length>;
    { network.cost(Length{}) } -> std::same_as<Cost>;
    // Every place of the route from a start, by way of some nodes, to a goal.
    { network.route(place, nodes, place) } -> std::same_as<std::vector<Vertex>>;
};

}  // namespace astar::batch
