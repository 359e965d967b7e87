// The textbook loop and all that is built on it, held to methods that share no code with it.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "astar/analysis/compare.hpp"
#include "astar/analysis/route_count.hpp"
#include "astar/analysis/routes.hpp"
#include "astar/map/clearance.hpp"
#include "astar/map/grid_estimate.hpp"
#include "astar/search/run.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/solve.hpp"
#include "map_dice.hpp"

namespace astar {
namespace {

constexpr double no_way = INFINITY;

Problem small_problem(MapDice& dice, int longest_side, bool may_be_graph = true) {
    Problem problem = may_be_graph && dice.below(2) == 0
                          ? dice.graph()
                          : dice.grid(1 + dice.below(longest_side), 1 + dice.below(longest_side), "...~7");
    problem.start = dice.open_place(problem);
    std::set<Vertex> goals;
    for (int count = 1 + dice.below(3); count > 0; --count) goals.insert(dice.open_place(problem));
    problem.goals.assign(goals.begin(), goals.end());
    return problem;
}

void for_seeds(int count, const std::function<void(MapDice&)>& check) {
    for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        MapDice dice(seed);
        check(dice);
    }
}

struct PricedStep {
    Vertex from;
    Vertex to;
    double price;
};

std::vector<PricedStep> legal_steps(const Problem& problem) {
    std::vector<PricedStep> steps;
    for (Vertex from = 0; from < problem.size(); ++from) {
        if (problem.grid() && !problem.grid()->is_open(problem.grid()->square(from))) continue;
        for (Vertex to = 0; to < problem.size(); ++to) {
            const double price = price_of_step(problem, from, to);
            if (!std::isnan(price)) steps.push_back({from, to, price});
        }
    }
    return steps;
}

std::vector<double> bellman_ford(const std::vector<PricedStep>& steps, std::size_t size, Vertex start) {
    std::vector<double> costs(size, no_way);
    costs[start] = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const auto& [from, to, price] : steps) {
            if (costs[from] + price >= costs[to]) continue;
            costs[to] = costs[from] + price;
            has_changed = true;
        }
    }
    return costs;
}

double cheapest_to_a_goal(const Problem& problem, const std::vector<PricedStep>& steps, Vertex from) {
    const std::vector<double> costs = bellman_ford(steps, problem.size(), from);
    double least = no_way;
    for (const Vertex goal : problem.goals) least = std::min(least, costs[goal]);
    return least;
}

void expect_cost(const std::optional<Cost>& cost, double expected) {
    ASSERT_EQ(cost.has_value(), expected != no_way);
    if (cost) {
        ASSERT_NEAR(cost->approximate(), expected, 1e-9);
    }
}

TEST(Search, EveryRouteIsLegalAndAStarAndDijkstraCostWhatBellmanFordDoes) {
    for_seeds(600, [](MapDice& dice) {
        Problem problem = small_problem(dice, 8);
        const double cheapest = cheapest_to_a_goal(problem, legal_steps(problem), problem.start);
        for (const AlgorithmFacts& facts : classic_algorithms()) {
            const Algorithm algorithm = facts.algorithm;
            problem.rules.algorithm = algorithm;
            problem.rules.ties = static_cast<Ties>(dice.below(3));
            problem.rules.mark = static_cast<Mark>(dice.below(2));
            problem.rules.backward = dice.below(2) == 0;
            const Outcome outcome = plain::search(problem);
            ASSERT_EQ(outcome.cost.has_value(), cheapest != no_way);
            ASSERT_TRUE(solve(problem) == solve(problem, {.engine = Engine::plain}));
            if (!outcome.cost) continue;
            ASSERT_EQ(outcome.route.front(), problem.start);
            ASSERT_TRUE(problem.is_goal(outcome.route.back()));
            // Of parallel edges, the searches that ignore costs may take a dearer one.
            if (problem.grid()) expect_cost(outcome.cost, price_of_route(problem, outcome.route));
            ASSERT_GE(outcome.cost->approximate() + 1e-9, price_of_route(problem, outcome.route));
            if (algorithm == Algorithm::astar || algorithm == Algorithm::dijkstra) expect_cost(outcome.cost, cheapest);
        }
    });
}

TEST(Search, DistancesAreBellmanFords) {
    for_seeds(300, [](MapDice& dice) {
        const Problem problem = small_problem(dice, 8);
        const std::vector<double> expected = bellman_ford(legal_steps(problem), problem.size(), problem.start);
        const Distances found = distances(problem);
        for (Vertex place = 0; place < problem.size(); ++place) expect_cost(found.to(place), expected[place]);
    });
}

TEST(Search, TheAuditIsRightAndReopeningMendsAnAdmissibleEstimate) {
    int overestimates = 0;
    int mended = 0;
    for_seeds(1500, [&](MapDice& dice) {
        Problem problem = dice.graph();
        problem.start = dice.open_place(problem);
        problem.goals = {dice.open_place(problem)};
        const std::vector<PricedStep> steps = legal_steps(problem);
        std::vector<Decimal> estimates(problem.size());
        bool is_admissible = true;
        for (Vertex place = 0; place < problem.size(); ++place) {
            const double remaining = cheapest_to_a_goal(problem, steps, place);
            const double share = dice.below(100) == 0 ? 2 : dice.below(2);
            estimates[place] = {static_cast<std::int64_t>(std::min(remaining, 50.0) * share * 1e6), 6};
            is_admissible = is_admissible && estimates[place].approximate() <= remaining;
        }
        const bool is_consistent = std::ranges::all_of(steps, [&](const PricedStep& step) {
            return estimates[step.from].approximate() <= step.price + estimates[step.to].approximate();
        });
        problem.map = problem.graph()->with_estimates(estimates);

        const Audit audit = audit_estimate(problem);
        ASSERT_EQ(audit.overestimates.empty(), is_admissible);
        ASSERT_EQ(audit.drops.empty(), is_consistent);
        overestimates += !is_admissible;
        if (!is_admissible) return;
        const Outcome closed = plain::search(problem);
        problem.rules.reopen = true;
        expect_cost(plain::search(problem).cost, cheapest_to_a_goal(problem, steps, problem.start));
        mended += closed.cost != plain::search(problem).cost;
    });
    EXPECT_GT(overestimates, 0);
    EXPECT_GT(mended, 0);
}

/// Extends `route` in every way that repeats no place, and collects those that reach a goal.
void walk_all(const Problem& problem, const std::vector<PricedStep>& steps, std::vector<Vertex>& route,
              std::set<std::vector<Vertex>>& found) {
    if (problem.is_goal(route.back())) return void(found.insert(route));
    for (const PricedStep& step : steps) {
        if (step.from != route.back() || std::ranges::count(route, step.to) > 0) continue;
        route.push_back(step.to);
        walk_all(problem, steps, route, found);
        route.pop_back();
    }
}

double price_of_turns(const Problem& problem, const std::vector<Vertex>& route) {
    double quarters = 0;
    for (std::size_t stop = 2; problem.grid() && stop < route.size(); ++stop) {
        const Square before = problem.grid()->square(route[stop - 1]) - problem.grid()->square(route[stop - 2]);
        const Square after = problem.grid()->square(route[stop]) - problem.grid()->square(route[stop - 1]);
        const double angle = std::atan2(after.row, after.col) - std::atan2(before.row, before.col);
        quarters += std::abs(std::remainder(angle, 2 * M_PI)) / M_PI_2;
    }
    return quarters * problem.rules.turn_cost.approximate();
}

TEST(Routes, AreAllTheWalksWithoutLoopsCheapestFirstAndTheCheapestAreCounted) {
    int several = 0;
    for_seeds(600, [&](MapDice& dice) {
        Problem problem = small_problem(dice, 3);
        if (problem.size() > 9) return;
        if (problem.grid() && dice.below(2) == 0) problem.rules.turn_cost = {dice.below(12) * 25L, 2};
        std::vector<Vertex> stem{problem.start};
        std::set<std::vector<Vertex>> expected;
        const std::vector<PricedStep> steps = legal_steps(problem);
        walk_all(problem, steps, stem, expected);

        RouteLister lister(problem);
        std::vector<Cost> costs;
        while (const std::optional<PricedRoute> route = lister.next()) {
            ASSERT_EQ(expected.erase(route->places), 1);
            expect_cost(route->cost, price_of_route(problem, route->places) + price_of_turns(problem, route->places));
            costs.push_back(route->cost);
        }
        ASSERT_TRUE(expected.empty());
        ASSERT_TRUE(std::is_sorted(costs.begin(), costs.end()));
        if (std::ranges::any_of(steps, [](const PricedStep& step) { return step.price == 0; })) return;
        const auto cheapest = std::ranges::count_if(costs, [&](const Cost& cost) { return cost == costs[0]; });
        ASSERT_EQ(count_cheapest_routes(problem), std::to_string(cheapest));
        several += cheapest > 1;
    });
    EXPECT_GT(several, 0);
}

TEST(Routes, WithATurnCostAreListedInAboutTheWorkOfOneSearch) {
    MapDice dice(1);
    std::string squares(3600, '.');
    for (int speck = 0; speck < 500; ++speck) squares[62 + dice.below(3400)] = "#~"[speck % 2];
    const Problem problem{Grid(60, 60, Bytes(squares), 60, native_legend(squares)), 0, {3599}, {.turn_cost = {1, 0}}};
    std::atomic<std::uint64_t> expanded = 0;
    RouteLister lister(problem, {.progress = &expanded});
    for (int route = 0; route < 10; ++route) ASSERT_TRUE(lister.next());
    EXPECT_LT(expanded, 2 * 5 * problem.size());
}

TEST(Estimate, IsTheLeastOverAnyShapeOfGoals) {
    for_seeds(150, [](MapDice& dice) {
        const std::string squares(144, '.');
        const Grid grid(12, 12, Bytes(squares), 12, native_legend(squares));
        Rules rules{.heuristic = static_cast<Heuristic>(dice.below(4))};
        if (dice.below(2) == 0) rules.diagonal_cost = Decimal(10L + dice.below(15), 1);
        std::set<Vertex> goals;
        for (int stroke = 0; stroke < 3; ++stroke) {
            const Square step = step_of(static_cast<Direction>(dice.below(8)));
            for (Square at = grid.square(dice.below(144)); grid.contains(at); at = at + step)
                goals.insert(grid.vertex(at));
        }
        const GridEstimate estimate(grid, rules, Units({grid, 0, {}, rules}), {goals.begin(), goals.end()});
        for (Vertex place = 0; place < grid.size(); ++place) {
            Ticks least = most_ticks;
            for (const Vertex goal : goals)
                least = std::min(least, estimate.between(grid.square(place), grid.square(goal)));
            ASSERT_TRUE(estimate.to_nearest(grid.square(place)) == least);
        }
    });
}

TEST(Audit, OfAGridAgreesWithAScanOfEveryStep) {
    int inconsistent = 0;
    for_seeds(300, [&](MapDice& dice) {
        Problem problem = small_problem(dice, 5, false);
        problem.rules.heuristic = static_cast<Heuristic>(dice.below(4));
        problem.rules.weight = Decimal(dice.below(3) == 0 ? 12 : 10, 1);
        const auto space = make_space(problem);
        const auto h = [&](Vertex place) { return Cost(space->estimate(place), space->unit()).approximate(); };
        const auto drops = std::ranges::count_if(legal_steps(problem), [&](const PricedStep& step) {
            return h(step.from) > step.price + h(step.to) + 1e-9;
        });
        ASSERT_EQ(audit_estimate(problem, {.lists_all = true}).drops.size(), drops);
        inconsistent += drops > 0;
    });
    EXPECT_GT(inconsistent, 0);
}

TEST(FurtherRules, ATourCostsWhatTheBestOrderOfItsGoalsDoes) {
    for_seeds(300, [](MapDice& dice) {
        Problem problem = small_problem(dice, 6);
        const std::vector<PricedStep> steps = legal_steps(problem);
        std::vector<Vertex> order = problem.goals;
        double cheapest = no_way;
        do {
            double cost = 0;
            Vertex at = problem.start;
            for (const Vertex goal : order) cost += bellman_ford(steps, problem.size(), std::exchange(at, goal))[goal];
            cheapest = std::min(cheapest, cost);
        } while (std::next_permutation(order.begin(), order.end()));

        problem.rules.visit_all = true;
        const Outcome tour = plain::search(problem);
        expect_cost(tour.cost, cheapest);
        if (tour.cost) expect_cost(tour.cost, price_of_route(problem, tour.route));
    });
}

TEST(FurtherRules, TurnsCostWhatTheyDoOnAGraphOfHeadings) {
    for_seeds(150, [](MapDice& dice) {
        Problem problem = small_problem(dice, 6, false);
        const Grid& grid = *problem.grid();
        problem.rules.turn_cost = {dice.below(12) * 25L, 2};
        problem.rules.facing = static_cast<Direction>(dice.below(4));
        // A heading is a number of eighths of a turn.
        const auto heading = [](Square step) {
            return (std::lround(std::atan2(step.row, step.col) * 4 / M_PI) + 8) % 8;
        };
        std::vector<PricedStep> steps;
        for (const auto& [from, to, price] : legal_steps(problem)) {
            const long after = heading(grid.square(to) - grid.square(from));
            for (long before = 0; before < 8; ++before) {
                const long eighths = std::min(std::labs(after - before), 8 - std::labs(after - before));
                steps.push_back({static_cast<Vertex>(8 * from + before), static_cast<Vertex>(8 * to + after),
                                 price + problem.rules.turn_cost.approximate() * static_cast<double>(eighths) / 2});
            }
        }
        const std::vector<double> costs =
            bellman_ford(steps, 8 * problem.size(), 8 * problem.start + heading(step_of(*problem.rules.facing)));
        double cheapest = no_way;
        for (const Vertex goal : problem.goals) {
            cheapest = std::min(cheapest, *std::min_element(&costs[8 * goal], &costs[8 * goal] + 8));
        }
        expect_cost(plain::search(problem).cost, cheapest);

        // A tour is a route through copies of that graph, one for each set of goals that has been visited.
        const auto states = static_cast<Vertex>(8 * problem.size());
        const auto marked = [&](Vertex state, Vertex set) {
            const auto goal = std::ranges::find(problem.goals, state / 8);
            return state + states * (goal == problem.goals.end() ? set : set | 1U << (goal - problem.goals.begin()));
        };
        const Vertex sets = 1U << problem.goals.size();
        std::vector<PricedStep> layered;
        for (Vertex set = 0; set < sets; ++set) {
            for (const auto& [from, to, price] : steps)
                layered.push_back({from + states * set, marked(to, set), price});
        }
        const std::vector<double> tours = bellman_ford(
            layered, states * sets, marked(8 * problem.start + heading(step_of(*problem.rules.facing)), 0));
        problem.rules.visit_all = true;
        expect_cost(plain::search(problem).cost, *std::min_element(tours.end() - states, tours.end()));
    });
}

TEST(FurtherRules, ClearanceClosesTheSquaresWithinReachOfAWall) {
    for_seeds(200, [](MapDice& dice) {
        const Grid grid = *small_problem(dice, 14, false).grid();
        if (grid.has_thin_walls()) return;
        const Decimal clearance{dice.below(9) * 5L, 1};
        const Grid narrowed = with_clearance(grid, clearance);
        for (Vertex place = 0; place < grid.size(); ++place) {
            bool is_clear = true;
            for (Vertex other = 0; other < grid.size(); ++other) {
                const Square apart = grid.square(other) - grid.square(place);
                const bool is_near = std::hypot(apart.row, apart.col) <= clearance.approximate();
                is_clear = is_clear && (!is_near || grid.is_open(grid.square(other)));
            }
            ASSERT_EQ(narrowed.is_open(grid.square(place)), is_clear);
        }
    });
}

TEST(Cost, IsExactAndRoundedOnlyWhenSpelt) {
    EXPECT_TRUE(Cost(1 + 2, 10) == Cost(3'000'000, 10'000'000));
    const Steps steps(Grid(1, 1, Bytes("."), 1, native_legend(".")), {.diagonals = true});
    EXPECT_TRUE(steps.cost(0, 408) < Cost(577));
    EXPECT_TRUE(steps.cost(0, 169) > Cost(239));
    EXPECT_EQ(steps.cost(5, 4).spell(), "10.656854");
    EXPECT_EQ(Cost(13, 2).spell(), "6.5");
    EXPECT_EQ(Cost(1, 2'000'000).spell(), "0.000001");
    EXPECT_EQ(Cost(19'999'999, 20'000'000).spell(), "1");
}

}  // namespace
}  // namespace astar
