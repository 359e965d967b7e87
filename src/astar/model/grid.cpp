#include "astar/model/grid.hpp"

#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/model/limits.hpp"

namespace astar {

Legend native_legend(std::string_view squares) {
    std::array<bool, 256> occurs{};
    for (const char code : squares) occurs[static_cast<std::uint8_t>(code)] = true;
    Legend legend;
    for (const char symbol : std::string_view("#.SG~123456789")) {
        const auto code = static_cast<std::uint8_t>(symbol);
        const bool is_digit = symbol >= '1' && symbol <= '9';
        const int cost = is_digit ? symbol - '0' : symbol == '#' ? 0 : symbol == '~' ? 3 : 1;
        if (occurs[code]) legend[code] = {std::string(1, symbol), Decimal::whole(cost)};
    }
    return legend;
}

Grid::Grid(int rows, int cols, Bytes codes, std::size_t stride, Legend legend, Bytes thin_walls)
    : rows_(rows),
      cols_(cols),
      codes_(std::move(codes)),
      stride_(stride),
      legend_(std::make_shared<const Legend>(std::move(legend))),
      thin_walls_(std::move(thin_walls)) {
    check_grid_size(static_cast<std::uint64_t>(rows), static_cast<std::uint64_t>(cols));
}

Decimal Grid::cheapest() const {
    Decimal least = dearest();
    for (const Terrain& terrain : legend()) {
        if (terrain.is_open()) least = std::min(least, terrain.cost);
    }
    return least;
}

Decimal Grid::dearest() const {
    Decimal greatest;
    for (const Terrain& terrain : legend()) greatest = std::max(greatest, terrain.cost);
    return greatest == Decimal{} ? Decimal::whole(1) : greatest;
}

void check_grid_size(std::uint64_t rows, std::uint64_t cols) {
    if (rows <= limits::squares && cols <= limits::squares && rows * cols <= limits::squares) return;
    throw Error("a maze of " + std::to_string(rows) + " by " + std::to_string(cols) + " is past the limit of " +
                    std::to_string(limits::squares) + " squares",
                "use a smaller maze");
}

}  // namespace astar
