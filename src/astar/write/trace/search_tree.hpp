#pragma once

#include <string>
#include <vector>

#include "astar/write/trace/moment.hpp"
#include "astar/write/trace/trace.hpp"

namespace astar {

constexpr std::size_t most_tree_nodes = 5'000;

struct TreeNode {
    std::string name;
    /// What the algorithm goes by: `4 + 2 = 6`, `g = 4`, `h = 2`, or nothing.
    std::string numbers;
    /// The cost of the step from the parent. Empty if every step costs 1.
    std::string step_cost;
    /// The step that generated it, and the step that gave it its fate, from one.
    std::size_t born_at = 0;
    std::size_t settled_at = 0;
    Fate fate = Fate::open;
    bool is_on_route = false;
    bool is_goal = false;
    /// In the order in which they were generated. They come later in the tree's `nodes`.
    std::vector<std::size_t> children{};

    Fate fate_after(std::size_t steps_taken) const { return steps_taken < settled_at ? Fate::open : fate; }
};

/// One round, or one side.
struct SearchTree {
    /// `limit 3`, `forward`, or nothing.
    std::string title;
    std::vector<TreeNode> nodes{};
    /// A search from the goals may have several.
    std::vector<std::size_t> roots{};
    /// The steps of the earlier rounds.
    std::size_t first_step = 0;
};

struct SearchForest {
    std::vector<SearchTree> trees;
    std::size_t steps = 0;
    /// What `TreeNode::numbers` are: `g + h = f`, `g`, `h`, or nothing.
    std::string_view numbers_are;

    bool has(Fate fate) const;
    bool has_route() const;
};

/// The recording should have its refusals. Throws past `most_tree_nodes`.
SearchForest search_forest(const Trace& trace);

/// `repeat`, `over the limit`.
std::string_view fate_name(Fate fate);

}  // namespace astar
