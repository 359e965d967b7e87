#include "astar/write/trace/search_tree.hpp"

#include <algorithm>
#include <array>

#include "astar/model/error.hpp"
#include "astar/text/unicode.hpp"
#include "astar/write/trace/state_name.hpp"

namespace astar {
namespace {

constexpr std::string_view sum_of_both = "g + h = f";

std::string_view numbers_shown(const Recording& recording) {
    const AlgorithmFacts& facts = facts_of(recording.algorithm);
    if (facts.uses_g) return facts.uses_h ? sum_of_both : "g";
    return recording.shows_h ? "h" : "";
}

/// Grows the tree of one side of one round.
class TreeGrower {
public:
    TreeGrower(const Problem& problem, const Moment& moment, Side side)
        : problem_(problem), moment_(moment), recording_(moment.recording()), side_(side) {}

    SearchTree grown(std::string title) && {
        const RoundSpan& round = moment_.round();
        tree_ = {.title = std::move(title), .first_step = round.first_step};
        const std::vector<Recording::Refusal>& refusals = recording_.refusals;
        auto refusal = std::partition_point(refusals.begin(), refusals.end(),
                                            [&](const auto& earlier) { return earlier.parent < round.first_node; });
        for (NodeId node = round.first_node; node <= round.end_node; ++node) {
            for (; refusal != refusals.end() && refusal->nodes_before <= node; ++refusal) add_refusal(*refusal);
            if (node < round.end_node) add_entry(node);
        }
        if (moment_.is_finished()) mark_route();
        return std::move(tree_);
    }

private:
    std::string spell(Ticks ticks) const {
        const Cost cost(ticks, recording_.unit);
        return problem_.grid() ? spell_briefly(cost) : cost.spell();
    }

    TreeNode& add(const Recording::Entry& entry, std::string name) {
        const std::string_view shown = numbers_shown(recording_);
        TreeNode node{std::move(name)};
        if (shown == sum_of_both) {
            node.numbers = formatted("{} + {} = {}", spell(entry.g), spell(entry.h), spell(entry.g + entry.h));
        } else if (!shown.empty()) {
            node.numbers = formatted("{} = {}", shown, spell(shown == "g" ? entry.g : entry.h));
        }
        node.is_goal = problem_.is_goal(entry.place);
        if (entry.parent == no_node) {
            tree_.roots.push_back(tree_.nodes.size());
        } else {
            node.step_cost = spell(entry.g - recording_.nodes[entry.parent].g);
            node.born_at = moment_.settled_at(entry.parent);
            tree_.nodes[index_of_[entry.parent - moment_.round().first_node]].children.push_back(tree_.nodes.size());
        }
        places_.push_back(entry.place);
        return tree_.nodes.emplace_back(std::move(node));
    }

    void add_entry(NodeId id) {
        index_of_.push_back(tree_.nodes.size());
        const Recording::Entry& entry = recording_.nodes[id];
        if (entry.side != side_) return;
        TreeNode& node = add(entry, printable(state_name(problem_, entry)));
        node.fate = moment_.fate(id);
        node.settled_at = moment_.settled_at(id);
    }

    void add_refusal(const Recording::Refusal& refusal) {
        const NodeId parent = refusal.parent;
        if (parent >= moment_.round().end_node || recording_.nodes[parent].side != side_) return;
        if (moment_.fate(parent) != Fate::expanded) return;
        TreeNode& node = add({refusal.g, refusal.h, refusal.place, parent}, printable(problem_.name(refusal.place)));
        node.fate = refusal.reason == Recording::Refusal::Reason::repeat ? Fate::repeat : Fate::over_limit;
    }

    /// Follows the route down from the root for as far as this tree has it.
    void mark_route() {
        std::vector<Vertex> route = recording_.outcome.route;
        if ((side_ == Side::backward) != problem_.rules.backward) std::reverse(route.begin(), route.end());
        const std::vector<std::size_t>* choices = &tree_.roots;
        for (const Vertex place : route) {
            TreeNode* best = nullptr;
            for (const std::size_t index : *choices) {
                TreeNode& node = tree_.nodes[index];
                if (places_[index] != place || (node.fate != Fate::open && node.fate != Fate::expanded)) continue;
                // Of two edges to one vertex, the route takes the one that was tried last.
                if (!best || node.settled_at >= best->settled_at) best = &node;
            }
            if (!best) return;
            best->is_on_route = true;
            choices = &best->children;
        }
    }

    const Problem& problem_;
    const Moment& moment_;
    const Recording& recording_;
    Side side_;
    SearchTree tree_;
    /// By node of the tree.
    std::vector<Vertex> places_;
    /// By entry of the round.
    std::vector<std::size_t> index_of_;
};

/// Throws unless the first `steps` steps generate few enough nodes to draw.
void check_tree_size(const Recording& recording, std::size_t steps) {
    std::size_t refusals = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        const NodeId parent = recording.steps[step].expanded;
        while (refusals < recording.refusals.size() && recording.refusals[refusals].parent == parent) ++refusals;
        if (recording.nodes_after(step + 1) + refusals <= most_tree_nodes) continue;
        throw Error::limit(formatted("the search tree has more than {} nodes, too many to draw", most_tree_nodes),
                           formatted("--at-step {} or less draws its first steps", step));
    }
}

template <typename Test>
bool has_node(const SearchForest& forest, const Test& test) {
    return std::any_of(forest.trees.begin(), forest.trees.end(),
                       [&](const SearchTree& tree) { return std::any_of(tree.nodes.begin(), tree.nodes.end(), test); });
}

}  // namespace

bool SearchForest::has(Fate fate) const {
    return has_node(*this, [&](const TreeNode& node) { return node.fate == fate; });
}

bool SearchForest::has_route() const {
    return has_node(*this, [](const TreeNode& node) { return node.is_on_route; });
}

SearchForest search_forest(const Trace& trace) {
    const Recording& recording = trace.recording;
    SearchForest forest{{}, std::min(trace.steps, recording.steps.size()), numbers_shown(recording)};
    check_tree_size(recording, forest.steps);
    for (const RoundSpan& round : round_spans(recording)) {
        const Moment moment(recording, std::min(round.end_step, forest.steps));
        const auto grow = [&](Side side, std::string title) {
            forest.trees.push_back(TreeGrower(trace.problem, moment, side).grown(std::move(title)));
        };
        if (has_two_sides(recording)) {
            for (const Side side : {Side::forward, Side::backward}) grow(side, std::string(side_name(side)));
        } else {
            grow(Side::forward, round.limit ? "limit " + round.limit->spell() : "");
        }
        if (forest.steps <= round.end_step) break;
    }
    if (!has_node(forest, [](const TreeNode& node) { return !node.step_cost.empty() && node.step_cost != "1"; })) {
        for (SearchTree& tree : forest.trees) {
            for (TreeNode& node : tree.nodes) node.step_cost.clear();
        }
    }
    return forest;
}

std::string_view fate_name(Fate fate) {
    constexpr std::array names{"open", "expanded", "replaced", "dropped", "repeat", "over the limit"};
    return names[static_cast<std::size_t>(fate)];
}

}  // namespace astar
