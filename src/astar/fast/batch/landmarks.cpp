#include "astar/fast/batch/landmarks.hpp"

#include <algorithm>

namespace astar::batch {

Landmarks::Landmarks(std::span<const NodeIndex> islands, std::size_t most, std::uint64_t expected_queries)
    : islands_(islands), most_(std::min(most, capacity)), expected_queries_(expected_queries) {}

std::optional<NodeIndex> Landmarks::after_search(std::uint64_t expanded, NodeIndex island) {
    constexpr std::uint64_t searches_averaged = 16;
    const std::lock_guard lock(mutex_);
    ++searches_;
    effort_ += (static_cast<double>(expanded) - effort_) / static_cast<double>(std::min(searches_, searches_averaged));
    if (static_cast<double>(expanded) < effort_ || !would_repay()) return std::nullopt;

    const std::optional<NodeIndex> centre = most_remote(island);
    if (centre) under_way_.push_back(*centre);
    // The island is full. Looking again after every search would take longer than the searches.
    if (under_way_.empty()) --most_;
    return centre;
}

void Landmarks::add(NodeIndex centre, Landmark landmark) {
    const std::lock_guard lock(mutex_);
    remoteness_.resize(islands_.size(), endless);
    for (std::size_t node = 0; node < remoteness_.size(); ++node) {
        remoteness_[node] = std::min({remoteness_[node], landmark.from()[node], landmark.to()[node]});
    }
    std::erase(under_way_, centre);
    landmarks_[ready_] = std::move(landmark);
    ++ready_;
    effort_ -= effort_ / static_cast<double>(ready_ + 1);
}

// Making a landmark expands every node once. The nth one saves about one part in 2(n + 1) of each later search.
bool Landmarks::would_repay() const {
    const std::size_t next = ready_ + under_way_.size() + 1;
    // A stream is expected to go on for as long again.
    const std::uint64_t to_come = expected_queries_ >= searches_ ? expected_queries_ - searches_ : searches_;
    return next <= most_ &&
           effort_ * static_cast<double>(to_come) > static_cast<double>(2 * islands_.size() * (next + 1));
}

std::optional<NodeIndex> Landmarks::most_remote(NodeIndex island) const {
    // How far a node is from a landmark under way is not known yet. Nodes are numbered row by row, so keeping away
    // from its number keeps away from its place.
    const auto is_taken = [&](NodeIndex node) {
        return std::ranges::any_of(under_way_, [&](NodeIndex centre) {
            return std::max(node, centre) - std::min(node, centre) <= islands_.size() / 4;
        });
    };
    std::optional<NodeIndex> best;
    Length best_remoteness = 0;
    for (NodeIndex node = island; node < islands_.size(); ++node) {
        const Length remoteness = remoteness_.empty() ? endless : remoteness_[node];
        if (remoteness <= best_remoteness || islands_[node] != island || is_taken(node)) continue;
        best = node;
        best_remoteness = remoteness;
    }
    return best;
}

void LandmarkBound::aim(std::span<const Landmark> landmarks, std::span<const NodeLink> entries,
                        std::span<const NodeLink> exits) {
    const NodeIndex near_start = std::ranges::min(entries, {}, &NodeLink::length).node;
    const NodeIndex near_goal = std::ranges::min(exits, {}, &NodeLink::length).node;
    behind_.clear();
    beyond_.clear();
    for (const Landmark& landmark : landmarks) {
        behind_.push_back(
            {landmark.from().data(), landmark.from()[near_goal] - landmark.from()[near_start], 2 * endless});
        beyond_.push_back({landmark.to().data(), landmark.to()[near_start] - landmark.to()[near_goal], -endless});
    }
    keep_best(behind_);
    keep_best(beyond_);
    for (const NodeLink& exit : exits) {
        for (Term& term : behind_) term.at_goal = std::min(term.at_goal, term.lengths[exit.node] + exit.length);
        for (Term& term : beyond_) term.at_goal = std::max(term.at_goal, term.lengths[exit.node] - exit.length);
    }
}

void LandmarkBound::keep_best(std::vector<Term>& terms) {
    // More of them spare few expansions, and cost a cache miss each at every node.
    constexpr std::size_t count = 2;
    if (terms.size() <= count) return;
    std::ranges::partial_sort(terms, terms.begin() + count, std::greater(), &Term::promise);
    terms.resize(count);
}

}  // namespace astar::batch
