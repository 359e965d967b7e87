#include "astar/write/picture/paint/raster_painter.hpp"

#include <algorithm>

#include "astar/model/error.hpp"
#include "astar/model/limits.hpp"
#include "astar/text/format.hpp"
#include "astar/write/picture/font.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

/// The most that a GIF can state, and that common viewers open.
constexpr double longest_raster_side = UINT16_MAX;

int pixel_edge(double position, int pixels) {
    return static_cast<int>(std::lround(std::clamp<double>(position, 0, pixels)));
}

}  // namespace

void check_raster_size(Point size) {
    if (size.x * size.y <= limits::pixels && std::max(size.x, size.y) <= longest_raster_side) return;
    throw Error::limit(
        formatted("the picture would be {:.0f} × {:.0f} pixels, and the limit is {} a side and {} in all", size.x,
                  size.y, longest_raster_side, limits::pixels),
        "write .txt or .json instead");
}

RasterPainter::RasterPainter(Point size, double zoom) : zoom_(zoom) {
    size = {std::ceil(size.x * zoom), std::ceil(size.y * zoom)};
    check_raster_size(size);
    image_ = {static_cast<int>(size.x), static_cast<int>(size.y)};
    image_.pixels.assign(static_cast<std::size_t>(image_.width) * image_.height, palette::paper);
}

void RasterPainter::box(Point corner, Point size, Colour colour) {
    corner = corner * zoom_;
    size = size * zoom_;
    const int left = pixel_edge(corner.x, image_.width);
    const int right = pixel_edge(corner.x + size.x, image_.width);
    const int bottom = pixel_edge(corner.y + size.y, image_.height);
    for (int row = pixel_edge(corner.y, image_.height); row < bottom; ++row) {
        for (int col = left; col < right; ++col) {
            image_.at(row, col) = palette::mixed(image_.at(row, col), colour, colour.alpha / 255.0);
        }
    }
}

void RasterPainter::pill(Point centre, Point size, Colour colour) {
    const Point half_straight{(size.x - size.y) / 2, 0};
    stroke(centre - half_straight, centre + half_straight, size.y, colour);
}

void RasterPainter::line(std::span<const Point> points, double width, Colour colour) {
    for (std::size_t end = 1; end < points.size(); ++end) stroke(points[end - 1], points[end], width, colour);
}

void RasterPainter::stroke(Point from, Point to, double width, Colour colour) {
    from = from * zoom_;
    to = to * zoom_;
    const double reach = width * zoom_ / 2 + 0.5;
    const Point run = to - from;
    const double run_squared = std::max(run.x * run.x + run.y * run.y, 1e-9);
    const auto x_at = [&](double y, double level_share) {
        return from.x + run.x * (run.y == 0 ? level_share : std::clamp((y - from.y) / run.y, 0.0, 1.0));
    };

    const int bottom = pixel_edge(std::max(from.y, to.y) + reach, image_.height);
    for (int row = pixel_edge(std::min(from.y, to.y) - reach, image_.height); row < bottom; ++row) {
        // Only the part of the stroke that is within reach of this row can touch it.
        const double above = x_at(row + 0.5 - reach, 0);
        const double below = x_at(row + 0.5 + reach, 1);
        const int right = pixel_edge(std::max(above, below) + reach, image_.width);
        for (int col = pixel_edge(std::min(above, below) - reach, image_.width); col < right; ++col) {
            const Point offset = Point{col + 0.5, row + 0.5} - from;
            const double share = std::clamp((offset.x * run.x + offset.y * run.y) / run_squared, 0.0, 1.0);
            const double cover = std::clamp(reach - (offset - run * share).length(), 0.0, 1.0);
            image_.at(row, col) = palette::mixed(image_.at(row, col), colour, cover);
        }
    }
}

void RasterPainter::text(Point at, Anchor anchor, std::string_view words, const Lettering& lettering) {
    const double share_before = anchor == Anchor::left ? 0 : anchor == Anchor::middle ? 0.5 : 1;
    const Point baseline_left = at + Point{-share_before * text_width(words, lettering.size, lettering.bold),
                                           capital_height / 2 * lettering.size};
    const auto cover = [&](int row, int col, double share) {
        if (row < 0 || row >= image_.height || col < 0 || col >= image_.width) return;
        image_.at(row, col) = palette::mixed(image_.at(row, col), lettering.colour, share);
    };
    letter_pixels(baseline_left * zoom_, words, {lettering.size * zoom_, lettering.colour, lettering.bold}, cover);
}

void RasterPainter::squares(Point corner, int side, const Image& colours) {
    for (int row = 0; row < colours.height * side; ++row) {
        Colour* pixel = &image_.at(static_cast<int>(corner.y) + row, static_cast<int>(corner.x));
        for (int col = 0; col < colours.width; ++col) pixel = std::fill_n(pixel, side, colours.at(row / side, col));
    }
}

}  // namespace astar
