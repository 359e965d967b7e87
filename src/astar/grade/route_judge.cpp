#include "astar/grade/route_judge.hpp"

#include <algorithm>
#include <cstdlib>

#include "astar/grade/marks.hpp"
#include "astar/grade/walking_space.hpp"
#include "astar/map/steps.hpp"
#include "astar/model/error.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

WalkedRoute illegal_route(std::string reason, std::optional<std::size_t> step = {}) {
    return {Judgement{Judgement::Kind::illegal, std::move(reason), step}};
}

/// Why a step from the open square `from` is illegal.
std::string_view fault_of_step(const Grid& grid, const Rules& rules, Square from, Square to) {
    const Square step = to - from;
    if (!grid.contains(to)) return "leaves the maze";
    if (step == Square{}) return "stays where it is";
    if (std::abs(step.row) > 1 || std::abs(step.col) > 1) return "jumps";
    if (!grid.is_open(to)) return "enters a wall";
    const bool is_straight = step.row == 0 || step.col == 0;
    if (!is_straight && !rules.diagonals) return "is diagonal, which takes --moves 8";
    for (int index = 0; index < 8; ++index) {
        const auto way = static_cast<Direction>(index);
        if (step_of(way) == step && (grid.barred_exits(from) & side_bit(way)) != 0) {
            return "leaves a one-way square the wrong way, or climbs too much";
        }
    }
    return is_straight ? "goes through a wall" : "cuts a corner, which --corners would allow";
}

/// The marks go no further than `route`. A mark just beyond that can't be stepped onto is what is wrong.
std::optional<Square> mark_beyond(const Problem& problem, const Marks& marks, const std::vector<Vertex>& route) {
    const Grid& grid = *problem.grid();
    const Square last = grid.square(route.back());
    const Steps steps(grid, problem.rules);
    for (int index = 0; index < 8; ++index) {
        const auto direction = static_cast<Direction>(index);
        const Square next = last + step_of(direction);
        if (marks.contains(next) && !steps.can_step(last, direction) &&
            std::find(route.begin(), route.end(), grid.vertex(next)) == route.end()) {
            return next;
        }
    }
    return std::nullopt;
}

}  // namespace

RouteJudge::RouteJudge(const Problem& problem)
    : problem_{problem.map, problem.start, problem.goals, problem.rules.cheapest()},
      space_(make_walking_space(problem_)) {}

WalkedRoute RouteJudge::walk(const PlaceList& list) const {
    const ListedPlaces route(problem_, list);
    WalkedRoute walked = walk_from_start(route);
    if (walked.fault) walked.fault->reason += likely_cause(route);
    return walked;
}

WalkedRoute RouteJudge::walk(const DrawnRoute& drawn) const {
    Marks marks(problem_, *space_, drawn.marks);
    const Marks::Walk direct = marks.cheapest_walk();
    std::vector<Vertex> route = direct.route;
    if (!direct.reaches_goal) {
        if (drawn.marks.empty()) return illegal_route("no route is drawn");
        const std::optional<Square> beyond = mark_beyond(problem_, marks, route);
        if (!beyond) return illegal_route("the route breaks off at " + problem_.name(route.back()), route.size());
        route.push_back(problem_.grid()->vertex(*beyond));
        return follow(ListedPlaces::of(problem_, route));
    }
    const std::optional<Square> missed = marks.first_missed(route);
    if (!missed) return follow(ListedPlaces::of(problem_, route));
    if (problem_.rules.visit_all) {
        throw Error::question("the drawing doesn't show in which order this route takes its squares",
                              "with --visit-all, give it as coordinates or directions");
    }
    if (const std::optional<Square> dead_end = marks.first_dead_end()) {
        const std::string_view fault = problem_.grid()->is_open(*dead_end) ? "off the route" : "on a wall";
        return illegal_route(formatted("the mark at {} is {}", spell_listed_square(*dead_end), fault));
    }
    const Marks::Ordering ordering = marks.walk_every_mark();
    if (!ordering.route.empty()) {
        WalkedRoute walked = follow(ListedPlaces::of(problem_, ordering.route));
        walked.is_guess = ordering.gave_up;
        return walked;
    }
    const std::string left_out = "; the direct way through them leaves out " + spell_listed_square(*missed);
    if (!ordering.gave_up) return illegal_route("the marks can't be walked as one route" + left_out);
    return {Judgement{Judgement::Kind::dearer,
                      "the marks are no cheapest route, and too tangled to put in order" + left_out}};
}

WalkedRoute RouteJudge::walk_from_start(ListedPlaces route) const {
    if (route.vertices().front() == problem_.start) return follow(route);
    if (std::vector<Move> moves; !move_to(space_->starts().front(), route.vertices().front(), moves)) {
        return illegal_route(
            formatted("the route begins at {}, not at the start, {}", route.name(0), problem_.name(problem_.start)));
    }
    route.begin_at_start(problem_);
    return follow(route);
}

WalkedRoute RouteJudge::follow(const ListedPlaces& route) const {
    WalkedRoute walked{std::nullopt, route.vertices(), {0}, space_->unit()};
    State state = space_->starts().front();
    std::vector<Move> moves;
    for (std::size_t step = 1; step < route.size(); ++step) {
        const std::optional<Move> move = move_to(state, walked.places[step], moves);
        if (!move) return {bad_step(route, step)};
        state = move->to;
        Ticks total = 0;
        if (__builtin_add_overflow(walked.spent.back(), move->cost, &total)) {
            throw Error::limit("the route costs too much to add up", "use smaller costs");
        }
        walked.spent.push_back(total);
    }
    if (space_->is_goal(state)) return walked;
    return illegal_route(formatted("the route ends at {}, {}", route.name(route.size() - 1),
                                   problem_.rules.visit_all ? "before it has visited every goal" : "not at a goal"));
}

/// Of parallel edges, the cheapest.
std::optional<Move> RouteJudge::move_to(State from, Vertex to, std::vector<Move>& moves) const {
    space_->successors(from, moves);
    std::optional<Move> best;
    for (const Move& move : moves) {
        if (space_->place(move.to) == to && (!best || move.cost < best->cost)) best = move;
    }
    return best;
}

Judgement RouteJudge::bad_step(const ListedPlaces& route, std::size_t step) const {
    std::string_view fault =
        route.vertices()[step] == no_vertex ? "leads to no vertex of the graph" : "follows no edge";
    if (const std::vector<Square>* squares = route.squares()) {
        fault = fault_of_step(*problem_.grid(), problem_.rules, (*squares)[step - 1], (*squares)[step]);
    }
    return {Judgement::Kind::illegal,
            formatted("step {}, from {} to {}, {}", step, route.name(step - 1), route.name(step), fault), step};
}

/// What to add to the fault of a route that may only be written in another way.
std::string RouteJudge::likely_cause(const ListedPlaces& route) const {
    const std::vector<Vertex>& places = route.vertices();
    if (places.front() != problem_.start && places.back() == problem_.start) return "; it is written backwards";
    if (!route.squares() || !problem_.grid()) return {};
    if (!walk_from_start(route.swapped(problem_)).fault) return "; it swaps rows and columns, which are ROW,COL here";
    const Square start = problem_.grid()->square(problem_.start);
    const Square first = route.squares()->front();
    const bool is_shifted = first != start && (Square{first.col, first.row} == start || first == start + Square{1, 1});
    return is_shifted ? "; coordinates are ROW,COL from zero" : "";
}

}  // namespace astar
