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
        if (!occurs[code]) continue;
        legend[code].symbol = symbol;
        if (symbol != '#') legend[code].cost = Decimal::whole(is_digit ? symbol - '0' : symbol == '~' ? 3 : 1);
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
    if (rows < 1 || cols < 1) throw Error("a maze needs at least one row and one column");
    check_grid_size(static_cast<std::uint64_t>(rows), static_cast<std::uint64_t>(cols));
    check_planes();
    find_range_of_costs();
}

Grid Grid::with_codes(Bytes codes, std::size_t stride, Legend legend) const {
    Grid grid = *this;
    grid.codes_ = std::move(codes);
    grid.stride_ = stride;
    grid.legend_ = std::make_shared<const Legend>(std::move(legend));
    grid.check_planes();
    grid.find_range_of_costs();
    return grid;
}

Grid Grid::with_cost_plane(CostPlane plane) const {
    Grid grid = *this;
    grid.cost_plane_ = std::move(plane);
    grid.find_range_of_costs();
    return grid;
}

Grid Grid::with_barred_exits(Bytes barred) const {
    Grid grid = *this;
    grid.barred_exits_ = std::move(barred);
    grid.check_planes();
    return grid;
}

void Grid::check_planes() const {
    const auto fits = [&](const Bytes& plane) { return plane.view().empty() || plane.view().size() == size(); };
    const bool has_every_code = codes_.view().size() >= static_cast<std::size_t>(rows_ - 1) * stride_ + cols_;
    if (has_every_code && fits(thin_walls_) && fits(barred_exits_)) return;
    throw Error("the squares given are not those of a maze of " + std::to_string(rows_) + " by " +
                std::to_string(cols_));
}

void Grid::find_range_of_costs() {
    std::vector<Decimal> costs;
    std::array<bool, 256> is_open{};
    for (std::size_t code = 0; code < is_open.size(); ++code) {
        is_open[code] = legend()[code].is_open();
        if (is_open[code] && !has_cost_plane()) costs.push_back(*legend()[code].cost);
    }
    if (has_cost_plane()) {
        std::int64_t least = INT64_MAX;
        std::int64_t most = INT64_MIN;
        const std::int64_t* digits = cost_plane_.digits.get();
        for (int index = 0; index < rows_; ++index) {
            for (const unsigned char code : row(index)) {
                least = std::min(least, is_open[code] ? *digits : INT64_MAX);
                most = std::max(most, is_open[code] ? *digits : INT64_MIN);
                ++digits;
            }
        }
        if (least <= most) costs = {{least, cost_plane_.decimals}, {most, cost_plane_.decimals}};
    }
    if (costs.empty()) costs.push_back(Decimal::whole(1));
    cheapest_ = *std::min_element(costs.begin(), costs.end());
    dearest_ = *std::max_element(costs.begin(), costs.end());
    if (cheapest_ < Decimal{}) throw Error("a square costs " + cheapest_.spell(), "costs are 0 or more");
}

void check_grid_size(std::uint64_t rows, std::uint64_t cols) {
    if (rows <= limits::squares && cols <= limits::squares && rows * cols <= limits::squares) return;
    throw Error::limit("a maze of " + std::to_string(rows) + " by " + std::to_string(cols) + " is past the limit of " +
                           std::to_string(limits::squares) + " squares",
                       "use a smaller maze");
}

}  // namespace astar
