#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astar/model/recording.hpp"

namespace astar {

/// What became of a node of the search tree. The last two were never on the open list.
enum class Fate : std::uint8_t { open, expanded, replaced, dropped, repeat, over_limit };

/// The number that `--label` writes at each place.
enum class Label { order, g, h, f };

/// `order of expansion`, `g`, `h` or `f`.
std::string_view meaning_of(Label label);
/// g, h or f.
Cost cost_of(const Recording& recording, NodeId node, Label label);

/// The steps and the nodes of one round, or of the whole of a search that has no rounds.
struct RoundSpan {
    std::optional<Cost> limit;
    std::size_t first_step = 0;
    std::size_t end_step = 0;
    NodeId first_node = 0;
    NodeId end_node = 0;
};

/// At least one.
std::vector<RoundSpan> round_spans(const Recording& recording);

bool has_two_sides(const Recording& recording);

constexpr std::string_view side_name(Side side) { return side == Side::forward ? "forward" : "backward"; }

/// The round of the latest step, just after that step. The next round has not begun.
class Moment {
public:
    /// `recording` must outlive the moment. `steps_taken` is clamped to its length.
    Moment(const Recording& recording, std::size_t steps_taken);

    const Recording& recording() const { return *recording_; }
    std::size_t steps_taken() const { return round_.end_step; }
    /// Cut short at this moment.
    const RoundSpan& round() const { return round_; }
    bool is_finished() const { return steps_taken() == recording_->steps.size(); }

    /// Of a node of this round.
    Fate fate(NodeId node) const { return fates_[node - round_.first_node].fate; }
    /// The step, from one, that gave it that fate.
    std::size_t settled_at(NodeId node) const { return fates_[node - round_.first_node].step; }
    /// The node of the latest step, or `no_node`.
    NodeId current() const;
    /// From where the search began to the latest step's place; the outcome's route once finished.
    std::vector<Vertex> route() const;

    /// For each of `places`, its cheapest entry that was not replaced, or `no_node`. For the order, its first expanded.
    std::vector<NodeId> nodes_to_label(Label label, Vertex places) const;
    /// Empty for `no_node`.
    std::string spell(Label label, NodeId node, bool is_in_a_square) const;

private:
    struct Settlement {
        Fate fate = Fate::open;
        std::uint32_t step = 0;
    };

    const Recording* recording_;
    RoundSpan round_;
    std::vector<Settlement> fates_;
};

/// The places from the root of the search tree down to `node`.
std::vector<Vertex> places_to(const Recording& recording, NodeId node);

/// A square has no room for the six decimals that √2 brings. A cost of more than five characters keeps one decimal, or
/// under 1 two significant digits.
std::string spell_briefly(const Cost& cost);

}  // namespace astar
