#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "astar/model/cost.hpp"
#include "astar/model/grid.hpp"

namespace astar {

/// The squares marked in a drawing, row by row. It doesn't show in which order they are walked.
struct DrawnRoute {
    std::vector<Square> marks;
};

struct NoRoute {};

/// Someone's answer to a problem. Squares and names are in the order walked, never empty, and need not exist.
using Claim = std::variant<NoRoute, std::vector<Square>, std::vector<std::string>, DrawnRoute>;

/// What a claim is worth.
struct Judgement {
    /// `wrong` is for a claim that is not right, though no step of it can be blamed.
    enum class Kind { ok, dearer, illegal, wrong };

    Kind kind = Kind::ok;
    /// One sentence.
    std::string reason;
    /// The first illegal step, or the first that no cheapest route takes, counted from one.
    std::optional<std::size_t> step{};
    /// Of a legal route.
    std::optional<Cost> cost{};
    std::optional<Cost> excess{};
    std::optional<Cost> optimal_cost{};
};

}  // namespace astar
