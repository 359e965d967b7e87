#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "astar/grade/conduct.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

/// The open list of a search that someone else steers. Where the search's own loop picks an entry, this knows every
/// entry that may be picked: a choice that the conduct leaves open is left out of the ranks, so those entries tie.
class OpenChoices {
public:
    using EntryId = std::uint32_t;

    struct Entry {
        /// f, g or h; zero in a queue or a stack.
        Ticks key = 0;
        Ticks tie = 0;
        Ticks g = 0;
        std::int64_t last_tie = 0;
        State state = 0;
        EntryId parent = 0;
        bool is_waiting = true;
    };

    /// Both must outlive this.
    OpenChoices(const Conduct& conduct, const Space& space);

    const Entry& entry(EntryId id) const { return entries_[id]; }
    Vertex place(EntryId id) const { return space_.place(entries_[id].state); }
    std::size_t waiting_count() const { return waiting_count_; }
    /// The oldest of those that may be expanded next. One must be waiting.
    EntryId first_due() const { return all_.front(); }
    /// The first few that wait, in order.
    std::vector<EntryId> first_waiting(std::size_t most) const;
    /// The first of those that wait at a place.
    std::optional<EntryId> first_at(Vertex place) const;
    bool is_due(EntryId id) const;
    /// Every entry at a place that may be expanded next.
    std::vector<EntryId> all_due_at(Vertex place) const;
    bool was_reached(Vertex place) const { return at_place_.contains(place); }

    /// An entry for a goal that could end the search now, without another expansion before it.
    std::optional<EntryId> goal_at_hand() const;
    /// Whether a goal has been expanded, or generated where that ends the search.
    bool has_ended() const { return ending_.has_value(); }

    void expand(EntryId id);

private:
    /// Its top is waiting. Other entries that no longer wait are dropped when they come to the top.
    using EntryHeap = std::vector<EntryId>;

    struct Known {
        EntryId best = 0;
        bool is_closed = false;
    };

    bool comes_after(EntryId one, EntryId other) const;
    void push(EntryHeap& heap, EntryId id) const;
    void clean(EntryHeap& heap) const;
    bool is_on_route(State state, EntryId last) const;
    bool replaces(const Known& known, Ticks g, EntryId parent) const;
    void offer(State state, Ticks g, EntryId parent, std::int64_t sibling);
    void withdraw(EntryId id);

    const Conduct& conduct_;
    const Rules& rules_;
    const AlgorithmFacts& facts_;
    const Space& space_;
    std::vector<Entry> entries_;
    std::size_t waiting_count_ = 0;
    EntryHeap all_;
    EntryHeap at_goals_;
    std::unordered_map<Vertex, EntryHeap> at_place_;
    std::unordered_map<State, Known> known_;
    std::int64_t steps_ = 0;
    std::optional<EntryId> ending_;
    std::vector<Move> moves_;
};

}  // namespace astar
