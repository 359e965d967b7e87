#include "astar/grade/open_choices.hpp"

#include <algorithm>
#include <iterator>

#include "astar/model/ticks.hpp"

namespace astar {
namespace {

constexpr OpenChoices::EntryId no_parent_entry = UINT32_MAX;

}  // namespace

OpenChoices::OpenChoices(const Conduct& conduct, const Space& space)
    : conduct_(conduct), rules_(conduct.problem.rules), facts_(conduct.facts()), space_(space) {
    std::int64_t sibling = 0;
    for (const State start : space.starts()) offer(start, 0, no_parent_entry, sibling++);
}

std::vector<OpenChoices::EntryId> OpenChoices::first_waiting(std::size_t most) const {
    std::vector<EntryId> waiting;
    std::copy_if(all_.begin(), all_.end(), std::back_inserter(waiting),
                 [&](EntryId id) { return entries_[id].is_waiting; });
    std::vector<EntryId> first(std::min(most, waiting.size()));
    std::partial_sort_copy(waiting.begin(), waiting.end(), first.begin(), first.end(),
                           [&](EntryId one, EntryId other) { return comes_after(other, one); });
    return first;
}

std::optional<OpenChoices::EntryId> OpenChoices::first_at(Vertex place) const {
    const auto here = at_place_.find(place);
    return here == at_place_.end() || here->second.empty() ? std::nullopt : std::optional(here->second.front());
}

bool OpenChoices::is_due(EntryId id) const {
    const Entry& mine = entries_[id];
    const Entry& first = entries_[first_due()];
    return mine.is_waiting && mine.key == first.key && mine.tie == first.tie && mine.last_tie == first.last_tie;
}

std::vector<OpenChoices::EntryId> OpenChoices::all_due_at(Vertex place) const {
    std::vector<EntryId> due = at_place_.at(place);
    std::erase_if(due, [&](EntryId id) { return !is_due(id); });
    return due;
}

std::optional<OpenChoices::EntryId> OpenChoices::goal_at_hand() const {
    if (ending_ || at_goals_.empty()) return ending_;
    return is_due(at_goals_.front()) ? std::optional(at_goals_.front()) : std::nullopt;
}

bool OpenChoices::comes_after(EntryId one, EntryId other) const {
    const Entry& mine = entries_[one];
    const Entry& theirs = entries_[other];
    if (mine.key != theirs.key) return mine.key > theirs.key;
    if (mine.tie != theirs.tie) return mine.tie > theirs.tie;
    return mine.last_tie != theirs.last_tie ? mine.last_tie > theirs.last_tie : one > other;
}

void OpenChoices::push(EntryHeap& heap, EntryId id) const {
    heap.push_back(id);
    std::push_heap(heap.begin(), heap.end(), [&](EntryId one, EntryId other) { return comes_after(one, other); });
}

void OpenChoices::clean(EntryHeap& heap) const {
    for (; !heap.empty() && !entries_[heap.front()].is_waiting; heap.pop_back()) {
        std::pop_heap(heap.begin(), heap.end(), [&](EntryId one, EntryId other) { return comes_after(one, other); });
    }
}

void OpenChoices::expand(EntryId id) {
    const Entry taken = entries_[id];
    withdraw(id);
    ++steps_;

    if (!conduct_.remembers_closed) {
        known_.erase(taken.state);
    } else if (Known& known = known_[taken.state]; known.best == id) {
        known.is_closed = true;
    }
    if (space_.is_goal(taken.state)) {
        ending_ = id;
        return;
    }
    space_.successors(taken.state, moves_);
    std::int64_t sibling = 0;
    for (const Move& move : moves_) {
        if (taken.g > most_ticks) throw_overflow();
        offer(move.to, taken.g + move.cost, id, sibling++);
    }
}

bool OpenChoices::is_on_route(State state, EntryId last) const {
    for (EntryId id = last; id != no_parent_entry; id = entries_[id].parent) {
        if (entries_[id].state == state) return true;
    }
    return false;
}

/// Whether a new way to a known state takes the place of the old.
bool OpenChoices::replaces(const Known& known, Ticks g, EntryId parent) const {
    const Entry& old = entries_[known.best];
    if (conduct_.ranks_entries()) return conduct_.lowers_g && g < old.g && (!known.is_closed || rules_.reopen);
    return facts_.takes == Takes::newest && rules_.chosen_mark() == Mark::expanded && !known.is_closed &&
           old.parent != parent;
}

void OpenChoices::offer(State state, Ticks g, EntryId parent, std::int64_t sibling) {
    const auto id = static_cast<EntryId>(entries_.size());
    const auto [known, is_new] = known_.try_emplace(state, Known{id});
    if (!is_new && rules_.tree && rules_.avoid_loops && is_on_route(state, parent)) return;
    if (!is_new && !rules_.tree) {
        if (!replaces(known->second, g, parent)) return;
        if (conduct_.skips_replaced) withdraw(known->second.best);
        known->second = {id};
    }

    const Ticks h = facts_.uses_h ? space_.estimate(state) : 0;
    Entry entry{h + (facts_.uses_g ? g : 0), 0, g, 0, state, parent};
    if (conduct_.latitude.neighbour_order) sibling = 0;
    if (!conduct_.ranks_entries()) {
        entry.tie = facts_.takes == Takes::oldest ? steps_ : -steps_;
        entry.last_tie = sibling;
    } else if (!conduct_.latitude.ties) {
        const bool by_arrival = rules_.ties == Ties::fifo || rules_.ties == Ties::lifo;
        const int sign = rules_.ties == Ties::lifo ? -1 : 1;
        entry.tie = by_arrival ? sign * steps_ : rules_.ties == Ties::h ? h : 0;
        entry.last_tie = by_arrival ? sign * sibling : state;
    }
    entries_.push_back(entry);
    ++waiting_count_;
    push(all_, id);
    push(at_place_[place(id)], id);
    if (!space_.is_goal(state)) return;
    push(at_goals_, id);
    if (rules_.goal_test == GoalTest::generated && !ending_) ending_ = id;
}

void OpenChoices::withdraw(EntryId id) {
    if (!entries_[id].is_waiting) return;
    entries_[id].is_waiting = false;
    --waiting_count_;
    clean(all_);
    clean(at_goals_);
    clean(at_place_[place(id)]);
}

}  // namespace astar
