#include "astar/search/search.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace astar {

Search::Search(const Space& space, const Rules& rules, Bounds bounds)
    : space_(space),
      again_(again_under(rules)),
      has_closed_list_(rules.has_closed_list()),
      keeps_only_route_(facts_of(rules.algorithm).keeps_only_route()),
      is_informed_(rules.is_informed()),
      tests_generated_(rules.goal_test == GoalTest::generated),
      bounds_(bounds),
      open_list_(make_open_list(facts_of(rules.algorithm).takes, rules.ties)),
      stride_(space.stride()) {
    open_starts();
}

Search::Again Search::again_under(const Rules& rules) {
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    if (!rules.has_closed_list()) {
        return rules.avoid_loops || facts.keeps_only_route() ? Again::if_off_route : Again::always;
    }
    // Whenever states are marked, the first entry for a state is the one that leaves a queue first.
    if (facts.takes == Takes::oldest) return Again::never;
    if (facts.takes == Takes::newest) return rules.chosen_mark() == Mark::expanded ? Again::if_open : Again::never;
    return rules.reopen ? Again::if_cheaper : Again::if_open_and_cheaper;
}

void Search::open_starts() {
    for (const State start : space_.starts()) {
        const NodeId id = open(start, 0, no_node);
        if (tests_generated_ && space_.is_goal(start)) goal_ = id;
    }
    open_list_->push(opened_);
}

/// A superseded entry stays in the open list, because removing it is slow, and is skipped here.
NodeId Search::next() {
    if (next_ != no_node || open_count_ == 0) return next_;
    prefetch(open_list_->upcoming());
    Listed entry = open_list_->pop();
    while (has_closed_list_ && reached_[entry.state].node != entry.node) entry = open_list_->pop();
    next_ = entry.node;
    return next_;
}

[[gnu::flatten]] std::optional<Search::Step> Search::step() {
    opened_.clear();
    moves_.clear();
    if (next() == no_node) return std::nullopt;
    const NodeId current = std::exchange(next_, no_node);
    const State state = node(current).state;
    if (keeps_only_route_) back_up_to(node(current).parent);
    reached_[state].is_closed = true;
    ++expanded_;
    --open_count_;

    const bool is_goal = space_.is_goal(state);
    if (is_goal) {
        goal_ = current;
    } else if (route_.size() == bounds_.depth) {
        next_bounds_.depth = bounds_.depth + 1;
    } else {
        open_successors(current);
    }
    if (keeps_only_route_) route_.push_back({current, node_count_});
    return Step{current, is_goal};
}

/// All that was opened below the nodes that are left has been expanded, so its room is used again.
void Search::back_up_to(NodeId parent) {
    for (; !route_.empty() && route_.back().node != parent; route_.pop_back()) {
        reached_[node(route_.back().node).state].is_closed = false;
    }
    if (!route_.empty()) node_count_ = route_.back().nodes_after;
}

void Search::open_successors(NodeId parent) {
    space_.successors(node(parent).state, moves_);
    if (tests_generated_) {
        const auto goal = std::ranges::find_if(moves_, [&](const Move& move) { return space_.is_goal(move.to); });
        if (goal != moves_.end()) moves_.erase(goal + 1, moves_.end());
    }
    const Ticks parent_g = node(parent).g;
    for (const Move& move : moves_) {
        const Ticks g = parent_g + move.cost;
        if (tests_generated_ && space_.is_goal(move.to)) {
            goal_ = open(move.to, g, parent);
        } else if (is_worth_opening(move.to, g, parent)) {
            open(move.to, g, parent);
        }
    }
    open_list_->push(opened_);
}

inline bool Search::is_worth_opening(State state, Ticks g, NodeId parent) {
    const Reached known = reached_[state];
    if (keeps_only_route_) return !known.is_closed && is_within_bounds(state, g);
    if (known.node == Reached::unseen) return true;
    if (again_ == Again::if_open_and_cheaper) return !known.is_closed && g < node(known.node).g;
    if (again_ == Again::if_cheaper) return g < node(known.node).g;
    if (again_ == Again::if_open) return !known.is_closed && node(known.node).parent != parent;
    if (again_ == Again::if_off_route) return !known.is_closed || !is_on_route(state, known.node, parent);
    return again_ == Again::always;
}

bool Search::is_within_bounds(State state, Ticks g) {
    if (bounds_.f == Bounds{}.f) return true;
    const Ticks f = g + space_.estimate(state);
    if (f > bounds_.f) next_bounds_.f = std::min(next_bounds_.f, f);
    return f <= bounds_.f;
}

bool Search::is_on_route(State state, NodeId first_at_state, NodeId last) const {
    for (NodeId id = last; id != no_node && id >= first_at_state; id = node(id).parent) {
        if (node(id).state == state) return true;
    }
    return false;
}

NodeId Search::open(State state, Ticks g, NodeId parent) {
    if (node_count_ == Reached::unseen) throw std::bad_alloc();
    const NodeId id = node_count_++;
    Reached& known = reached_[state];
    const bool is_new = known.node == Reached::unseen;
    const bool supersedes = !is_new && !known.is_closed && has_closed_list_;
    const NodeId replaces = supersedes ? known.node : no_node;
    links_[id] = {state, parent};
    costs_.set(id, g);
    if (is_new || has_closed_list_) known = {id, false};
    if (!supersedes) ++open_count_;
    opened_.push_back({g, is_informed_ ? space_.estimate(state) : 0, state, id, replaces});
    return id;
}

inline void Search::prefetch(Listed entry) const {
    space_.prefetch(entry.state);
    reached_.prefetch(entry.state);
    reached_.prefetch(entry.state - stride_);
    reached_.prefetch(entry.state + stride_);
    links_.prefetch(entry.node);
    costs_.prefetch(entry.node);
}

void Search::restart(Bounds bounds) {
    back_up_to(no_node);
    node_count_ = 0;
    bounds_ = bounds;
    next_bounds_ = {};
    opened_.clear();
    moves_.clear();
    open_starts();
}

std::vector<NodeId> Search::take_all_open() {
    std::vector<NodeId> taken;
    for (; next() != no_node; --open_count_) taken.push_back(std::exchange(next_, no_node));
    return taken;
}

void Search::put_back(NodeId id) {
    const Node known = node(id);
    const OpenEntry entry{known.g, is_informed_ ? space_.estimate(known.state) : 0, known.state, id};
    open_list_->push({&entry, 1});
    ++open_count_;
}

NodeId Search::node_of(State state) const {
    const NodeId id = reached_.peek(state).node;
    return id == Reached::unseen ? no_node : id;
}

std::vector<State> Search::states_to(NodeId last) const {
    std::vector<State> states;
    for (NodeId id = last; id != no_node; id = node(id).parent) states.push_back(node(id).state);
    std::reverse(states.begin(), states.end());
    return states;
}

}  // namespace astar
