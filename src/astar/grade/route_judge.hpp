#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "astar/grade/listed_places.hpp"
#include "astar/model/claim.hpp"
#include "astar/model/problem.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

/// How far a claimed route holds, whatever it costs.
struct WalkedRoute {
    /// Empty if the route is legal.
    std::optional<Judgement> fault;
    std::vector<Vertex> places{};
    /// The cost of each beginning of the route.
    std::vector<Ticks> spent{};
    Unit unit{};
    /// It is the best order found for the marks of a drawing, of which not all were tried.
    bool is_guess = false;

    Cost cost() const { return {spent.back(), unit}; }
};

/// Walks routes under a problem's rules of movement.
class RouteJudge {
public:
    explicit RouteJudge(const Problem& problem);

    WalkedRoute walk(const PlaceList& list) const;
    /// The cheapest order of all the marks. Throws `Error` where that can't be told and matters.
    WalkedRoute walk(const DrawnRoute& drawn) const;

private:
    WalkedRoute walk_from_start(ListedPlaces route) const;
    WalkedRoute follow(const ListedPlaces& route) const;
    std::optional<Move> move_to(State from, Vertex to, std::vector<Move>& moves) const;
    Judgement bad_step(const ListedPlaces& route, std::size_t step) const;
    std::string likely_cause(const ListedPlaces& route) const;

    Problem problem_;
    std::unique_ptr<Space> space_;
};

}  // namespace astar
