#include "astar/grade/verify.hpp"

#include <algorithm>
#include <cstdlib>

#include "astar/grade/marks.hpp"
#include "astar/map/steps.hpp"
#include "astar/model/error.hpp"
#include "astar/search/run.hpp"
#include "astar/search/spaces/space.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

using Kind = Judgement::Kind;

std::string spell_square(Square at) { return formatted("({},{})", at.row, at.col); }

/// Why a step from the open square `from` is illegal.
std::string_view fault_of_step(const Grid& grid, const Rules& rules, Square from, Square to) {
    const Square step = to - from;
    if (!grid.contains(to)) return "leaves the maze";
    if (step == Square{}) return "stays where it is";
    if (std::abs(step.row) > 1 || std::abs(step.col) > 1) return "jumps";
    if (!grid.is_open(to)) return "enters a wall";
    if (step.row == 0 || step.col == 0) return "goes through a wall";
    return rules.diagonals ? "cuts a corner, which --corners would allow" : "is diagonal, which takes --moves 8";
}

class Judge {
public:
    Judge(const Problem& problem, const std::optional<Cost>& optimal_cost)
        : problem_(problem), space_(make_space(problem)), optimal_cost_(optimal_cost) {}

    Judgement operator()(NoRoute /*claim*/) const {
        if (!optimal_cost_) return {Kind::ok, "there is no route"};
        return {Kind::wrong, formatted("there is a route, at cost {}", optimal_cost_->spell())};
    }

    Judgement operator()(const std::vector<Square>& squares) const {
        const Grid& grid = *problem_.grid();
        std::vector<Vertex> route;
        route.reserve(squares.size());
        for (const Square at : squares) route.push_back(grid.contains(at) ? grid.vertex(at) : no_vertex);
        const Square start = grid.square(problem_.start);
        if (squares.front() != start) {
            const Square first = squares.front();
            const bool is_swapped = Square{first.col, first.row} == start || first == start + Square{1, 1};
            return false_start(route, spell_square(first), is_swapped ? "; coordinates are ROW,COL from zero" : "");
        }
        return walk(route, [&](std::size_t step) { return bad_step(step, squares[step - 1], squares[step]); });
    }

    Judgement operator()(const std::vector<std::string>& names) const {
        std::vector<Vertex> route;
        route.reserve(names.size());
        for (const std::string& name : names) route.push_back(problem_.graph()->find(name).value_or(no_vertex));
        if (route.front() != problem_.start) return false_start(route, names.front(), "");
        return walk(route, [&](std::size_t step) {
            return illegal_step(step, names[step - 1], names[step],
                                route[step] == no_vertex ? "leads to no vertex of the graph" : "follows no edge");
        });
    }

    /// A drawing is right if some order of all its marks is a cheapest route.
    Judgement operator()(const DrawnRoute& drawn) const {
        Marks marks(problem_, *space_, drawn.marks);
        const Marks::Walk direct = marks.cheapest_walk();
        if (!direct.reaches_goal) {
            return drawn.marks.empty() ? Judgement{Kind::illegal, "no route is drawn"} : break_in(marks, direct.route);
        }
        const std::optional<Square> missed = marks.first_missed(direct.route);
        if (!missed) return legal_walk(direct.route);
        if (problem_.rules.visit_all) {
            throw Error("the drawing doesn't show in which order this route takes its squares",
                        "with --visit-all, give it as coordinates or directions");
        }
        if (const std::optional<Square> dead_end = marks.first_dead_end()) {
            const std::string_view fault = problem_.grid()->is_open(*dead_end) ? "off the route" : "on a wall";
            return {Kind::illegal, formatted("the mark at {} is {}", spell_square(*dead_end), fault)};
        }
        const Marks::Ordering ordering = marks.walk_every_mark();
        if (!ordering.route.empty()) {
            Judgement judgement = legal_walk(ordering.route);
            if (ordering.gave_up) judgement.reason += " (in the best order found for its marks)";
            return judgement;
        }
        return {ordering.gave_up ? Kind::wrong : Kind::illegal,
                formatted("{}; the direct way through them leaves out {}",
                          ordering.gave_up ? "the marks are no cheapest route, and too tangled to put in order"
                                           : "the marks can't be walked as one route",
                          spell_square(*missed))};
    }

private:
    static Judgement illegal_step(std::size_t step, std::string_view from, std::string_view to,
                                  std::string_view fault) {
        return {Kind::illegal, formatted("step {}, from {} to {}, {}", step, from, to, fault), step};
    }

    Judgement bad_step(std::size_t step, Square from, Square to) const {
        return illegal_step(step, spell_square(from), spell_square(to),
                            fault_of_step(*problem_.grid(), problem_.rules, from, to));
    }

    Judgement false_start(const std::vector<Vertex>& route, std::string_view first, std::string_view hint) const {
        if (route.back() == problem_.start) hint = "; it is written backwards";
        return {Kind::illegal, formatted("the route begins at {}, not at the start, {}{}", first,
                                         problem_.name(problem_.start), hint)};
    }

    /// The marks go no further than `route`. If one lies just beyond, the step to it is what is wrong.
    Judgement break_in(const Marks& marks, const std::vector<Vertex>& route) const {
        const Grid& grid = *problem_.grid();
        const Square last = grid.square(route.back());
        for (int index = 0; index < 8; ++index) {
            const auto direction = static_cast<Direction>(index);
            const Square next = last + step_of(direction);
            if (marks.contains(next) && !Steps(grid, problem_.rules).can_step(last, direction) &&
                std::find(route.begin(), route.end(), grid.vertex(next)) == route.end()) {
                return bad_step(route.size(), last, next);
            }
        }
        return {Kind::illegal, formatted("the route breaks off at {}", spell_square(last)), route.size()};
    }

    Judgement legal_walk(const std::vector<Vertex>& route) const {
        const Grid& grid = *problem_.grid();
        return walk(route, [&](std::size_t step) {
            return bad_step(step, grid.square(route[step - 1]), grid.square(route[step]));
        });
    }

    /// `route` begins at the start. `blame` explains the step of a given number.
    template <typename Blame>
    Judgement walk(const std::vector<Vertex>& route, Blame blame) const {
        State state = space_->starts().front();
        std::vector<Ticks> spent{0};
        std::vector<Move> moves;
        for (std::size_t step = 1; step < route.size(); ++step) {
            space_->successors(state, moves);
            std::erase_if(moves, [&](const Move& move) { return space_->place(move.to) != route[step]; });
            if (moves.empty()) return blame(step);
            // Of parallel edges, the cheapest.
            const Move move = *std::min_element(moves.begin(), moves.end(),
                                                [](const Move& a, const Move& b) { return a.cost < b.cost; });
            state = move.to;
            if (Ticks total = 0; !__builtin_add_overflow(spent.back(), move.cost, &total)) {
                spent.push_back(total);
            } else {
                throw Error("the route costs too much to add up", "use smaller costs");
            }
        }
        if (space_->is_goal(state)) return price(route, spent);
        return {Kind::illegal,
                formatted("the route ends at {}, {}", problem_.name(route.back()),
                          problem_.rules.visit_all ? "before it has visited every goal" : "not at a goal")};
    }

    /// `spent` is the cost of each beginning of the route.
    Judgement price(const std::vector<Vertex>& route, const std::vector<Ticks>& spent) const {
        const Unit unit = space_->unit();
        Judgement judgement;
        judgement.cost = Cost(spent.back(), unit);
        if (judgement.cost == optimal_cost_) {
            judgement.excess = Cost();
            judgement.reason = formatted("the route is legal and cheapest, at cost {}", judgement.cost->spell());
            return judgement;
        }

        // What is left to pay from each place, where that depends on the place alone.
        const bool is_plain = problem_.rules.turn_cost == Decimal{} && !problem_.rules.visit_all;
        Problem reversed = problem_;
        reversed.rules.backward = true;
        const std::vector<Ticks> left = is_plain ? plain::distances(reversed, {}).ticks : std::vector<Ticks>{};
        const Ticks least = is_plain ? left[problem_.start] : optimal_cost_->ticks();

        judgement.kind = Kind::dearer;
        judgement.excess = Cost(spent.back() - least, unit);
        judgement.reason = formatted("the route is legal, but costs {}, which is {} more than the cheapest, {}",
                                     judgement.cost->spell(), judgement.excess->spell(), optimal_cost_->spell());
        if (!is_plain) return judgement;
        std::size_t step = 1;
        while (spent[step] + left[route[step]] == least) ++step;
        judgement.step = step;
        judgement.reason += formatted("; it first goes wrong at step {}, from {} to {}", step,
                                      problem_.name(route[step - 1]), problem_.name(route[step]));
        return judgement;
    }

    const Problem& problem_;
    std::unique_ptr<Space> space_;
    std::optional<Cost> optimal_cost_;
};

}  // namespace

Judgement verify(const Problem& problem, const Claim& claim, const std::optional<Cost>& optimal_cost) {
    Judgement judgement = std::visit(Judge(problem, optimal_cost), claim);
    judgement.optimal_cost = optimal_cost;
    return judgement;
}

}  // namespace astar
