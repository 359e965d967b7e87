#include <algorithm>

#include "astar/generate/kinds.hpp"

namespace astar {
namespace {

constexpr Decimal rock_at_first{47, 2};
constexpr int smoothing_rounds = 4;

/// Each square becomes what most of the nine around it are. Beyond an edge, the edge repeats.
void smooth(const Canvas& before, Canvas& after) {
    for (int row = 0; row < before.rows; ++row) {
        const auto walls_in_column = [&](int col) {
            int walls = 0;
            for (const int near : {std::max(row - 1, 0), row, std::min(row + 1, before.rows - 1)}) {
                walls += before[{near, std::min(col, before.cols - 1)}] == Canvas::wall ? 1 : 0;
            }
            return walls;
        };
        int left = walls_in_column(0);
        int middle = left;
        for (int col = 0; col < before.cols; ++col) {
            const int right = walls_in_column(col + 1);
            after[{row, col}] = left + middle + right >= 5 ? Canvas::wall : Canvas::floor;
            left = middle;
            middle = right;
        }
    }
}

}  // namespace

Canvas grow_caves(const Recipe& recipe, Dice& dice) {
    Canvas canvas(recipe.rows, recipe.cols, Canvas::floor);
    Canvas next = canvas;
    for (char& symbol : canvas.text) {
        if (symbol == Canvas::floor) symbol = dice.chance(rock_at_first) ? Canvas::wall : Canvas::floor;
    }
    for (int round = 0; round < smoothing_rounds; ++round) {
        smooth(canvas, next);
        std::swap(canvas, next);
    }
    return canvas;
}

}  // namespace astar
