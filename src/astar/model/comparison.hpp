#pragma once

#include <optional>
#include <vector>

#include "astar/model/outcome.hpp"
#include "astar/model/rules.hpp"

namespace astar {

struct MeasuredOutcome {
    Outcome outcome;
    std::uint64_t largest_open = 0;
    /// The search was cut off by `Rules::most_expanded`.
    bool gave_up = false;
};

/// Whether a heuristic is admissible and consistent on one problem.
struct Audit {
    /// h at `place` is more than the cheapest route from there costs.
    struct Overestimate {
        Vertex place = 0;
        Cost h;
        Cost cheapest;
    };
    /// h falls by more than the step from `from` to `to` costs.
    struct Drop {
        Vertex from = 0;
        Vertex to = 0;
        Cost h_from;
        Cost step;
        Cost h_to;
    };

    /// The nearest to a goal first, since that is the easiest to check by hand.
    std::vector<Overestimate> overestimates;
    std::vector<Drop> drops;
};

/// Several algorithms on one problem.
struct Comparison {
    struct Row {
        Algorithm algorithm = Algorithm::astar;
        MeasuredOutcome measured;
    };

    std::vector<Row> rows;
    std::optional<Cost> optimal_cost;
    /// Otherwise an audit has at most one fault of each kind.
    bool lists_all_faults = false;
    Audit audit;
    /// Where h was scaled down for squares that cost under 1: the audit of h as it was before.
    std::optional<Audit> unscaled_audit;
};

}  // namespace astar
