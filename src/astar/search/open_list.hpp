#pragma once

#include <memory>
#include <span>

#include "astar/model/recording.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

struct OpenEntry {
    Ticks g = 0;
    Ticks h = 0;
    State state = 0;
    NodeId node = 0;
    /// The open entry that this one superseded, if any.
    NodeId replaces = no_node;
};

struct Listed {
    State state = 0;
    NodeId node = 0;
};

/// The open list is the algorithm: a queue makes BFS, a stack DFS, and a priority queue A*, Dijkstra or greedy.
class OpenList {
public:
    virtual ~OpenList() = default;

    /// The successors of one expansion, the first to be tried first.
    virtual void push(std::span<const OpenEntry> entries) = 0;
    /// There must be an entry.
    virtual Listed pop() = 0;
    /// A guess at an entry that will be popped soon, so that the memory it needs can be fetched in good time.
    virtual Listed upcoming() const { return {}; }
};

std::unique_ptr<OpenList> make_open_list(Takes takes, Ties ties);

}  // namespace astar
