#include "astar/write/picture/paint/svg_painter.hpp"

#include <map>
#include <string>

#include "astar/model/error.hpp"
#include "astar/write/markup.hpp"

namespace astar {
namespace {

/// This keeps a file under the ten million bytes at which libxml2, and so librsvg, gives up on one attribute.
constexpr std::size_t most_svg_shapes = 500'000;

std::string svg_number(double value) { return formatted("{}", std::round(value * 10) / 10); }

std::string svg_rectangle(Point corner, Point size, Colour colour) {
    return formatted(R"( x="{}" y="{}" width="{}" height="{}" fill="{}")", svg_number(corner.x), svg_number(corner.y),
                     svg_number(size.x), svg_number(size.y), hex_colour(colour));
}

}  // namespace

void check_svg_shapes(std::size_t shapes) {
    if (shapes <= most_svg_shapes) return;
    throw Error::limit(
        formatted("the drawing would have more than {} shapes, too many for an SVG viewer", most_svg_shapes),
        "write .png instead");
}

SvgPainter::SvgPainter(Sink& out, Point size) : out_(out) {
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")", size.x,
               size.y);
    out_.write(R"( font-family="DejaVu Sans, Verdana, sans-serif" xml:space="preserve")");
    out_.write(" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
}

void SvgPainter::count(std::size_t shapes) {
    shapes_ += shapes;
    check_svg_shapes(shapes_);
}

void SvgPainter::open_element(std::string_view name) {
    count(1);
    out_.print("<{}", name);
}

void SvgPainter::box(Point corner, Point size, Colour colour) {
    open_element("rect");
    out_.write(svg_rectangle(corner, size, colour));
    if (colour.alpha != UINT8_MAX) out_.print(R"( opacity="{:.2f}")", colour.alpha / 255.0);
    out_.write("/>\n");
}

void SvgPainter::pill(Point centre, Point size, Colour colour) {
    open_element("rect");
    out_.print("{} rx=\"{}\"/>\n", svg_rectangle(centre - size * 0.5, size, colour), svg_number(size.y / 2));
}

void SvgPainter::line(std::span<const Point> points, double width, Colour colour) {
    count(points.size());
    open_element("polyline");
    out_.print(R"( fill="none" stroke="{}" stroke-width="{}" points=")", hex_colour(colour), svg_number(width));
    for (const Point point : points) out_.print("{},{} ", svg_number(point.x), svg_number(point.y));
    out_.write("\"/>\n");
}

void SvgPainter::text(Point at, Anchor anchor, std::string_view words, const Lettering& lettering) {
    open_element("text");
    if (lettering.bold) out_.write(R"( font-weight="bold")");
    if (anchor != Anchor::left) out_.print(R"( text-anchor="{}")", anchor == Anchor::middle ? "middle" : "end");
    out_.print(" x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\">{}</text>\n", svg_number(at.x),
               svg_number(at.y + capital_height / 2 * lettering.size), svg_number(lettering.size),
               hex_colour(lettering.colour), markup_text(words));
}

void SvgPainter::squares(Point corner, int side, const Image& colours) {
    std::map<std::string, std::string> runs_of_colour;
    for (int row = 0; row < colours.height; ++row) {
        for (int first = 0, end = 0; first < colours.width; first = end) {
            while (end < colours.width && colours.at(row, end) == colours.at(row, first)) ++end;
            count(1);
            runs_of_colour[hex_colour(colours.at(row, first))] +=
                formatted("M{0} {1}h{2}v1H{0}z", first, row, end - first);
        }
    }
    out_.print("<g transform=\"translate({} {}) scale({})\" shape-rendering=\"crispEdges\">\n", corner.x, corner.y,
               side);
    for (const auto& [colour, runs] : runs_of_colour) out_.print("<path fill=\"{}\" d=\"{}\"/>\n", colour, runs);
    out_.write("</g>\n");
}

}  // namespace astar
