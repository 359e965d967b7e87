#include <algorithm>
#include <vector>

#include "astar/generate/kinds.hpp"

namespace astar {
namespace {

struct Hall {
    Square corner;
    int rows;
    int cols;
};

constexpr int narrowest_room = 3;

}  // namespace

// Recursive division. Walls lie on odd rows and columns and doors on even ones, so no wall ever blocks a door.
Canvas divide_rooms(const Recipe& recipe, Dice& dice) {
    Canvas canvas(recipe.rows, recipe.cols, Canvas::floor);
    const int longest_room = std::clamp(std::max(recipe.rows, recipe.cols) / 4, 2 * narrowest_room, 16);
    std::vector<Hall> halls{{{0, 0}, recipe.rows, recipe.cols}};
    while (!halls.empty()) {
        const Hall hall = halls.back();
        halls.pop_back();
        const bool is_tall = hall.rows > hall.cols;
        const int length = std::max(hall.rows, hall.cols);
        const int breadth = std::min(hall.rows, hall.cols);
        if (length <= longest_room) continue;

        const auto at = [&](int along, int across) {
            return hall.corner + (is_tall ? Square{along, across} : Square{across, along});
        };
        const int cut = narrowest_room + 2 * dice.below((length - 2 * narrowest_room + 1) / 2);
        for (int across = 0; across < breadth; ++across) canvas[at(cut, across)] = Canvas::wall;
        const int places = (breadth + 1) / 2;
        const int door = dice.below(places);
        const int second_door = (door + 1 + dice.below(places - 1)) % places;
        canvas[at(cut, 2 * door)] = Canvas::floor;
        if (dice.chance(recipe.braid)) canvas[at(cut, 2 * second_door)] = Canvas::floor;

        const auto keep = [&](int from, int size) {
            halls.push_back({at(from, 0), is_tall ? size : breadth, is_tall ? breadth : size});
        };
        keep(0, cut);
        keep(cut + 1, length - cut - 1);
    }
    return canvas;
}

}  // namespace astar
