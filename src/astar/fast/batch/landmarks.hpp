#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "astar/fast/batch/network.hpp"

namespace astar::batch {

/// The lengths between one node and all others. By the triangle inequality they bound the length of any route.
struct Landmark {
    std::vector<Length> outwards;
    /// Empty on a symmetric network.
    std::vector<Length> inwards;

    const std::vector<Length>& from() const { return outwards; }
    const std::vector<Length>& to() const { return inwards.empty() ? outwards : inwards; }
};

/// The landmarks of a network. They are added while queries run, for as long as the searches still to come would
/// repay one more. Any thread may call any member.
class Landmarks {
public:
    static constexpr std::size_t capacity = 32;

    /// `islands` has an entry for each node and must outlive this. At most `most` landmarks are made.
    Landmarks(std::span<const NodeIndex> islands, std::size_t most, std::uint64_t expected_queries);

    std::span<const Landmark> ready() const { return {landmarks_.data(), ready_.load(std::memory_order_acquire)}; }

    /// Notes what a search on `island` took. If that returns a node, the caller must `add` the landmark there.
    std::optional<NodeIndex> after_search(std::uint64_t expanded, NodeIndex island);
    void add(NodeIndex centre, Landmark landmark);

private:
    bool would_repay() const;
    std::optional<NodeIndex> most_remote(NodeIndex island) const;

    std::span<const NodeIndex> islands_;
    std::size_t most_;
    std::uint64_t expected_queries_;
    std::array<Landmark, capacity> landmarks_;
    std::atomic<std::size_t> ready_ = 0;

    std::mutex mutex_;
    std::uint64_t searches_ = 0;
    /// A moving average of the nodes that a search expands.
    double effort_ = 0;
    std::vector<NodeIndex> under_way_;
    /// For each node, the length to the nearest landmark.
    std::vector<Length> remoteness_;
};

/// A consistent lower bound on the length from any node to the goal of one query, from the landmarks that suit it best.
class LandmarkBound {
public:
    void aim(std::span<const Landmark> landmarks, std::span<const NodeLink> entries, std::span<const NodeLink> exits);

    Length operator()(NodeIndex node) const {
        Length bound = 0;
        for (const Term& term : behind_) bound = std::max(bound, term.at_goal - term.lengths[node]);
        for (const Term& term : beyond_) bound = std::max(bound, term.lengths[node] - term.at_goal);
        return bound;
    }

private:
    struct Term {
        const Length* lengths = nullptr;
        /// About the bound that it gives for the whole route.
        Length promise = 0;
        Length at_goal = 0;
    };

    static void keep_best(std::vector<Term>& terms);

    /// Landmarks that help most if they lie behind the start, and beyond the goal.
    std::vector<Term> behind_;
    std::vector<Term> beyond_;
};

}  // namespace astar::batch
