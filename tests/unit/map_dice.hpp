#pragma once

#include <cmath>
#include <numeric>
#include <random>

#include "astar/model/problem.hpp"

namespace astar {

/// Seeded maps of every kind that a search treats differently.
class MapDice {
public:
    explicit MapDice(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }

    /// Specks, blocks and slanting walls, over one terrain or several.
    Problem grid(int rows, int cols, std::string_view terrains) {
        std::string squares(static_cast<std::size_t>(rows) * cols, '.');
        const int speck_share = std::array{0, 2, 10, 25, 40}[below(5)];
        for (char& square : squares) square = below(100) < speck_share ? '#' : terrains[below(terrains.size())];
        for (int stroke = below(10); stroke > 0; --stroke) {
            const Square step = step_of(static_cast<Direction>(below(8)));
            const int thickness = 1 + below(3);
            Square at{below(rows), below(cols)};
            for (int length = below(15); length > 0 && at.row >= 0 && at.row < rows; --length, at = at + step) {
                for (int col = std::max(at.col, 0); col < std::min(at.col + thickness, cols); ++col) {
                    squares[at.row * cols + col] = '#';
                }
            }
        }
        squares[below(squares.size())] = terrains.front();
        Legend legend = native_legend(squares);
        if (legend['.'].is_used() && below(3) == 0) legend['.'].cost = *Decimal::parse("0.35");
        const std::string walls = below(8) == 0 ? thin_walls(rows, cols) : "";
        return {Grid(rows, cols, Bytes(squares), cols, legend, Bytes(walls)), no_vertex, {}, moves()};
    }

    /// A grid with some of these: a plane of costs, free squares, one-way steps, and steps that cost the mean.
    Problem real_map(int rows, int cols) {
        Problem problem = grid(rows, cols, below(3) == 0 ? "." : "...~7");
        Grid map = *problem.grid();
        if (below(2) == 0) {
            const auto digits = std::make_shared<std::int64_t[]>(map.size());
            const int least = below(2) * 100;
            const int range = std::array{1, 3, 900}[below(3)];
            for (Vertex at = 0; at < map.size(); ++at) digits[at] = least + below(range);
            map = map.with_cost_plane({digits, 2});
        }
        if (below(2) == 0) {
            std::string barred(map.size(), '\0');
            for (char& ways : barred) ways = static_cast<char>(below(4) == 0 ? below(256) : 0);
            map = map.with_barred_exits(Bytes(barred));
        }
        if (below(2) == 0) problem.rules.step_cost = StepCost::mean;
        problem.map = map;
        return problem;
    }

    Problem graph() {
        std::vector<std::string> names(1 + below(40));
        for (std::size_t index = 0; index < names.size(); ++index) names[index] = std::to_string(index);
        const int one_way_share = 50 * below(3);
        std::vector<Edge> edges(below(3 * names.size()));
        for (Edge& edge : edges) {
            edge = {static_cast<Vertex>(below(names.size())), static_cast<Vertex>(below(names.size())),
                    Decimal(below(6) * 25L, 2), below(100) >= one_way_share};
        }
        return {Graph(names, edges)};
    }

    Vertex open_place(const Problem& problem) {
        for (;;) {
            const Vertex place = below(problem.size());
            if (problem.graph() || problem.grid()->is_open(problem.grid()->square(place))) return place;
        }
    }

private:
    Rules moves() {
        Rules rules;
        rules.diagonals = below(4) > 0;
        if (below(3) == 0) rules.diagonal_cost = Decimal::parse(std::array{"1", "1.4", "2", "3.5"}[below(4)]);
        if (below(4) == 0) rules.corners = below(2) == 0 ? Corners::cut : Corners::squeeze;
        return rules;
    }

    std::string thin_walls(int rows, int cols) {
        std::string walls(static_cast<std::size_t>(rows) * cols, '\0');
        const auto build = [&](std::size_t cell, Direction side) { walls[cell] |= static_cast<char>(side_bit(side)); };
        for (std::size_t cell = 0; cell < walls.size(); ++cell) {
            if ((cell + 1) % cols != 0 && below(4) == 0)
                build(cell, Direction::right), build(cell + 1, Direction::left);
            if (cell + cols < walls.size() && below(4) == 0)
                build(cell, Direction::down), build(cell + cols, Direction::up);
        }
        return walls;
    }

    std::mt19937_64 engine_;
};

/// Written from the manual, apart from the product's own `Steps`.
inline bool is_legal_step(const Grid& grid, const Rules& rules, Square from, Direction way) {
    const Square step = step_of(way);
    if (!grid.is_open(from) || !grid.is_open(from + step) || (grid.barred_exits(from) & side_bit(way)) != 0)
        return false;
    if (step.row == 0 || step.col == 0) return !grid.has_thin_wall(from, way);
    if (!rules.diagonals) return false;

    const Direction vertical = step.row < 0 ? Direction::up : Direction::down;
    const Direction horizontal = step.col < 0 ? Direction::left : Direction::right;
    int ways_round = 0;
    for (const auto& [first, second] : {std::pair(vertical, horizontal), std::pair(horizontal, vertical)}) {
        const Square side = from + step_of(first);
        ways_round += grid.is_open(side) && !grid.has_thin_wall(from, first) && !grid.has_thin_wall(side, second);
    }
    if (rules.corners == Corners::strict) return ways_round == 2;
    return ways_round > 0 || (rules.corners == Corners::squeeze && !grid.has_thin_walls());
}

/// What one step costs by the rules, or NaN if it is illegal.
inline double price_of_step(const Problem& problem, Vertex from, Vertex to) {
    double price = std::nan("");
    if (const Graph* graph = problem.graph()) {
        for (const Arc& arc : graph->arcs(from)) {
            if (arc.to == to) price = std::fmin(price, arc.weight.approximate());
        }
        return price;
    }
    const Grid& grid = *problem.grid();
    const double diagonal = problem.rules.diagonal_cost ? problem.rules.diagonal_cost->approximate() : std::sqrt(2.0);
    for (int way = 0; way < 8; ++way) {
        const auto direction = static_cast<Direction>(way);
        if (grid.square(from) + step_of(direction) != grid.square(to)) continue;
        if (!is_legal_step(grid, problem.rules, grid.square(from), direction)) continue;
        const double entered = grid.cost(grid.square(to)).approximate();
        const double mean = (grid.cost(grid.square(from)).approximate() + entered) / 2;
        price = (problem.rules.step_cost == StepCost::mean ? mean : entered) * (way < 4 ? 1 : diagonal);
    }
    return price;
}

/// NaN if a step is illegal.
inline double price_of_route(const Problem& problem, const std::vector<Vertex>& route) {
    return std::inner_product(route.begin(), route.end() - 1, route.begin() + 1, 0.0, std::plus(),
                              [&](Vertex from, Vertex to) { return price_of_step(problem, from, to); });
}

}  // namespace astar
