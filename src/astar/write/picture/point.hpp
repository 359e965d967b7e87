#pragma once

#include <algorithm>
#include <cmath>

namespace astar {

/// In pixels from the top left. Also a size.
struct Point {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    /// The same way, with a length of 1.
    Point unit() const { return *this * (1 / std::max(length(), 1e-9)); }
    /// A quarter turn on.
    Point across() const { return {y, -x}; }

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point left, Point right) { return {left.x + right.x, left.y + right.y}; }
    friend constexpr Point operator-(Point left, Point right) { return {left.x - right.x, left.y - right.y}; }
    friend constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
};

/// The smallest upright box round some points.
struct BoundingBox {
    Point least{HUGE_VAL, HUGE_VAL};
    Point most{-HUGE_VAL, -HUGE_VAL};

    void add(Point centre, Point size = {}) {
        least = {std::min(least.x, centre.x - size.x / 2), std::min(least.y, centre.y - size.y / 2)};
        most = {std::max(most.x, centre.x + size.x / 2), std::max(most.y, centre.y + size.y / 2)};
    }
    Point size() const { return most - least; }
};

}  // namespace astar
