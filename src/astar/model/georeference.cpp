#include "astar/model/georeference.hpp"

#include <algorithm>
#include <cmath>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// Which of `count` squares holds a point that is `squares` from the first one's edge.
std::optional<int> index_along(double squares, int count) {
    // A point that is on an edge in decimals may fall just short of it in binary.
    constexpr double slack = 1e-6;
    if (!(squares >= -slack && squares <= count + slack)) return std::nullopt;
    return std::min(static_cast<int>(squares + slack), count - 1);
}

std::optional<double> parse_map_coordinate(std::string_view text) {
    text = trimmed(text);
    if (!text.ends_with('m') && !text.ends_with('M')) return std::nullopt;
    const std::optional<Decimal> amount = Decimal::parse(trimmed(text.substr(0, text.size() - 1)));
    return amount ? std::optional(amount->approximate()) : std::nullopt;
}

}  // namespace

MapPoint Georeference::centre_of(Square at) const {
    const double along = (at.col + 0.5) * square_width.approximate();
    const double up = (rows - at.row - 0.5) * square_height.approximate();
    return {corner.x + along * std::cos(yaw) - up * std::sin(yaw),
            corner.y + along * std::sin(yaw) + up * std::cos(yaw)};
}

std::optional<Square> Georeference::square_at(MapPoint point) const {
    const double east = point.x - corner.x;
    const double north = point.y - corner.y;
    const auto col = index_along((east * std::cos(yaw) + north * std::sin(yaw)) / square_width.approximate(), cols);
    const auto up = index_along((north * std::cos(yaw) - east * std::sin(yaw)) / square_height.approximate(), rows);
    return col && up ? std::optional(Square{rows - 1 - *up, *col}) : std::nullopt;
}

std::string Georeference::spell(double amount) const {
    const double side = std::min(square_width, square_height).approximate();
    const int decimals = 6 + std::max(0, -static_cast<int>(std::floor(std::log10(side))));
    std::string text = formatted("{:.{}f}", amount, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::optional<MapPoint> parse_map_point(std::string_view text) {
    text = trimmed(text);
    if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'))) {
        text = text.substr(1, text.size() - 2);
    }
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = parse_map_coordinate(text.substr(0, comma));
    const std::optional<double> y = parse_map_coordinate(text.substr(comma + 1));
    return x && y ? std::optional(MapPoint{*x, *y}) : std::nullopt;
}

}  // namespace astar
