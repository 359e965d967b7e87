#include "astar/read/raster/fixed_point.hpp"

#include <algorithm>
#include <cmath>

#include "astar/model/pages.hpp"
#include "astar/model/ticks.hpp"

namespace astar {
namespace {

constexpr int most_plane_decimals = 30;

double scale_of(int decimals) { return static_cast<double>(power_of_ten(decimals)); }

double finite_or_zero(double value) { return std::isfinite(value) ? value : 0; }

/// Without a call into the C library. From 2^52 on, a `double` is whole already.
std::int64_t nearest_whole(double value) {
    return static_cast<std::int64_t>(value + (std::abs(value) < 0x1p52 ? std::copysign(0.5, value) : 0));
}

/// The most decimals with which `size` has no more than `digits` digits; negative if it is too large for that.
int decimals_for(double size, int digits) { return digits - 1 - static_cast<int>(std::floor(std::log10(size))); }

/// Stops at the first value that has more decimals.
bool scale_exactly(std::span<const double> values, double scale, double precision, std::int64_t* digits) {
    for (const double value : values) {
        const double scaled = finite_or_zero(value) * scale;
        const std::int64_t whole = nearest_whole(scaled);
        if (std::abs(scaled - static_cast<double>(whole)) > std::abs(scaled) * precision) return false;
        *digits++ = whole;
    }
    return true;
}

std::size_t count_crushed(std::span<const double> values, double scale, double precision) {
    constexpr double seven_digits = 1e6;
    return std::count_if(values.begin(), values.end(), [&](double value) {
        const double scaled = std::abs(finite_or_zero(value)) * scale;
        return scaled < seven_digits && std::abs(scaled - std::round(scaled)) > scaled * precision;
    });
}

}  // namespace

FixedPoint to_fixed_point(std::span<const double> values, Magnitudes sizes, double precision) {
    const auto digits = zeroed_array<std::int64_t>(values.size());
    // With more digits than these, any value would pass for exact.
    const double trusted = 0.1 / precision;
    for (int decimals = 0; decimals <= most_plane_decimals && sizes.greatest * scale_of(decimals) < trusted;
         ++decimals) {
        if (scale_exactly(values, scale_of(decimals), precision, digits.get())) return {{digits, decimals}};
    }

    const int wanted = std::clamp(decimals_for(sizes.least_above_zero, 8), decimals_for(sizes.greatest, 15),
                                  decimals_for(sizes.greatest * (1 + 1e-12), 17));
    const int decimals = std::clamp(wanted, 0, most_plane_decimals);
    const double scale = scale_of(decimals);
    std::transform(values.begin(), values.end(), digits.get(),
                   [scale](double value) { return nearest_whole(finite_or_zero(value) * scale); });
    const bool has_room = decimals >= decimals_for(sizes.least_above_zero, 7);
    return {{digits, decimals}, has_room ? 0 : count_crushed(values, scale, precision)};
}

}  // namespace astar
