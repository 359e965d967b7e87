#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "astar/model/cost.hpp"
#include "astar/model/decimal.hpp"
#include "astar/model/grid.hpp"

namespace astar {

/// Places as someone listed them: squares or names, which need not exist.
using PlaceList = std::variant<std::vector<Square>, std::vector<std::string>>;

/// The squares marked in a drawing, row by row. It doesn't show in which order they are walked.
struct DrawnRoute {
    std::vector<Square> marks;
};

struct NoRoute {};

/// A route, or the claim that there is none. A list is never empty, and may leave out the start.
using Claim = std::variant<NoRoute, PlaceList, DrawnRoute>;

/// A number that an answer gives for its route.
struct ClaimedCost {
    /// It is right if one of these is: `1,250` has two readings, and of several bare numbers one is the cost.
    std::vector<Decimal> readings;
    /// A "length" may count the route's moves or places instead.
    bool may_be_length = false;
};

/// All that someone handed in for one problem. It has a route, an order, or both.
struct Submission {
    std::optional<Claim> route;
    /// Whatever else in it might have been meant as the route.
    std::vector<Claim> rivals;
    std::vector<ClaimedCost> costs;
    /// Of expansion.
    std::optional<PlaceList> order;
};

/// What a submission is worth.
struct Judgement {
    enum class Kind { ok, dearer, illegal, miscounted, misordered, unreadable };

    Kind kind = Kind::ok;
    /// One sentence.
    std::string reason;
    /// The first wrong expansion, the first illegal step, or the first that no cheapest route takes; from one.
    std::optional<std::size_t> step{};
    /// Of a legal route; without one, of the route that a right order finds.
    std::optional<Cost> cost{};
    std::optional<std::size_t> moves{};
    std::optional<Cost> excess{};
    std::optional<Cost> optimal_cost{};
    /// The names of the known mistakes that reproduce a wrong order.
    std::vector<std::string_view> mistakes{};
    /// What must be added to `solve` for it to take a right order. Empty if no flags would do.
    std::optional<std::string> flags{};
};

constexpr std::string_view name_of(Judgement::Kind kind) {
    constexpr std::string_view names[]{"ok", "dearer", "illegal", "miscounted", "misordered", "unreadable"};
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace astar
