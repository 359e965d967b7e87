#pragma once

#include <optional>
#include <span>

#include "astar/search/open_list.hpp"
#include "astar/search/paged_array.hpp"

namespace astar {

/// The textbook's best-first search, one expansion at a time. Every algorithm on every kind of map is this loop.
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
    Search(const Space& space, const Rules& rules);

    /// Expands the next node, unless the open list is empty. A goal's successors are not opened.
    std::optional<Step> step();

    Node node(NodeId id) const { return {costs_[id], links_[id].state, links_[id].parent}; }
    NodeId node_count() const { return node_count_; }
    /// The states from where the search began to this node.
    std::vector<State> states_to(NodeId last) const;
    std::uint64_t expanded() const { return expanded_; }
    std::uint64_t open_count() const { return open_count_; }
    /// The entries that the latest step, or the constructor, put on the open list.
    std::span<const OpenEntry> opened() const { return opened_; }

private:
    struct Link {
        State state = 0;
        NodeId parent = no_node;
    };

    /// What is known of a state: its best node (in a tree search, its first), and whether it has been expanded.
    struct Reached {
        static constexpr NodeId unseen = INT32_MAX;

        NodeId node : 31 = unseen;
        NodeId is_closed : 1 = false;
    };

    NodeId take_open();
    void open_successors(NodeId parent);
    bool is_worth_opening(State state, Ticks g, NodeId parent);
    bool is_on_route(State state, NodeId first_at_state, NodeId last) const;
    void open(State state, Ticks g, NodeId parent);
    [[gnu::always_inline]] void prefetch(Upcoming entry) const;

    const Space& space_;
    Rules rules_;
    std::unique_ptr<OpenList> open_list_;
    /// The nodes, in two parts.
    PagedArray<Link> links_;
    TickArray costs_;
    PagedArray<Reached> reached_;
    NodeId node_count_ = 0;
    std::uint64_t expanded_ = 0;
    std::uint64_t open_count_ = 0;
    std::vector<Move> moves_;
    std::vector<OpenEntry> opened_;
};

}  // namespace astar
