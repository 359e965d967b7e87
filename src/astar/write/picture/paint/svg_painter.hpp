#pragma once

#include "astar/write/picture/paint/painter.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// Throws for more shapes than viewers cope with.
void check_svg_shapes(std::size_t shapes);

/// Paints as the elements of an SVG, and checks their number.
class SvgPainter : public Painter {
public:
    /// Opens the `svg` element.
    SvgPainter(Sink& out, Point size);
    void finish() { out_.write("</svg>\n"); }

    void box(Point corner, Point size, Colour colour) override;
    void pill(Point centre, Point size, Colour colour) override;
    void line(std::span<const Point> points, double width, Colour colour) override;
    void text(Point at, Anchor anchor, std::string_view words, const Lettering& lettering) override;
    void squares(Point corner, int side, const Image& colours) override;

private:
    void open_element(std::string_view name);
    void count(std::size_t shapes);

    Sink& out_;
    std::size_t shapes_ = 0;
};

}  // namespace astar
