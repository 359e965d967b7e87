#pragma once

#include <vector>

#include "astar/fast/batch/network.hpp"

namespace astar::batch {

/// The open list of a search whose keys never fall below the last one taken. Keys equal to that one skip the heap and
/// come out newest first, so a search with a good estimate runs straight down a cheapest route.
class Frontier {
public:
    struct KeyedNode {
        Length key = 0;
        NodeIndex node = 0;
    };

    bool is_empty() const { return level_.empty() && size_ == 0; }

    void clear() {
        level_.clear();
        size_ = 0;
        level_key_ = -1;
    }

    void push(Length key, NodeIndex node) {
        if (key == level_key_) return level_.push_back(node);
        if (size_ + 2 > keys_.size()) [[unlikely]]
            grow();
        lift(++size_, key, node);
    }

    KeyedNode pop() {
        if (level_.empty()) return pop_heap();
        const NodeIndex node = level_.back();
        level_.pop_back();
        return {level_key_, node};
    }

private:
    [[gnu::noinline]] void grow() {
        keys_.resize(2 * size_ + 64, -1);
        nodes_.resize(keys_.size());
    }

    void lift(std::size_t hole, Length key, NodeIndex node) {
        for (; key < keys_[hole / 2]; hole /= 2) {
            keys_[hole] = keys_[hole / 2];
            nodes_[hole] = nodes_[hole / 2];
        }
        keys_[hole] = key;
        nodes_[hole] = node;
    }

    // Unlike std::pop_heap, this picks the lesser child without a branch, which would be mispredicted half the time.
    KeyedNode pop_heap() {
        const KeyedNode least{keys_[1], nodes_[1]};
        const std::size_t last = size_--;
        std::size_t hole = 1;
        for (std::size_t child = 2; child < last; child = 2 * hole) {
            child += keys_[child + 1] < keys_[child];
            keys_[hole] = keys_[child];
            nodes_[hole] = nodes_[child];
            hole = child;
        }
        lift(hole, keys_[last], nodes_[last]);
        level_key_ = least.key;
        return least;
    }

    /// A binary heap from index 1. The key at 0 is below all others.
    std::vector<Length> keys_;
    std::vector<NodeIndex> nodes_;
    std::size_t size_ = 0;
    std::vector<NodeIndex> level_;
    Length level_key_ = -1;
};

}  // namespace astar::batch
