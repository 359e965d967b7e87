#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "astar/grade/conduct.hpp"
#include "astar/grade/listed_places.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

/// How an order of expansion fared.
struct FollowedOrder {
    /// Counted from one. It is one past the end where the order stops short.
    std::optional<std::size_t> wrong_step;
    /// What is wrong there, if that was asked for.
    std::string reason{};
    /// Of the route that a right order finds.
    std::optional<Cost> cost{};
    /// There were too many ways to read the order, and one that was not tried may be right.
    bool gave_up = false;
};

enum class Reasons { left_out, given };

/// A conduct that is ready to follow orders of expansion.
class Searcher {
public:
    explicit Searcher(Conduct conduct);

    const Conduct& conduct() const { return conduct_; }

    /// Whether this searcher could expand exactly these places, with or without the goal at the end.
    FollowedOrder follow(const ListedPlaces& order, Reasons reasons = Reasons::left_out) const;
    /// What it expands by itself, as it would report it, up to `most` places. Of entries that tie it takes the oldest.
    ListedPlaces lead(std::size_t most) const;

private:
    FollowedOrder follow_loop(const ListedPlaces& order, Reasons reasons) const;
    FollowedOrder compare_with_own(const ListedPlaces& order) const;

    Conduct conduct_;
    std::unique_ptr<Space> space_;
};

}  // namespace astar
