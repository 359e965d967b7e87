// A route drawn with `*` hides what lay under it.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "astar/read/ends.hpp"
#include "astar/read/maze/alphabet.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// Whether the stars neither branch nor lie apart, and touch `end`.
bool stars_make_route(const SymbolGrid& maze, const Symbol* end) {
    const Grid& squares = maze.squares;
    std::size_t loose_ends = 0;
    bool touches_end = end == nullptr;
    for (const Vertex star : squares_with(squares, '*')) {
        int sides = 0;
        int neighbours = 0;
        for (int direction = 0; direction < 8; ++direction) {
            const Square next = squares.square(star) + step_of(static_cast<Direction>(direction));
            const std::uint8_t code = squares.contains(next) ? squares.code(next) : 0;
            touches_end = touches_end || code == end->code;
            neighbours += code == '*' ? 1 : 0;
            sides += code == '*' && direction < 4 ? 1 : 0;
        }
        if (sides > 2) return false;
        loose_ends += std::max(2 - neighbours, 0);
    }
    return touches_end && loose_ends <= 2 && maze.share_of_border('*') < 1;
}

/// A whole first or last row of stars with no way to the rest is a rule or a wall.
bool has_loose_row_of_stars(const SymbolGrid& maze, const Alphabet& alphabet) {
    const Grid& squares = maze.squares;
    const auto is_starred = [&](int row) {
        int col = 0;
        while (col < squares.cols() && squares.code({row, col}) == '*') ++col;
        return col == squares.cols();
    };
    return squares.cols() > 2 && (is_starred(0) || is_starred(squares.rows() - 1)) &&
           !(stars_make_route(maze, alphabet.first(Meaning::start)) &&
             stars_make_route(maze, alphabet.first(Meaning::goal)));
}

/// Whether `steps` steps over floor can cost this much, some of them perhaps diagonal.
bool is_cost_on_floor(double cost, double steps, double floor) {
    const double extra = std::numbers::sqrt2 - 1;
    const double diagonals = floor > 0 ? std::clamp(std::round((cost / floor - steps) / extra), 0.0, steps) : 0;
    return std::abs((steps + diagonals * extra) * floor - cost) < 1e-6;
}

}  // namespace

bool do_stars_lie_on_floor(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options) {
    // They may hide heights or arrows, which no cost would show.
    if (options.map.max_climb || !options.map.one_way.empty()) return false;
    if (maze.surroundings.cost_line) {
        const std::optional<Decimal> cost = Decimal::parse(trimmed(maze.surroundings.cost_line->substr(5)));
        const double floor = cost_given(".", options).value_or(Decimal::whole(1)).approximate();
        const auto steps = static_cast<double>(alphabet.find("*")->count + 1);
        return options.unit_costs || (cost && is_cost_on_floor(cost->approximate(), steps, floor));
    }
    const auto is_terrain = [&](const Symbol& symbol) {
        return symbol.meaning == Meaning::priced || (symbol.meaning == Meaning::unknown && price_of(symbol.text));
    };
    const auto is_wall = [](const Symbol& symbol) { return is_among(symbol.text, known_walls); };
    if (!options.unit_costs && std::ranges::any_of(alphabet.symbols, is_terrain)) return false;
    if (has_loose_row_of_stars(maze, alphabet)) return false;
    // Where nothing else is a wall, the stars may be.
    return maze.is_ruled || std::ranges::any_of(alphabet.symbols, is_wall) ||
           stars_make_route(maze, alphabet.first(Meaning::start));
}

}  // namespace astar::maze
