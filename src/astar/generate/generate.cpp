#include "astar/generate/generate.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "astar/generate/kinds.hpp"
#include "astar/model/error.hpp"
#include "astar/solve/check.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// The squares between the start and a goal, in any order.
using Passage = std::vector<Square>;

/// Halves go to the even neighbour.
std::int64_t share_of(std::int64_t total, Decimal share) {
    const std::int64_t whole = total * in_millionths(share) / million;
    const std::int64_t twice_the_rest = total * in_millionths(share) % million * 2;
    return whole + (twice_the_rest + whole % 2 > million ? 1 : 0);
}

std::int64_t count_floor(const Canvas& canvas) {
    return std::count(canvas.text.begin(), canvas.text.end(), Canvas::floor);
}

/// Turns `count` floor squares, or all if there are fewer, into `symbol`. Every choice is equally likely.
void sprinkle(Canvas& canvas, char symbol, std::int64_t count, Dice& dice) {
    std::int64_t floor_left = count_floor(canvas);
    for (char& square : canvas.text) {
        if (count == 0) break;
        if (square != Canvas::floor) continue;
        const int taken = dice.below(floor_left--) < count ? 1 : 0;
        square = static_cast<char>(Canvas::floor + taken * (symbol - Canvas::floor));  // a branch would mispredict
        count -= taken;
    }
}

/// Floods all that can be reached through no wall, then through one, and so on. There must be a goal.
Passage through_fewest_walls(const Canvas& canvas, Square start) {
    constexpr Direction unseen = Direction::up_left;
    std::vector<Direction> entered_by(canvas.text.size(), unseen);
    std::vector<Square> reached;
    std::vector<Square> walls;
    Square at = start;
    while (canvas[at] != Canvas::goal) {
        for (const Direction side : {Direction::up, Direction::left, Direction::down, Direction::right}) {
            const Square next = at + step_of(side);
            if (!canvas.contains(next) || entered_by[canvas.offset(next)] != unseen) continue;
            entered_by[canvas.offset(next)] = side;
            (canvas[next] == Canvas::wall ? walls : reached).push_back(next);
        }
        if (reached.empty()) reached.swap(walls);
        at = reached.back();
        reached.pop_back();
    }
    Passage passage;
    while ((at = at - step_of(entered_by[canvas.offset(at)])) != start) passage.push_back(at);
    return passage;
}

/// One of the shortest passages there could be, were there no walls.
Passage staircase(Square start, const std::vector<Square>& goals, Dice& dice) {
    const auto length = [](Square way) { return std::abs(way.row) + std::abs(way.col); };
    const Square goal = *std::min_element(goals.begin(), goals.end(), [&](Square one, Square other) {
        return length(one - start) < length(other - start);
    });
    Passage passage;
    for (Square at = start; length(goal - at) > 1; passage.push_back(at)) {
        const Square way = goal - at;
        if (dice.below(length(way)) < std::abs(way.row)) {
            at.row += way.row > 0 ? 1 : -1;
        } else {
            at.col += way.col > 0 ? 1 : -1;
        }
    }
    return passage;
}

void pave(Canvas& canvas, const Passage& passage, char symbol) {
    for (const Square at : passage) canvas[at] = symbol;
}

/// Opens a route by moving as few walls as it can to squares off that route.
void move_walls_aside(Canvas& canvas, Square start, const std::vector<Square>& goals, Dice& dice) {
    const auto room = static_cast<std::size_t>(count_floor(canvas));
    Passage passage = through_fewest_walls(canvas, start);
    if (passage.size() > room) passage = staircase(start, goals, dice);
    if (passage.size() > room) {
        throw Error(formatted("no such maze has a route: one needs {} open between its ends, and --blocked leaves {}",
                              passage.size(), room),
                    "lower --blocked, or leave out --solvable");
    }
    const auto in_the_way =
        std::count_if(passage.begin(), passage.end(), [&](Square at) { return canvas[at] == Canvas::wall; });
    pave(canvas, passage, Canvas::rough);  // anything but floor, so that no wall lands there
    sprinkle(canvas, Canvas::wall, in_the_way, dice);
    pave(canvas, passage, Canvas::floor);
}

Canvas lay_out(const Recipe& recipe, Dice& dice) {
    switch (recipe.kind) {
        case MazeKind::scatter:
            return {recipe.rows, recipe.cols, Canvas::floor};
        case MazeKind::rooms:
            return divide_rooms(recipe, dice);
        case MazeKind::caves:
            return grow_caves(recipe, dice);
        default:
            return carve_corridors(recipe, dice);
    }
}

}  // namespace

std::string_view name_of(MazeKind kind) {
    constexpr std::array names{"scatter", "backtracker", "prim", "wilson", "rooms", "caves", "graph"};
    return names[static_cast<std::size_t>(kind)];
}

std::string generate_maze(const Recipe& recipe) {
    if (recipe.kind == MazeKind::graph) throw Error("--kind graph makes no maze", "use it with astar generate");
    check_grid_size(recipe.rows, recipe.cols);
    if (recipe.kind == MazeKind::scatter && in_millionths(recipe.blocked) + in_millionths(recipe.rough) > million) {
        throw Error(formatted("--blocked {} and --rough {} add up to more than 1", recipe.blocked.spell(),
                              recipe.rough.spell()),
                    "lower one of them");
    }
    std::vector<Square> goals = recipe.goals;
    if (goals.empty()) goals.push_back({recipe.rows - 1, recipe.cols - 1});
    const bool ends_meet = std::find(goals.begin(), goals.end(), recipe.start) != goals.end();

    Dice dice(recipe.seed);
    Canvas canvas = lay_out(recipe, dice);
    pave(canvas, goals, Canvas::goal);
    canvas[recipe.start] = Canvas::start;
    if (recipe.kind == MazeKind::scatter) {
        const std::int64_t squares = std::max(recipe.rows * recipe.cols - 2, 0);
        sprinkle(canvas, Canvas::wall, share_of(squares, recipe.blocked), dice);
        if (recipe.solvable && !ends_meet) move_walls_aside(canvas, recipe.start, goals, dice);
        sprinkle(canvas, Canvas::rough, share_of(squares, recipe.rough), dice);
    } else {
        if (!ends_meet) pave(canvas, through_fewest_walls(canvas, recipe.start), Canvas::floor);
        sprinkle(canvas, Canvas::rough, share_of(count_floor(canvas), recipe.rough), dice);
    }
    return std::move(canvas.text);
}

Problem generate_problem(const Recipe& recipe) {
    if (recipe.kind == MazeKind::graph) return draw_graph(recipe);
    const Bytes text(generate_maze(recipe));
    const Grid grid(recipe.rows, recipe.cols, text, recipe.cols + std::size_t{1}, native_legend(text.view()));
    Problem problem{grid, grid.vertex(recipe.start)};
    for (const Square goal : recipe.goals) problem.goals.push_back(grid.vertex(goal));
    if (problem.goals.empty()) problem.goals.push_back(grid.size() - 1);
    return checked(std::move(problem));
}

}  // namespace astar
