#pragma once

// Small problems as a student would code them from the manual. Nothing here calls the product but `as_problem`.
#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "astar/model/problem.hpp"

namespace astar::naive {

struct Link {
    int to;
    double cost;
};

struct World {
    /// By place, in the order in which they are tried, forwards and turned round.
    std::vector<std::vector<Link>> out;
    std::vector<std::vector<Link>> in;
    /// Towards the goals, and towards the start.
    std::vector<double> h;
    std::vector<double> h_back;
    int start = 0;
    std::vector<int> goals;
};

class WorldDice {
public:
    explicit WorldDice(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
    bool one_in(int odds) { return below(odds) == 0; }

    std::pair<World, Problem> graph(Rules rules) {
        const int size = 1 + below(8);
        World world = blank(size);
        std::vector<std::string> names;
        std::vector<Decimal> estimates;
        for (int place = 0; place < size; ++place) {
            names.emplace_back(1, static_cast<char>('A' + place));
            estimates.push_back(Decimal::whole(below(6)));
            world.h[place] = estimates.back().approximate() * rules.weight.approximate();
        }
        std::vector<Edge> edges(below(2 * size + 3));
        for (Edge& edge : edges) {
            const int from = below(size);
            const int to = below(size);
            const int halves = below(7);
            edge = {static_cast<Vertex>(from), static_cast<Vertex>(to), Decimal(5L * halves, 1),
                    from != to && one_in(2)};
            for (const auto& [tail, head] : {std::pair(from, to), std::pair(to, from)}) {
                world.out[tail].push_back({head, halves / 2.0});
                world.in[head].push_back({tail, halves / 2.0});
                if (!edge.both_ways) break;
            }
        }
        choose_ends(world, std::string(size, '.'));
        return {world, as_problem(Graph(names, edges).with_estimates(estimates), world, rules)};
    }

    std::pair<World, Problem> grid(Rules rules, int most_squares) {
        rows_ = 1 + below(5);
        cols_ = 1 + below(std::min(6, most_squares / rows_));
        squares_.resize(static_cast<std::size_t>(rows_) * cols_);
        for (char& square : squares_) square = "......##~2"[below(10)];
        squares_[below(squares_.size())] = '.';
        rules.diagonals = one_in(2);
        rules.corners = static_cast<Corners>(below(3));
        if (one_in(3)) rules.diagonal_cost = Decimal(10L + 5L * below(4), 1);
        if (one_in(3)) rules.step_cost = StepCost::mean;
        if (one_in(3)) rules.heuristic = static_cast<Heuristic>(below(5));

        World world = blank(rows_ * cols_);
        choose_ends(world, squares_);
        const std::vector<std::pair<int, int>> steps = choose_steps(rules);
        for (int place = 0; place < rows_ * cols_; ++place) {
            for (const auto& [down, right] : steps) link(world, rules, place, down, right);
            world.h[place] = INFINITY;
            for (const int goal : world.goals) world.h[place] = std::min(world.h[place], distance(rules, place, goal));
            world.h_back[place] = distance(rules, place, world.start);
        }
        const Grid map(rows_, cols_, Bytes(squares_), cols_, native_legend(squares_));
        return {world, as_problem(map, world, rules)};
    }

private:
    static World blank(int size) {
        const std::vector<std::vector<Link>> none(size);
        return {none, none, std::vector<double>(size), std::vector<double>(size)};
    }

    static Problem as_problem(std::variant<Grid, Graph> map, const World& world, const Rules& rules) {
        return {std::move(map), static_cast<Vertex>(world.start), {world.goals.begin(), world.goals.end()}, rules};
    }

    void choose_ends(World& world, const std::string& squares) {
        const auto open_place = [&] {
            int place = below(squares.size());
            while (squares[place] == '#') place = below(squares.size());
            return place;
        };
        world.start = open_place();
        world.goals = {open_place()};
        if (const int other = open_place(); one_in(4) && other > world.goals[0]) world.goals.push_back(other);
    }

    std::vector<std::pair<int, int>> choose_steps(Rules& rules) {
        const bool is_depth_first = rules.algorithm == Algorithm::dfs || rules.algorithm == Algorithm::dls ||
                                    rules.algorithm == Algorithm::ids || rules.algorithm == Algorithm::idastar;
        const std::string compass = "udlr";
        std::string letters = is_depth_first ? "rldu" : compass;
        if (one_in(2)) {
            std::shuffle(letters.begin(), letters.end(), engine_);
            rules.order.emplace();
            for (int turn = 0; turn < 4; ++turn)
                (*rules.order)[turn] = static_cast<Direction>(compass.find(letters[turn]));
        }
        std::vector<std::pair<int, int>> steps;
        for (const char way : letters) steps.emplace_back((way == 'd') - (way == 'u'), (way == 'r') - (way == 'l'));
        if (rules.diagonals) steps.insert(steps.end(), {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
        return steps;
    }

    /// Zero for a wall, or off the maze.
    double price(int row, int col) const {
        if (row < 0 || row >= rows_ || col < 0 || col >= cols_) return 0;
        const char square = squares_[row * cols_ + col];
        return square == '#' ? 0 : square == '~' ? 3 : square == '2' ? 2 : 1;
    }

    static double diagonal(const Rules& rules) {
        return rules.diagonal_cost ? rules.diagonal_cost->approximate() : std::sqrt(2.0);
    }

    void link(World& world, const Rules& rules, int place, int down, int right) const {
        const int row = place / cols_;
        const int col = place % cols_;
        const double here = price(row, col);
        const double there = price(row + down, col + right);
        if (here == 0 || there == 0) return;
        double length = 1;
        if (down != 0 && right != 0) {
            const int open_sides = int{price(row + down, col) > 0} + int{price(row, col + right) > 0};
            if (open_sides < (rules.corners == Corners::strict ? 2 : rules.corners == Corners::cut ? 1 : 0)) return;
            length = diagonal(rules);
        }
        const bool is_mean = rules.step_cost == StepCost::mean;
        const int neighbour = place + down * cols_ + right;
        world.out[place].push_back({neighbour, length * (is_mean ? (here + there) / 2 : there)});
        world.in[place].push_back({neighbour, length * (is_mean ? (here + there) / 2 : here)});
    }

    double distance(const Rules& rules, int from, int to) const {
        const int rows = std::abs(from / cols_ - to / cols_);
        const int cols = std::abs(from % cols_ - to % cols_);
        const Heuristic kind = rules.heuristic.value_or(rules.diagonals ? Heuristic::octile : Heuristic::manhattan);
        double length = 0;
        if (kind == Heuristic::manhattan) length = rows + cols;
        if (kind == Heuristic::chebyshev) length = std::max(rows, cols);
        if (kind == Heuristic::euclidean) length = std::hypot(rows, cols);
        if (kind == Heuristic::octile)
            length = std::abs(rows - cols) + std::min(rows, cols) * std::min(diagonal(rules), 2.0);
        return length * rules.weight.approximate();
    }

    std::mt19937_64 engine_;
    int rows_ = 0;
    int cols_ = 0;
    std::string squares_;
};

}  // namespace astar::naive
