#pragma once

#include <optional>
#include <span>

#include "astar/model/ticks.hpp"
#include "astar/search/open_list.hpp"
#include "astar/search/paged_array.hpp"

namespace astar {

/// How far a search that keeps only its route may go.
struct Bounds {
    /// A node so many moves from the start gets no successors.
    std::uint64_t depth = UINT64_MAX;
    /// A successor with a greater g + h is not opened.
    Ticks f = most_ticks;
};

/// The textbook's search, one expansion at a time. Every algorithm on every kind of map is this loop.
class Search {
public:
    /// One way of reaching a state.
    struct Node {
        Ticks g = 0;
        State state = 0;
        NodeId parent = no_node;
    };

    struct Step {
        NodeId expanded = 0;
        bool is_goal = false;
    };

    /// `space` must outlive the search.
    Search(const Space& space, const Rules& rules, Bounds bounds = {});

    /// The node that `step` would expand, or `no_node` if the open list is empty.
    NodeId next();
    /// Expands the next node, unless the open list is empty. A goal's successors are not opened.
    std::optional<Step> step();
    /// The latest node that passed the goal test, or `no_node`.
    NodeId goal() const { return goal_; }

    /// A search that keeps only its route uses the numbers of the nodes that it has left again.
    Node node(NodeId id) const { return {costs_[id], links_[id].state, links_[id].parent}; }
    NodeId node_count() const { return node_count_; }
    /// The best node that reaches a state, or `no_node`. Needs a closed list.
    NodeId node_of(State state) const;
    /// The states from where the search began to this node.
    std::vector<State> states_to(NodeId last) const;
    std::uint64_t expanded() const { return expanded_; }
    std::uint64_t open_count() const { return open_count_; }

    /// What the latest step generated, and the entries that it, or the beginning, put on the open list.
    std::span<const Move> generated() const { return moves_; }
    std::span<const OpenEntry> opened() const { return opened_; }
    /// Whether h was worked out for those entries.
    bool is_informed() const { return is_informed_; }
    /// Whether a move of the latest step, if it was not opened, was left out as a repeat rather than for `Bounds::f`.
    bool is_repeat(const Move& move) const { return !keeps_only_route_ || reached_.peek(move.to).is_closed; }

    /// The least bounds that would let the search go further: `Bounds{}` wherever nothing has been cut off.
    const Bounds& next_bounds() const { return next_bounds_; }
    /// Begins again, once a search that keeps only its route has run out.
    void restart(Bounds bounds);

    /// Empties the open list, in order. Each node must then be either put back, or forgotten as if it was never opened.
    std::vector<NodeId> take_all_open();
    void put_back(NodeId id);
    void forget(NodeId id) { reached_[node(id).state] = {}; }

private:
    /// When a state that has been reached before is opened again.
    enum class Again { never, if_open, if_open_and_cheaper, if_cheaper, if_off_route, always };

    struct Link {
        State state = 0;
        NodeId parent = no_node;
    };

    /// What is known of a state: its best node (in a tree search, its first), and whether it has been expanded. In a
    /// search that keeps only its route, `is_closed` is whether it lies on that.
    struct Reached {
        static constexpr NodeId unseen = INT32_MAX;

        NodeId node : 31 = unseen;
        NodeId is_closed : 1 = false;
    };

    struct RouteStop {
        NodeId node = 0;
        /// `node_count()` once its successors were open.
        NodeId nodes_after = 0;
    };

    static Again again_under(const Rules& rules);

    void open_starts();
    [[gnu::noinline]] void back_up_to(NodeId parent);
    void open_successors(NodeId parent);
    bool is_worth_opening(State state, Ticks g, NodeId parent);
    [[gnu::noinline]] bool is_within_bounds(State state, Ticks g);
    [[gnu::noinline]] bool is_on_route(State state, NodeId first_at_state, NodeId last) const;
    NodeId open(State state, Ticks g, NodeId parent);
    [[gnu::always_inline]] void prefetch(Listed entry) const;

    const Space& space_;
    Again again_;
    bool has_closed_list_;
    bool keeps_only_route_;
    bool is_informed_;
    bool tests_generated_;
    Bounds bounds_;
    Bounds next_bounds_;

    std::unique_ptr<OpenList> open_list_;
    /// The nodes, in two parts.
    PagedArray<Link> links_;
    TickArray costs_;
    PagedArray<Reached> reached_;
    std::vector<RouteStop> route_;
    NodeId node_count_ = 0;
    NodeId next_ = no_node;
    /// `Space::stride`.
    State stride_;
    NodeId goal_ = no_node;
    std::uint64_t expanded_ = 0;
    std::uint64_t open_count_ = 0;
    std::vector<Move> moves_;
    std::vector<OpenEntry> opened_;
};

}  // namespace astar
