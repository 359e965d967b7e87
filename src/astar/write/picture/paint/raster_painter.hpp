#pragma once

#include "astar/write/picture/paint/painter.hpp"

namespace astar {

/// Throws unless a picture of this size can be held in pixels.
void check_raster_size(Point size);

/// Paints on white pixels, with smooth edges.
class RasterPainter : public Painter {
public:
    /// Each pixel of the drawing is `zoom` pixels of the image across. Only 1 suits `squares`.
    explicit RasterPainter(Point size, double zoom = 1);

    Image take_image() { return std::move(image_); }

    void box(Point corner, Point size, Colour colour) override;
    void pill(Point centre, Point size, Colour colour) override;
    void line(std::span<const Point> points, double width, Colour colour) override;
    /// Throws for a character that the font lacks.
    void text(Point at, Anchor anchor, std::string_view words, const Lettering& lettering) override;
    void squares(Point corner, int side, const Image& colours) override;

private:
    void stroke(Point from, Point to, double width, Colour colour);

    double zoom_;
    Image image_;
};

}  // namespace astar
