#pragma once

#include <span>
#include <string_view>

#include "astar/model/image.hpp"
#include "astar/write/picture/font.hpp"
#include "astar/write/picture/point.hpp"

namespace astar {

/// Which part of a text stands at the point that is given.
enum class Anchor { left, middle, right };

/// The few shapes that every picture is made of, so that it is drawn once for all formats.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void box(Point corner, Point size, Colour colour) = 0;
    /// A box whose left and right ends are half circles.
    virtual void pill(Point centre, Point size, Colour colour) = 0;
    /// With round ends and joints.
    virtual void line(std::span<const Point> points, double width, Colour colour) = 0;
    /// `at` is halfway up the capitals.
    virtual void text(Point at, Anchor anchor, std::string_view words, const Lettering& lettering) = 0;
    /// Each pixel of `colours`, which is opaque, as a square of this side. `corner` is a whole pixel.
    virtual void squares(Point corner, int side, const Image& colours) = 0;

    void disc(Point centre, double diameter, Colour colour) { pill(centre, {diameter, diameter}, colour); }
    void ringed_pill(Point centre, Point size, Colour fill, double ring_width, Colour ring) {
        pill(centre, size, ring);
        pill(centre, size - Point{2, 2} * ring_width, fill);
    }
    void segment(Point from, Point to, double width, Colour colour) {
        const Point ends[]{from, to};
        line(ends, width, colour);
    }
    /// The two strokes at the tip of an arrow. `way` has their length.
    void arrowhead(Point tip, Point way, double width, Colour colour) {
        const Point points[]{tip - way + way.across() * 0.55, tip, tip - way - way.across() * 0.55};
        line(points, width, colour);
    }
    void arrow(Point centre, Point way, double width, Colour colour) {
        segment(centre - way * 0.5, centre + way * 0.5, width, colour);
        arrowhead(centre + way * 0.5, way * 0.42, width, colour);
    }
    void centred_text(Point centre, std::string_view words, const Lettering& lettering) {
        text(centre, Anchor::middle, words, lettering);
    }
};

}  // namespace astar
