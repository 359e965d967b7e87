#include "astar/write/picture/ground.hpp"

#include <algorithm>
#include <bit>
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

std::optional<Direction> only_way_out(const Grid& grid, Square at) {
    const unsigned ways_out = ~unsigned{grid.barred_exits(at)} & 0xF;
    if (!grid.is_open(at) || !std::has_single_bit(ways_out)) return std::nullopt;
    return static_cast<Direction>(std::countr_zero(ways_out));
}

GroundColours::GroundColours(Grid grid, const Layout& layout) : grid_(std::move(grid)), heights_(layout.heights) {
    const Legend& legend = grid_.legend();
    const Decimal cheapest = grid_.cheapest();
    const Decimal dearest = grid_.dearest();
    const auto is_between = [&](const Terrain& terrain) { return terrain.cost > cheapest && terrain.cost < dearest; };
    if (heights_.digits) {
        make_scale_of_heights();
    } else if (cheapest < dearest &&
               (grid_.has_cost_plane() || std::any_of(legend.begin(), legend.end(), is_between))) {
        is_logarithmic_ = cheapest > Decimal{} && dearest.approximate() > 1000 * cheapest.approximate();
        digit_worth_ = std::pow(10.0, -grid_.cost_plane().decimals);
        make_scale("ground cost", cheapest, dearest);
    }

    std::transform(legend.begin(), legend.end(), by_code_.begin(), [&](const Terrain& terrain) {
        if (terrain.cost && scale_) return on_scale(terrain.cost->approximate());
        if (terrain.cost) return terrain.cost > cheapest && cheapest < dearest ? palette::rough : palette::floor;
        // A square that the clearance closed keeps the symbol of its floor.
        const auto is_its_floor = [&](const Terrain& other) {
            return other.is_open() && other.symbol == terrain.symbol;
        };
        const bool is_clearance = terrain.is_used() && std::any_of(legend.begin(), legend.end(), is_its_floor);
        return is_clearance ? palette::clearance : palette::wall;
    });
}

bool GroundColours::has_clearance() const {
    return std::find(by_code_.begin(), by_code_.end(), palette::clearance) != by_code_.end();
}

void GroundColours::make_scale(std::string_view what, Decimal least, Decimal most) {
    least_ = least.approximate();
    most_ = most.approximate();
    scale_ = {formatted("{} {}", what, spell_on_scale(least)),
              spell_on_scale(most) + (is_logarithmic_ ? " (log scale)" : "")};
}

void GroundColours::make_scale_of_heights() {
    std::int64_t lowest = Decimal::largest_whole;
    std::int64_t highest = -Decimal::largest_whole;
    for (Vertex place = 0; place < grid_.size(); ++place) {
        if (!grid_.is_open(grid_.square(place))) continue;
        lowest = std::min(lowest, heights_.digits[place]);
        highest = std::max(highest, heights_.digits[place]);
    }
    digit_worth_ = std::pow(10.0, -heights_.decimals);
    make_scale("height", Decimal(std::min(lowest, highest), heights_.decimals), Decimal(highest, heights_.decimals));
}

Colour GroundColours::on_scale(double value) const {
    if (value <= least_ || most_ <= least_) return palette::floor;
    const double share =
        is_logarithmic_ ? std::log(value / least_) / std::log(most_ / least_) : (value - least_) / (most_ - least_);
    // In steps, so that like squares make runs in an SVG and fit the palette of a GIF.
    constexpr double steps = 48;
    return palette::along(palette::ground_ramp, std::clamp(std::ceil(share * steps - 1e-6) / steps, 0.0, 1.0));
}

Colour GroundColours::at(Square square) const {
    const CostPlane& plane = heights_.digits ? heights_ : grid_.cost_plane();
    if (plane.digits && scale_ && grid_.is_open(square)) {
        return on_scale(static_cast<double>(plane.digits[grid_.vertex(square)]) * digit_worth_);
    }
    return grid_.has_barred_exits() && only_way_out(grid_, square) ? palette::one_way : by_code_[grid_.code(square)];
}

}  // namespace astar
