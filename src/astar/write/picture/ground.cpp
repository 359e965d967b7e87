#include "astar/write/picture/ground.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "astar/text/format.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

/// A scale needs no more than four significant digits.
std::string spell_on_scale(Decimal value) {
    if (std::string exact = value.spell(); exact.size() <= 6) return exact;
    const double near = value.approximate();
    return std::abs(near) >= 1000 ? formatted("{:.0f}", near) : formatted("{:.4g}", near);
}

}  // namespace

GroundColours::GroundColours(Grid grid, const Layout& layout)
    : grid_(std::move(grid)), heights_(layout.heights), least_(grid_.cheapest()), most_(grid_.dearest()) {
    const Legend& legend = grid_.legend();
    const auto is_between = [&](const Terrain& terrain) { return terrain.cost > least_ && terrain.cost < most_; };
    if (heights_.digits) {
        find_range_of_heights();
        scale_ = {"height " + spell_on_scale(least_), spell_on_scale(most_)};
    } else if (least_ < most_ && (grid_.has_cost_plane() || std::any_of(legend.begin(), legend.end(), is_between))) {
        is_logarithmic_ = least_ > Decimal{} && most_.approximate() > 1000 * least_.approximate();
        scale_ = {"ground cost " + spell_on_scale(least_),
                  spell_on_scale(most_) + (is_logarithmic_ ? " (log scale)" : "")};
    }

    std::transform(legend.begin(), legend.end(), by_code_.begin(), [&](const Terrain& terrain) {
        if (!terrain.is_used()) return palette::wall;
        if (terrain.cost)
            return scale_                  ? on_scale(terrain.cost->approximate())
                   : terrain.cost > least_ ? palette::rough
                                           : palette::floor;
        // A square that the clearance closed keeps the symbol of its floor.
        const auto is_its_floor = [&](const Terrain& other) {
            return other.is_open() && other.symbol == terrain.symbol;
        };
        return std::any_of(legend.begin(), legend.end(), is_its_floor) ? palette::clearance : palette::wall;
    });
}

bool GroundColours::has_clearance() const {
    return std::find(by_code_.begin(), by_code_.end(), palette::clearance) != by_code_.end();
}

void GroundColours::find_range_of_heights() {
    std::int64_t lowest = Decimal::largest_whole;
    std::int64_t highest = -Decimal::largest_whole;
    for (Vertex place = 0; place < grid_.size(); ++place) {
        if (!grid_.is_open(grid_.square(place))) continue;
        lowest = std::min(lowest, heights_.digits[place]);
        highest = std::max(highest, heights_.digits[place]);
    }
    least_ = Decimal(std::min(lowest, highest), heights_.decimals);
    most_ = Decimal(highest, heights_.decimals);
}

Colour GroundColours::on_scale(double value) const {
    const double least = least_.approximate();
    const double most = most_.approximate();
    if (value <= least || most <= least) return palette::floor;
    const double share =
        is_logarithmic_ ? std::log(value / least) / std::log(most / least) : (value - least) / (most - least);
    // In steps, so that like squares make runs in an SVG and fit the palette of a GIF.
    constexpr double steps = 48;
    return palette::along(palette::ground_ramp, std::min(1.0, std::ceil(share * steps) / steps));
}

Colour GroundColours::at(Square square) const {
    if (!grid_.is_open(square)) return by_code_[grid_.code(square)];
    if (heights_.digits)
        return on_scale(Decimal(heights_.digits[grid_.vertex(square)], heights_.decimals).approximate());
    return grid_.has_cost_plane() ? on_scale(grid_.cost(square).approximate()) : by_code_[grid_.code(square)];
}

}  // namespace astar
