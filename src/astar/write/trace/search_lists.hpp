#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "astar/model/recording.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// The lists of one side of a search.
struct SideLists {
    /// By rank, which is the order in which they will be taken.
    std::map<std::uint32_t, NodeId> open;
    /// By step, newest first.
    std::map<std::size_t, NodeId, std::greater<>> closed;
};

/// What a search holds just before or just after a step.
struct SearchLists {
    /// From zero.
    std::size_t step = 0;
    NodeId expanded = no_node;
    /// Of the round, in a search that has rounds.
    std::optional<Cost> limit;
    bool begins_round = false;
    std::array<SideLists, 2> sides;
    /// What the latest step let go.
    std::span<const NodeId> dropped;

    const SideLists& of(Side side) const { return sides[static_cast<std::size_t>(side)]; }
};

using ShowLists = std::function<void(const SearchLists&)>;

/// Calls `before` and `after`, either of which may be null, round each of the first `steps` steps. Returns the lists as
/// they are then.
SearchLists walk_lists(const Recording& recording, std::size_t steps, const ShowLists& before, const ShowLists& after);

/// In square brackets.
template <typename Items, typename Spell>
void write_list(Sink& out, const Items& items, std::string_view separator, const Spell& spell) {
    out.write("[");
    std::string_view before;
    for (const auto& item : items) {
        out.write(std::exchange(before, separator));
        out.write(spell(item));
    }
    out.write("]");
}

}  // namespace astar
