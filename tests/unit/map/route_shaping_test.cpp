#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "astar/map/clearance.hpp"
#include "astar/map/flow.hpp"
#include "astar/map/inflation.hpp"
#include "astar/map/smoothing.hpp"
#include "astar/map/steps.hpp"
#include "astar/map/wall_distance.hpp"
#include "astar/read/read.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/solve.hpp"

namespace astar {
namespace {

/// Walls, rough ground, free roads and one-way squares, each in some maps only.
Problem mixed_problem(std::mt19937_64& random) {
    const int rows = 2 + static_cast<int>(random() % 14);
    const int cols = 2 + static_cast<int>(random() % 14);
    std::string symbols(4 + random() % 20, '.');
    for (const char symbol : {'#', '#', '~', '9', '1'}) symbols.append(random() % 2, symbol);
    const bool has_one_way = random() % 3 == 0;
    std::string codes;
    std::string barred;
    for (int square = 0; square < rows * cols; ++square) {
        codes += symbols[random() % symbols.size()];
        barred += static_cast<char>(has_one_way && random() % 8 == 0 ? random() : 0);
    }
    codes.front() = codes.back() = '.';
    Legend legend = native_legend(codes);
    if (legend['1'].is_used()) legend['1'].cost = Decimal{};
    const Grid grid(rows, cols, Bytes(codes), cols, legend);
    Problem problem{has_one_way ? grid.with_barred_exits(Bytes(barred)) : grid, 0, {grid.size() - 1}};
    problem.rules.diagonals = random() % 2 == 0;
    problem.rules.corners = static_cast<Corners>(random() % 3);
    problem.rules.step_cost = static_cast<StepCost>(random() % 2);
    return problem;
}

/// The part of a line that lies in a square, as shares of its length; `enter` passes `leave` if they don't touch.
struct Crossing {
    double enter = 0;
    double leave = 1;
    Square square;
};

Crossing clipped(Square from, Square to, Square square) {
    Crossing crossing{.square = square};
    for (const auto axis : {&Square::row, &Square::col}) {
        const double run = to.*axis - from.*axis;
        if (run == 0 && square.*axis != from.*axis) return {1, 0};
        if (run == 0) continue;
        const double one = (square.*axis - from.*axis - 0.5) / run;
        const double other = (square.*axis - from.*axis + 0.5) / run;
        crossing.enter = std::max(crossing.enter, std::min(one, other));
        crossing.leave = std::min(crossing.leave, std::max(one, other));
    }
    return crossing;
}

/// Tests every square of the grid against the line, and returns the line's cost.
double checked_line_cost(const Grid& grid, Square from, Square to) {
    std::vector<Crossing> crossed;
    double cost = 0;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Crossing crossing = clipped(from, to, grid.square(place));
        if (crossing.enter > crossing.leave) continue;
        EXPECT_TRUE(grid.is_open(crossing.square));
        if (crossing.enter == crossing.leave || !grid.is_open(crossing.square)) continue;
        crossed.push_back(crossing);
        cost += (crossing.leave - crossing.enter) * grid.cost(crossing.square).approximate();
    }
    std::ranges::sort(crossed, {}, &Crossing::enter);
    const Steps steps(grid, {.diagonals = true});
    for (std::size_t index = 1; index < crossed.size(); ++index) {
        int way = 0;
        while (way < 8 && crossed[index - 1].square + step_of(static_cast<Direction>(way)) != crossed[index].square)
            ++way;
        EXPECT_TRUE(way < 8 && steps.can_step(crossed[index - 1].square, static_cast<Direction>(way)));
    }
    return cost * std::hypot(to.row - from.row, to.col - from.col);
}

double step_price(const Problem& problem, Vertex from, Vertex to) {
    const Grid& grid = *problem.grid();
    const Square step = grid.square(to) - grid.square(from);
    const Vertex other_half = problem.rules.step_cost == StepCost::mean ? from : to;
    return std::hypot(step.row, step.col) *
           (grid.cost(grid.square(to)).approximate() + grid.cost(grid.square(other_half)).approximate()) / 2;
}

/// Returns how many of the lines are short cuts.
int check_waypoints(const Problem& problem, const std::vector<Vertex>& route) {
    const Grid& grid = *problem.grid();
    const std::vector<Vertex> waypoints = waypoints_of(problem, route);
    EXPECT_EQ(waypoints.front(), route.front());
    EXPECT_EQ(waypoints.back(), route.back());
    int short_cuts = 0;
    std::size_t at = 0;
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        const Square heading = grid.square(route.at(at + 1)) - grid.square(route[at]);
        bool is_straight = true;
        double stretch = 0;
        for (; route[at] != waypoints[index]; ++at) {
            is_straight &= grid.square(route.at(at + 1)) - grid.square(route[at]) == heading;
            stretch += step_price(problem, route[at], route[at + 1]);
        }
        if (is_straight) continue;
        ++short_cuts;
        EXPECT_LE(checked_line_cost(grid, grid.square(waypoints[index - 1]), grid.square(waypoints[index])),
                  stretch + 1e-9);
    }
    return short_cuts;
}

TEST(Smoothing, EveryLineIsClearAndNoDearerSquareBySquare) {
    std::mt19937_64 random(1);
    int short_cuts = 0;
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        Problem problem = mixed_problem(random);
        if (trial % 4 == 0) problem.rules.algorithm = Algorithm::dfs;
        const std::vector<Vertex> route = solve(problem, {.with_rival = false}).chosen.route;
        if (!route.empty()) short_cuts += check_waypoints(problem, route);
    }
    EXPECT_GT(short_cuts, 300);
}

std::string waypoints_in(const std::string& maze, bool visits_all = false) {
    Problem problem = read_problem(maze).problem;
    problem.rules.visit_all = visits_all;
    std::string names;
    for (const Vertex place : waypoints_of(problem, solve(problem).chosen.route)) names += problem.name(place);
    return names;
}

TEST(Smoothing, KeepsOnlyTheCornersThatWallsAndGoalsNeed) {
    EXPECT_EQ(waypoints_in("S......\n.......\n......G"), "(0,0)(2,6)");
    EXPECT_EQ(waypoints_in("S..G..G\n.......", true), "(0,0)(0,3)(0,6)");
    EXPECT_EQ(waypoints_in("+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+"), "(0,0)(0,2)(1,2)(1,0)");
    EXPECT_EQ(waypoints_in("S#G"), "");
}

TEST(Inflation, FollowsItsFormulaFromTheExactDistances) {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 60; ++trial) {
        const Grid grid = *mixed_problem(random).grid();
        const Decimal radius(static_cast<std::int64_t>(random() % 90), 1);
        const std::vector<std::uint32_t> distances = squared_wall_distances(grid);
        const Grid inflated = with_inflation(grid, radius);
        for (Vertex place = 0; place < grid.size(); ++place) {
            const Square at = grid.square(place);
            std::uint32_t nearest = UINT32_MAX;
            for (Vertex wall = 0; wall < grid.size(); ++wall) {
                const Square off = grid.square(wall) - at;
                if (!grid.is_open(grid.square(wall)))
                    nearest = std::min<std::uint32_t>(nearest, off.row * off.row + off.col * off.col);
            }
            ASSERT_EQ(distances[place], nearest);
            ASSERT_EQ(inflated.is_open(at), grid.is_open(at));
            if (nearest == 0) continue;
            const double reach = radius.approximate();
            const double factor =
                std::sqrt(nearest) <= reach ? std::ceil(100 * (reach + 1) / std::sqrt(nearest) - 1e-9) / 100 : 1;
            const double cost = grid.cost(at).approximate();
            ASSERT_NEAR(inflated.cost(at).approximate(), cost == 0 ? factor - 1 : cost * factor, 1e-9);
        }
    }
}

std::string open_squares(const Grid& grid) {
    std::string drawn;
    for (Vertex place = 0; place < grid.size(); ++place) {
        if (place > 0 && grid.square(place).col == 0) drawn += ' ';
        drawn += grid.is_open(grid.square(place)) ? '.' : '#';
    }
    return drawn;
}

TEST(Clearance, ADockedStartKeepsItsWayOutAndNoMore) {
    const Problem dock = read_problem("#######\n#..S...\n#......\n#......\n#.....G").problem;
    EXPECT_EQ(open_squares(with_clearance(*dock.grid(), Decimal::whole(2))), "####### ####### ####### ###.... ###....");
    EXPECT_EQ(open_squares(with_clearance(*dock.grid(), Decimal::whole(2), Decimal::whole(1), {&dock.start, 1})),
              "####### ###.### ###.### ###.... ###....");

    const Problem closet = read_problem("#####....\n#...#....\n#.S......\n#...#....\n#####...G").problem;
    EXPECT_THROW(with_clearance(*closet.grid(), Decimal::whole(2), Decimal::whole(1), {&closet.start, 1}), Error);
}

TEST(Flow, LeadsFromEveryPlaceToAGoalAtItsDistance) {
    std::mt19937_64 random(3);
    for (int trial = 0; trial < 60; ++trial) {
        Problem problem = mixed_problem(random);
        problem.rules.backward = true;
        const Distances to_goals = distances(problem);
        const std::vector<Vertex> next = flow_field(problem, to_goals);
        for (Vertex place = 0; place < problem.size(); ++place) {
            ASSERT_EQ(next[place] != no_vertex, to_goals.to(place).has_value());
            if (next[place] == no_vertex) continue;
            double cost = 0;
            Vertex at = place;
            for (Vertex moves = 0; next[at] != at && moves < problem.size(); ++moves, at = next[at])
                cost += step_price(problem, at, next[at]);
            ASSERT_TRUE(problem.is_goal(at));
            ASSERT_NEAR(cost, to_goals.to(place).value().approximate(), 1e-9);
        }
    }
}

}  // namespace
}  // namespace astar
