#pragma once

#include <algorithm>
#include <random>
#include <string>

#include "astar/model/problem.hpp"

namespace astar {

/// Makes mazes of many textures: the engines' paths depend on ties, on the width of the front and on tile edges.
class MazeDice {
public:
    explicit MazeDice(std::uint64_t seed) : random_(seed) {}

    int below(int bound) { return static_cast<int>(random_() % static_cast<std::uint64_t>(bound)); }

    template <typename Value>
    Value one_of(std::initializer_list<Value> values) {
        return values.begin()[below(static_cast<int>(values.size()))];
    }

    Problem problem(int longest_side) {
        const int rows = 1 + below(longest_side);
        const int cols = 1 + below(longest_side);
        const int stride = cols + below(3);
        std::string codes = texture(rows, stride);
        std::vector<Vertex> ends(one_of({2, 2, 2, 3, 6}));
        for (Vertex& end : ends) end = below(rows * cols);
        if (below(4) == 0) ends = {0, static_cast<Vertex>(rows * cols - 1)};
        for (const Vertex end : ends) codes[end / cols * stride + end % cols] = one_of({'.', '.', '.', '~'});

        const Grid grid(rows, cols, Bytes(codes), stride, native_legend(codes), thin_walls(rows, cols));
        Problem problem{grid, ends.front(), {ends.begin() + 1, ends.end()}};
        std::sort(problem.goals.begin(), problem.goals.end());
        problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());
        problem.rules.algorithm = one_of({Algorithm::astar, Algorithm::astar, Algorithm::dijkstra, Algorithm::bfs});
        NeighbourOrder order = problem.rules.chosen_order();
        std::swap(order[0], order[below(4)]);
        std::swap(order[1], order[below(4)]);
        problem.rules.order = order;
        return problem;
    }

private:
    std::string texture(int rows, int stride) {
        const std::string_view floors =
            one_of({".", ".", ".....~", "..~", ".2", "1234", "123456789", "........9", "9"});
        const int walls_in_100 = one_of({0, 0, 2, 10, 20, 30, 40});
        const int blob = one_of({1, 1, 1, 3, 11});
        std::string codes(static_cast<std::size_t>(rows) * stride, '.');
        for (int at = 0; at < rows * stride; ++at) {
            const int first_of_blob = at / stride / blob * blob * stride + at % stride / blob * blob;
            const char drawn = below(100) < walls_in_100 ? '#' : floors[below(static_cast<int>(floors.size()))];
            codes[at] = at == first_of_blob ? drawn : codes[first_of_blob];
        }
        // Long walls with a gap make routes that turn back, and tiles that the wave enters more than once.
        for (int fences = one_of({0, 0, 1, 4, 20}); fences > 0; --fences) {
            const int first = below(rows) * stride;
            std::fill_n(codes.begin() + first, stride, '#');
            codes[first + below(stride)] = '.';
        }
        return codes;
    }

    Bytes thin_walls(int rows, int cols) {
        if (below(6) != 0) return {};
        std::string walls(static_cast<std::size_t>(rows) * cols, '\0');
        const auto part = [&](int at, Direction side, int next, Direction other_side) {
            if (below(4) != 0) return;
            walls[at] = static_cast<char>(walls[at] | side_bit(side));
            walls[next] = static_cast<char>(walls[next] | side_bit(other_side));
        };
        for (int at = 0; at < rows * cols; ++at) {
            if (at % cols > 0) part(at, Direction::left, at - 1, Direction::right);
            if (at >= cols) part(at, Direction::up, at - cols, Direction::down);
        }
        return Bytes(walls);
    }

    std::mt19937_64 random_;
};

}  // namespace astar
