#pragma once

#include <array>

#include "astar/search/driver.hpp"

namespace astar {

/// Keeps every step of a search. Throws `Error` past `limits::recorded_nodes`.
class Recorder final : public Witness {
public:
    /// `space` must outlive the recorder.
    Recorder(const Space& space, const Rules& rules, bool with_refusals);

    void began(const Search& search, Side side) override;
    void limited(const Search& search, Cost limit) override;
    void expanded(const Search& search, Side side, NodeId node) override;
    void pruned(NodeId node) override;

    Recording finish(Outcome outcome);

private:
    NodeId recorded(Side side, NodeId node) const;
    void keep(const Search& search, Side side, const OpenEntry& entry);
    void refuse(const Search& search, Side side, NodeId parent, const Move& move);
    void end_batch();
    std::vector<NodeId> in_order_of_taking();

    const Space& space_;
    bool with_refusals_;
    Recording recording_;
    /// For each side, what the recording calls each node of the search.
    std::array<std::vector<NodeId>, 2> numbers_;
    /// A second open list gets every entry and is emptied only at the end, which ranks them all.
    std::unique_ptr<OpenList> ranking_;
    std::vector<OpenEntry> batch_;
};

}  // namespace astar
