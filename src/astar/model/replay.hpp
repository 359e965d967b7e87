#pragma once

#include <cstdint>
#include <vector>

#include "astar/model/recording.hpp"

namespace astar {

/// Where a square or vertex stands at one moment of a search.
enum class Standing : std::uint8_t { unseen, open, closed, current };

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

    /// `current` is the place of the latest step.
    Standing standing(Vertex place) const;
    /// The newest node of this round at this place, or `no_node`.
    NodeId node_at(Vertex place) const { return newest_[place] < round_.first_node ? no_node : newest_[place]; }
    /// The round to which the next step belongs, in a search that has rounds.
    const Recording::Round& round() const { return round_; }
    /// In the order in which they would be taken.
    std::vector<NodeId> open_nodes() const;
    /// From where the search began to the latest step's place; the outcome's route once finished.
    std::vector<Vertex> route() const;

private:
    void add(NodeId node);
    void remove(NodeId node);
    void set_pruned(std::size_t step, bool pruned);
    void set_open(NodeId node, bool open);

    const Recording* recording_;
    std::size_t steps_taken_ = 0;
    std::vector<NodeId> newest_;
    std::vector<NodeId> earlier_at_place_;
    std::vector<std::uint32_t> open_at_place_;
    std::vector<bool> is_open_;
    std::vector<bool> is_pruned_;
    Recording::Round round_;
};

}  // namespace astar
