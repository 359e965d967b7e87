#pragma once

#include <cstdint>
#include <vector>

#include "astar/model/recording.hpp"

namespace astar {

/// Where a square or vertex stands at one moment of a search.
enum class Standing : std::uint8_t { unseen, open, closed, current };

/// Whether the recording stops at a limit on expansions, with the search still going.
bool is_cut_off(const Recording& recording);

/// A recording, wound to a step. Winding either way costs only the steps that are crossed.
class Replay {
public:
    /// `recording` must outlive the replay. `places` is the size of the map.
    Replay(const Recording& recording, Vertex places);

    const Recording& recording() const { return *recording_; }
    std::size_t steps_taken() const { return steps_taken_; }
    bool is_finished() const { return steps_taken_ == recording_->steps.size(); }
    /// Clamped to the length of the recording.
    void seek(std::size_t steps_taken);

    /// `current` is the place of the latest step. A place with several states is closed once any of them is.
    Standing standing(Vertex place) const;
    /// The node of this round that gives the place its standing, or that was dropped there; else `no_node`.
    NodeId node_at(Vertex place) const;
    /// Whether the place is unseen only because a beam or hill climbing let it go.
    bool is_dropped(Vertex place) const { return node_at(place) != no_node && is_pruned_[node_at(place)]; }
    /// That of the latest step, or `no_node` before the first.
    NodeId current_node() const;
    /// The round of the latest step, in a search that has rounds.
    const Recording::Round& round() const { return round_; }
    /// In the order in which they would be taken.
    std::vector<NodeId> open_nodes() const;
    /// From where the search began to the latest step's place; the outcome's route once finished.
    std::vector<Vertex> route() const;

private:
    NodeId closed_at(Vertex place) const;
    void add(NodeId node);
    void remove(NodeId node);
    void set_pruned(std::size_t step, bool pruned);

    const Recording* recording_;
    std::size_t steps_taken_ = 0;
    std::vector<NodeId> newest_;
    std::vector<NodeId> earlier_at_place_;
    /// The node that was last expanded at each place, and for each step the one that was before it.
    std::vector<NodeId> expanded_;
    std::vector<NodeId> expanded_before_;
    std::vector<bool> is_open_;
    std::vector<bool> is_pruned_;
    Recording::Round round_;
};

}  // namespace astar
