#pragma once

#include <cmath>
#include <span>
#include <string_view>

#include "astar/model/image.hpp"
#include "astar/text/unicode.hpp"

namespace astar {

/// In pixels from the top left. Also a size.
struct Point {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point left, Point right) { return {left.x + right.x, left.y + right.y}; }
    friend constexpr Point operator-(Point left, Point right) { return {left.x - right.x, left.y - right.y}; }
    friend constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
};

struct Lettering {
    double size = 0;
    Colour colour;
    bool bold = false;
};

/// Every painter letters in a fixed pitch.
inline double text_width(std::string_view text, double size) {
    return 0.6 * size * static_cast<double>(display_width(text));
}

/// The few shapes that every picture is made of, so that it is drawn once for all formats.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void box(Point corner, Point size, Colour colour) = 0;
    /// A box whose left and right ends are half circles.
    virtual void pill(Point centre, Point size, Colour colour) = 0;
    /// With round ends and joints.
    virtual void line(std::span<const Point> points, double width, Colour colour) = 0;
    /// `middle_left` is halfway up the capitals.
    virtual void text(Point middle_left, std::string_view words, const Lettering& lettering) = 0;
    /// Each pixel of `colours`, which is opaque, as a square of this side. `corner` is a whole pixel.
    virtual void squares(Point corner, int side, const Image& colours) = 0;
    /// Gives classes to the next shape, for the page's script.
    virtual void tag(std::string_view /*names*/) {}

    void disc(Point centre, double diameter, Colour colour) { pill(centre, {diameter, diameter}, colour); }
    void centred_text(Point centre, std::string_view words, const Lettering& lettering) {
        text({centre.x - text_width(words, lettering.size) / 2, centre.y}, words, lettering);
    }
};

}  // namespace astar
