#include "astar/grade/grader.hpp"

#include <algorithm>
#include <cmath>

#include "astar/model/error.hpp"
#include "astar/model/ticks.hpp"
#include "astar/solve/check.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/watch.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

Outcome outcome_under(const Problem& problem, const Rules& rules) {
    return solve({problem.map, problem.start, problem.goals, rules}, {.with_rival = false}).chosen;
}

/// A grid's own h is never too high, but a graph's may be.
std::optional<Cost> cheapest_cost_of(const Problem& problem) {
    Rules rules = problem.rules.cheapest();
    if (problem.grid()) rules.algorithm = Algorithm::astar;
    return outcome_under(problem, rules).cost;
}

/// `cost` must be a sum of steps that are whole in `unit`.
Ticks ticks_in(Unit unit, const Cost& cost) {
    const Ratio scale = Ratio::in_lowest_terms(unit.ticks, cost.unit().ticks);
    return cost.ticks() / scale.denominator * scale.numerator;
}

/// Exactly, or rounded to two decimals or more. A long number may carry the error of a sum of `float`s.
bool is_rounding_of(Decimal claimed, const Cost& cost) {
    const long double exact = static_cast<long double>(cost.ticks()) / static_cast<long double>(cost.unit().ticks);
    const long double miss = std::abs(claimed.digits() / std::pow(10.0L, claimed.decimals()) - exact);
    const long double half_digit = 0.5L / std::pow(10.0L, std::max(claimed.decimals(), 2));
    return miss <= std::clamp(exact * 2e-6L + half_digit, half_digit, 0.005L) * (1 + 1e-9L);
}

void check_claimed_costs(const std::vector<ClaimedCost>& claims, Judgement& judgement) {
    for (const ClaimedCost& claim : claims) {
        const auto is_right = [&](Decimal reading) {
            if (judgement.cost && is_rounding_of(reading, *judgement.cost)) return true;
            if (!claim.may_be_length || !judgement.moves) return claim.may_be_length;
            // A length counts the moves, the places, or the places between the ends.
            return reading.is_whole() && std::abs(reading.digits() - static_cast<std::int64_t>(*judgement.moves)) <= 1;
        };
        if (std::any_of(claim.readings.begin(), claim.readings.end(), is_right)) continue;
        judgement.kind = Judgement::Kind::miscounted;
        const std::string truth = judgement.cost ? "the route costs " + judgement.cost->spell() : "there is no route";
        const std::string length = claim.may_be_length ? formatted(" in {} moves", *judgement.moves) : "";
        judgement.reason = formatted("the answer says {}, but {}{}", claim.readings.front().spell(), truth, length);
        return;
    }
}

/// The order's verdict comes first, unless it is right and the route is not.
Judgement together(Judgement order, const Judgement& route) {
    const bool is_route_right = route.kind == Judgement::Kind::ok;
    Judgement both = route;
    both.mistakes = order.mistakes;
    both.flags = order.flags;
    if (order.kind == Judgement::Kind::ok) {
        both.reason = is_route_right ? order.reason + "; " + route.reason : route.reason + "; the order is right";
        return both;
    }
    both.kind = order.kind;
    both.step = order.step;
    both.reason = std::move(order.reason);
    if (!is_route_right) both.reason += formatted("; it is also {}: {}", name_of(route.kind), route.reason);
    return both;
}

}  // namespace

Grader::Grader(const Problem& problem, const Assignment& assignment)
    : problem_(checked(problem)),
      assignment_(assignment),
      optimal_cost_(cheapest_cost_of(problem_)),
      routes_(problem_) {}

Judgement Grader::judge(const Submission& submission) {
    std::optional<Judgement> order;
    if (submission.order) {
        if (!orders_) orders_.emplace(problem_, assignment_.latitude);
        order = orders_->judge(*submission.order);
    }
    const std::optional<Cost> found = order ? order->cost : std::nullopt;
    Judgement judgement = submission.route ? judge_route(*submission.route, found) : order.value();
    for (const Claim& rival : submission.rivals) {
        if (judgement.kind != Judgement::Kind::ok) break;
        const Judgement other = judge_route(rival, found);
        if (!other.cost || (other.kind == Judgement::Kind::ok && judgement.cost)) continue;
        throw Error::question(
            formatted("the answer also holds a route of cost {}, and only one can count", other.cost->spell()),
            "leave one out, or put a label such as 'expanded:' before what is not the route");
    }
    if (judgement.kind == Judgement::Kind::ok) check_claimed_costs(submission.costs, judgement);
    if (order && submission.route) judgement = together(std::move(*order), judgement);
    judgement.optimal_cost = optimal_cost_;
    if (judgement.cost && optimal_cost_) {
        const Unit unit = judgement.cost->unit();
        judgement.excess = Cost(std::max<Ticks>(judgement.cost->ticks() - ticks_in(unit, *optimal_cost_), 0), unit);
    }
    return judgement;
}

Judgement Grader::judge_route(const Claim& claim, const std::optional<Cost>& found) {
    if (std::holds_alternative<NoRoute>(claim)) return judge_denial();
    const auto* list = std::get_if<PlaceList>(&claim);
    const WalkedRoute route = list ? routes_.walk(*list) : routes_.walk(std::get<DrawnRoute>(claim));
    if (route.fault) return *route.fault;
    Judgement judgement = promise() == Promise::fewest_moves ? count_moves(route) : price(route, found);
    judgement.cost = route.cost();
    judgement.moves = route.places.size() - 1;
    if (route.is_guess) judgement.reason += " (in the best order found for its marks)";
    return judgement;
}

Judgement Grader::judge_denial() const {
    if (!optimal_cost_) return {.reason = "there is no route"};
    const AlgorithmFacts& facts = facts_of(problem_.rules.algorithm);
    if (assignment_.names_search && !facts.is_complete && !outcome_under(problem_, problem_.rules).cost) {
        return {.reason = formatted("{} finds no route, though there is one", facts.label)};
    }
    return {Judgement::Kind::illegal,
            formatted("the answer says that there is no route, but there is one, at cost {}", optimal_cost_->spell())};
}

Judgement Grader::price(const WalkedRoute& route, const std::optional<Cost>& found) {
    const Cost cost = route.cost();
    if (cost == optimal_cost_) return {.reason = "the route is legal and cheapest, at cost " + cost.spell()};
    const AlgorithmFacts& facts = facts_of(problem_.rules.algorithm);
    const std::string cheapest = optimal_cost_.value().spell();
    if (found && facts.uses_g ? cost <= *found : promise() == Promise::none) {
        return {.reason = formatted("the route is legal, at cost {}; the cheapest is {}, which {} doesn't promise here",
                                    cost.spell(), cheapest, facts.label)};
    }
    const Cost excess(cost.ticks() - ticks_in(route.unit, *optimal_cost_), route.unit);
    Judgement judgement{Judgement::Kind::dearer,
                        formatted("the route is legal, but costs {}, which is {} more than the cheapest, {}",
                                  cost.spell(), excess.spell(), cheapest)};
    // Otherwise what is left to pay doesn't depend on the place alone.
    if (problem_.rules.turn_cost == Decimal{} && !problem_.rules.visit_all) {
        const std::size_t step = first_wrong_turn(route);
        judgement.step = step;
        judgement.reason += formatted("; it first goes wrong at step {}, from {} to {}", step,
                                      problem_.name(route.places[step - 1]), problem_.name(route.places[step]));
    }
    return judgement;
}

std::size_t Grader::first_wrong_turn(const WalkedRoute& route) {
    if (!remaining_)
        remaining_ = remaining_costs({problem_.map, problem_.start, problem_.goals, problem_.rules.cheapest()});
    const auto least_total = [&](std::size_t step) {
        return route.spent[step] + ticks_in(route.unit, remaining_->to(route.places[step]).value());
    };
    std::size_t step = 1;
    while (step + 1 < route.places.size() && least_total(step) == least_total(0)) ++step;
    return step;
}

Judgement Grader::count_moves(const WalkedRoute& route) {
    if (!fewest_moves_) {
        Rules rules = problem_.rules.cheapest();
        rules.algorithm = Algorithm::bfs;
        fewest_moves_ = outcome_under(problem_, rules).route.size() - 1;
    }
    const std::size_t moves = route.places.size() - 1;
    if (moves == *fewest_moves_) {
        return {.reason = formatted("the route is legal and has the fewest moves, {}, at cost {}", moves,
                                    route.cost().spell())};
    }
    return {Judgement::Kind::dearer,
            formatted("the route is legal, but takes {} moves, which is {} more than the fewest, {}", moves,
                      moves - *fewest_moves_, *fewest_moves_)};
}

/// What a route must be: `cheapest`, `fewest_moves` or `none`.
Promise Grader::promise() {
    if (promise_) return *promise_;
    Rules rules = problem_.rules;
    rules.max_expanded.reset();
    promise_ = assignment_.names_search ? facts_of(rules.algorithm).promise : Promise::cheapest;
    const bool stops_early = assignment_.names_search && rules.goal_test == GoalTest::generated &&
                             !facts_of(rules.algorithm).has_two_sides();
    if (stops_early && promise_ != Promise::fewest_moves) promise_ = Promise::none;
    if (promise_ != Promise::cheapest_if_h_holds) return *promise_;

    // A poor h excuses a dearer route only where it really misleads. A search that reopens stands in for a tree.
    const bool is_weighted = rules.weight > Decimal::whole(1);
    rules.reopen = rules.reopen || rules.tree || facts_of(rules.algorithm).keeps_only_route();
    rules.tree = false;
    rules.algorithm = Algorithm::astar;
    const auto is_misled = [&](Ties ties) {
        rules.ties = ties;
        return outcome_under(problem_, rules).cost != optimal_cost_;
    };
    const bool may_mislead = problem_.grid() ? rules.heuristic.has_value() : problem_.graph()->has_estimates();
    const auto all_ties = {Ties::h, Ties::fifo, Ties::lifo, Ties::name};
    // A limit on f lets through routes that an open list would have put off.
    const auto deepens_astray = [&] {
        const std::optional<Cost> cost = measure(problem_).outcome.cost;
        return cost && cost != optimal_cost_;
    };
    const bool misleads = is_weighted ||
                          (may_mislead && facts_of(problem_.rules.algorithm).has_rounds() && deepens_astray()) ||
                          (may_mislead && std::any_of(all_ties.begin(), all_ties.end(), is_misled));
    promise_ = misleads ? Promise::none : Promise::cheapest;
    return *promise_;
}

}  // namespace astar
