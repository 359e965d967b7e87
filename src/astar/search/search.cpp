#include "astar/search/search.hpp"

#include <algorithm>
#include <new>

namespace astar {

Search::Search(const Space& space, const Rules& rules)
    : space_(space), rules_(rules), open_list_(make_open_list(rules)) {
    for (const State start : space.starts()) open(start, 0, no_node);
    open_list_->push(opened_);
}

std::optional<Search::Step> Search::step() {
    opened_.clear();
    prefetch(open_list_->upcoming());
    const NodeId current = take_open();
    if (current == no_node) return std::nullopt;

    const State state = node(current).state;
    reached_[state].is_closed = true;
    ++expanded_;
    --open_count_;
    if (space_.is_goal(state)) return Step{current, true};

    open_successors(current);
    return Step{current, false};
}

void Search::open_successors(NodeId parent) {
    space_.successors(node(parent).state, moves_);
    const Ticks parent_g = node(parent).g;
    for (const Move& move : moves_) {
        const Ticks g = parent_g + move.cost;
        if (is_worth_opening(move.to, g, parent)) open(move.to, g, parent);
    }
    open_list_->push(opened_);
}

/// A superseded entry stays in the open list, because removing it is slow, and is skipped here.
NodeId Search::take_open() {
    NodeId next = open_list_->pop();
    while (next != no_node && !rules_.tree && reached_[node(next).state].node != next) next = open_list_->pop();
    return next;
}

inline bool Search::is_worth_opening(State state, Ticks g, NodeId parent) {
    const Reached known = reached_[state];
    if (known.node == Reached::unseen) return true;
    if (rules_.tree) return !(rules_.avoid_loops && known.is_closed && is_on_route(state, known.node, parent));

    switch (rules_.algorithm) {
        case Algorithm::bfs:
            // Whenever states are marked, the first entry for a state is the one that leaves a queue first.
            return false;
        case Algorithm::dfs:
            return rules_.chosen_mark() == Mark::expanded && !known.is_closed && node(known.node).parent != parent;
        default:
            return (!known.is_closed || rules_.reopen) && g < node(known.node).g;
    }
}

bool Search::is_on_route(State state, NodeId first_at_state, NodeId last) const {
    for (NodeId id = last; id != no_node && id >= first_at_state; id = node(id).parent) {
        if (node(id).state == state) return true;
    }
    return false;
}

void Search::open(State state, Ticks g, NodeId parent) {
    if (node_count_ == Reached::unseen) throw std::bad_alloc();
    const NodeId id = node_count_++;
    Reached& known = reached_[state];
    const bool is_new = known.node == Reached::unseen;
    const bool supersedes = !is_new && !known.is_closed && !rules_.tree;
    const NodeId replaces = supersedes ? known.node : no_node;
    links_[id] = {state, parent};
    costs_.set(id, g);
    if (is_new || !rules_.tree) known = {id, false};
    if (!supersedes) ++open_count_;

    const bool is_informed = rules_.algorithm == Algorithm::astar || rules_.algorithm == Algorithm::greedy;
    opened_.push_back({g, is_informed ? space_.estimate(state) : 0, state, id, replaces});
}

inline void Search::prefetch(Upcoming entry) const {
    space_.prefetch(entry.state);
    reached_.prefetch(entry.state);
    links_.prefetch(entry.node);
    costs_.prefetch(entry.node);
}

std::vector<State> Search::states_to(NodeId last) const {
    std::vector<State> states;
    for (NodeId id = last; id != no_node; id = node(id).parent) states.push_back(node(id).state);
    std::reverse(states.begin(), states.end());
    return states;
}

}  // namespace astar
