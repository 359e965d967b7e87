#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "astar/model/problem.hpp"
#include "astar/search/spaces/space.hpp"

namespace astar {

/// The squares that a drawing marks, with the start and the goals, and the ways to walk them.
class Marks {
public:
    /// `problem` and `space` must outlive this.
    Marks(const Problem& problem, const Space& space, std::span<const Square> marks);

    bool contains(Square at) const { return grid_.contains(at) && nodes_.contains(grid_.vertex(at)); }
    /// The first mark that `route` leaves out.
    std::optional<Square> first_missed(std::span<const Vertex> route) const;
    /// The first mark that no route can pass through, because it has no two ways out.
    std::optional<Square> first_dead_end() const;

    struct Walk {
        std::vector<Vertex> route;
        bool reaches_goal = false;
    };

    /// The cheapest way to a goal, by as many marks as it can take at that cost; failing that, to the furthest mark.
    Walk cheapest_walk() const;

    struct Ordering {
        /// Empty if none was found.
        std::vector<Vertex> route;
        /// Not every order was tried, so there may be a cheaper one.
        bool gave_up = false;
    };

    /// The cheapest route that takes in every mark once. This is hard in general, so the effort is limited.
    Ordering walk_every_mark();

private:
    struct MarkedSquare {
        bool is_mark = false;
        bool is_taken = false;
        /// Neighbours that are not taken. A square is a neighbour if there is a step to it or from it.
        int exits = 0;
        std::vector<MarkedSquare*> neighbours{};
    };

    void set_taken(MarkedSquare& node, bool taken);
    /// The moves from `state` that leave every mark passable, the likeliest last.
    std::vector<Move> promising_moves(State state) const;

    const Problem& problem_;
    const Grid& grid_;
    const Space& space_;
    std::vector<Vertex> marks_;
    std::unordered_map<Vertex, MarkedSquare> nodes_;
    std::size_t marks_left_ = 0;
    std::size_t goals_left_ = 0;
};

}  // namespace astar
