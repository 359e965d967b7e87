#include "terminal/relief.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "astar/text/format.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar::terminal {
namespace {

/// The arrow of a square that has one way out, or else a blank.
char arrow_of(Directions barred) {
    const unsigned free = ~unsigned{barred} & 0xFU;
    return std::has_single_bit(free) ? "^v<>"[std::countr_zero(free)] : ' ';
}

}  // namespace

Relief::Relief(const Problem& problem, const CostPlane& heights) : heights_(heights) {
    if (problem.grid() == nullptr) return;
    grid_ = std::make_unique<Grid>(*problem.grid());
    if (heights.digits == nullptr && !grid_->has_cost_plane()) return;
    Layout layout;
    layout.heights = heights;
    colours_ = std::make_unique<GroundColours>(*grid_, layout);
    scale_ = colours_->scale();
}

Paint Relief::paint(Square at) const {
    if (!scale_) return grid_->cost(at) > Decimal::whole(1) ? Paint::rough : Paint::floor;
    const palette::Ramp& ramp = palette::ground_ramp;
    const int red = colours_->at(at).red;
    const auto* nearest = std::ranges::min_element(ramp, {}, [&](Colour stop) { return std::abs(stop.red - red); });
    return static_cast<Paint>(static_cast<int>(Paint::floor) + (nearest - ramp.begin()));
}

char Relief::mark(Square at) const {
    if (!grid_->is_open(at)) return ' ';
    if (heights_.digits == nullptr && arrow_of(grid_->barred_exits(at)) != ' ')
        return arrow_of(grid_->barred_exits(at));
    const Decimal cost = grid_->cost(at);
    if (scale_ || (cost > Decimal{} && cost <= Decimal::whole(1))) return ' ';
    const std::string spelt = cost.spell();
    return spelt.size() == 1 && (grid_->terrain(at).symbol != "~" || cost == Decimal{}) ? spelt[0] : '~';
}

std::string Relief::describe(Square at) const {
    if (!grid_->is_open(at)) return "wall";
    if (heights_.digits) return "height " + Decimal(heights_.digits[grid_->vertex(at)], heights_.decimals).spell();
    const char arrow = arrow_of(grid_->barred_exits(at));
    return formatted("cost {}{}", grid_->cost(at).spell(), arrow == ' ' ? "" : formatted(", one way {}", arrow));
}

}  // namespace astar::terminal
