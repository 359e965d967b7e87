#include <algorithm>
#include <string>

#include "astar/write/picture/grid/overlays.hpp"
#include "astar/write/picture/ground.hpp"
#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {
namespace {

/// In pixels. Squares are wider only where the maze would otherwise be narrower than its legend.
constexpr int widest_square = 64;
constexpr int narrowest_maze = 560;
constexpr int side_for_numbers = 36;

/// The squares that are drawn. The margin of the user's picture lies outside the grid.
struct GridWindow {
    Square first;
    Square extent;
};

/// A robot's map is mostly unknown space, which is cut off unless the user's picture is to be kept as it is.
GridWindow window_of(const Figure& figure) {
    const Grid& grid = *figure.problem.grid();
    const Image* picture = figure.layout.picture.get();
    if (!picture) return {{}, {grid.rows(), grid.cols()}};
    const GridWindow whole{Square{} - figure.layout.picture_corner, {picture->height, picture->width}};
    if (is_bare_picture(figure)) return whole;

    const GroundColours ground(grid, figure.layout);
    BoundingBox floor;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        if (ground.at(at) != palette::wall || end_colour(figure, place)) floor.add({1.0 * at.col, 1.0 * at.row});
    }
    if (floor.size().x < 0) return whole;
    const double margin = 3 + std::max(floor.size().x, floor.size().y) / 25;
    const Square end = whole.first + whole.extent;
    const Square first{std::max(whole.first.row, static_cast<int>(floor.least.y - margin)),
                       std::max(whole.first.col, static_cast<int>(floor.least.x - margin))};
    return {first, Square{std::min(end.row, static_cast<int>(floor.most.y + margin) + 1),
                          std::min(end.col, static_cast<int>(floor.most.x + margin) + 1)} -
                       first};
}

class GridView : public View {
public:
    GridView(const Figure& figure, Point room)
        : figure_(figure), grid_(*figure.problem.grid()), ground_(grid_, figure.layout), window_(window_of(figure)) {
        const Square extent = window_.extent;
        const int fitting = static_cast<int>(std::min(room.x / extent.col, room.y / extent.row));
        const int widest = std::clamp(narrowest_maze / extent.col, widest_square, 2 * widest_square);
        side_ = std::clamp(fitting, narrowest_square(grid_.has_thin_walls(), figure.numbers.has_value()), widest);
        if (figure.numbers) {
            const double digits = text_width(std::to_string(grid_.rows() - 1), axis_size());
            axes_ = {std::ceil(digits + 0.6 * axis_size()), std::ceil(1.4 * axis_size())};
        }
    }

    Point size() const override { return axes_ + squares_size(); }

    void draw(Painter& painter, Point corner, const Panel& panel) const override {
        corner = corner + axes_;
        const Point origin = corner - Point{1.0 * window_.first.col, 1.0 * window_.first.row} * side_;
        const GridFrame frame{grid_, origin, side_, std::sqrt(size().x * size().y) / 300};
        const bool is_picture = figure_.layout.picture != nullptr;
        const bool has_labels = panel.label && side_ >= GridFrame::side_for_labels;
        painter.squares(corner, side_, square_colours(panel));
        if (figure_.numbers) draw_axes(painter, frame, corner);
        if (!is_picture) draw_grid_lines(painter, frame);
        if (!is_picture) draw_rough_marks(painter, frame, !ground_.scale());
        if (grid_.has_thin_walls()) draw_thin_walls(painter, frame);
        if (is_picture && side_ < GridFrame::side_for_grid_lines && panel.waypoints.empty()) {
            brush_route(painter, frame, panel.route);
        } else {
            draw_route_line(painter, frame, panel.route, figure_.numbers || !panel.waypoints.empty() ? 0.5 : 1);
        }
        if (grid_.has_barred_exits())
            (figure_.layout.heights.digits ? draw_cliffs : draw_one_way_arrows)(painter, frame);
        if (!panel.flow.empty()) draw_flow(painter, frame, panel.flow);
        if (!panel.waypoints.empty()) draw_waypoints(painter, frame, panel.waypoints);
        if (has_labels) draw_labels(painter, frame, panel);
        for (const Vertex goal : figure_.problem.goals) draw_end(painter, frame, corner, goal, panel);
        for (const Vertex start : figure_.further_starts) draw_end(painter, frame, corner, start, panel);
        if (figure_.problem.start != no_vertex) draw_end(painter, frame, corner, figure_.problem.start, panel);
    }

private:
    Point squares_size() const { return Point{1.0 * window_.extent.col, 1.0 * window_.extent.row} * side_; }
    double axis_size() const { return std::clamp(0.28 * side_, 13.0, 20.0); }

    Colour ground_at(Square at) const {
        const Image* picture = figure_.layout.picture.get();
        if (!picture) return ground_.at(at);
        if (!is_bare_ && grid_.contains(at)) {
            const Colour ground = ground_.at(at);
            if (ground_.scale() ? ground != palette::wall : ground == palette::clearance) return ground;
        }
        const Square in_picture = at + figure_.layout.picture_corner;
        const Colour pixel = picture->at(in_picture.row, in_picture.col);
        return pixel.alpha == UINT8_MAX ? pixel : palette::mixed(palette::paper, pixel, pixel.alpha / 255.0);
    }

    Image square_colours(const Panel& panel) const {
        std::vector<Colour> shades;
        const Tone tones = figure_.shading == Shading::standing ? static_cast<Tone>(PlaceMark::dropped) : darkest_tone;
        for (Tone tone = 0; tone <= tones; ++tone) shades.push_back(colour_of(figure_.shading, tone));
        // The lie of the land still shows through a search.
        const bool is_glazed =
            ground_.scale() && figure_.shading != Shading::distance && side_ < GridFrame::side_for_costs;

        Image colours{window_.extent.col, window_.extent.row};
        colours.pixels.reserve(static_cast<std::size_t>(colours.width) * colours.height);
        for (int row = 0; row < colours.height; ++row) {
            for (int col = 0; col < colours.width; ++col) {
                const Square at = window_.first + Square{row, col};
                const Tone tone = grid_.contains(at) ? panel.tone(grid_.vertex(at)) : 0;
                colours.pixels.push_back(tone == 0   ? ground_at(at)
                                         : is_glazed ? palette::mixed(shades[tone], ground_.at(at), 0.4)
                                                     : shades[tone]);
            }
        }
        return colours;
    }

    void draw_axes(Painter& painter, const GridFrame& frame, Point corner) const {
        const Lettering lettering{axis_size(), palette::faint_ink};
        const Square end = window_.first + window_.extent;
        for (int col = std::max(0, window_.first.col); col < std::min(end.col, grid_.cols()); ++col) {
            painter.centred_text({frame.centre_of(Square{0, col}).x, corner.y - 0.85 * lettering.size},
                                 std::to_string(col), lettering);
        }
        for (int row = std::max(0, window_.first.row); row < std::min(end.row, grid_.rows()); ++row) {
            painter.text({corner.x - 0.55 * lettering.size, frame.centre_of(Square{row, 0}).y}, Anchor::right,
                         std::to_string(row), lettering);
        }
    }

    void draw_labels(Painter& painter, const GridFrame& frame, const Panel& panel) const {
        std::vector<bool> is_on_route(grid_.size());
        for (const Vertex place : panel.route) is_on_route[place] = true;
        for (Vertex place = 0; place < grid_.size(); ++place) {
            const std::string label = panel.label(place);
            if (label.empty() || end_colour(figure_, place)) continue;
            const double width = text_width(label, 1);
            const double size = side_ * std::min(0.34, 0.72 / width);
            if (is_on_route[place]) {
                const Point tab{std::max(0.56 * side_, width * size + 0.2 * side_), 0.56 * side_};
                painter.ringed_pill(frame.centre_of(place), tab, palette::paper, 0.045 * side_, palette::route);
            }
            painter.centred_text(frame.centre_of(place), label, {size, palette::ink});
        }
    }

    void draw_end(Painter& painter, const GridFrame& frame, Point corner, Vertex place, const Panel& panel) const {
        const Colour colour = *end_colour(figure_, place);
        const bool is_start = colour == palette::start;
        const bool is_crowded = (is_start ? figure_.further_starts : figure_.problem.goals).size() > 20;
        const double share_of_square = grid_.has_thin_walls() ? 0.68 : 0.78;
        const double least = is_crowded || figure_.numbers ? 2 : std::max(16.0, 7 * frame.visible_length);
        const double diameter = std::max(share_of_square * side_, least);
        Point centre = frame.centre_of(place);
        // The user's picture may have no margin for the disc to spill into.
        if (figure_.layout.picture) {
            const auto within = [&](double at, double first, double length) {
                return std::max(first + diameter / 2, std::min(at, first + length - diameter / 2));
            };
            centre = {within(centre.x, corner.x, squares_size().x), within(centre.y, corner.y, squares_size().y)};
        }
        painter.disc(centre, 1.15 * diameter, palette::paper);
        painter.disc(centre, diameter, colour);
        if (diameter < 12) return;
        const std::string letter = is_start ? "S" : "G";
        const std::string label =
            panel.label && diameter >= 0.78 * GridFrame::side_for_labels ? panel.label(place) : "";
        const auto write = [&](const std::string& words, double down, double size) {
            size = diameter * std::min(size, 0.72 / text_width(words, 1, true));
            painter.centred_text(centre + Point{0, down * diameter}, words, {size, palette::paper, true});
        };
        if (label.empty() || !figure_.numbers) return write(label.empty() ? letter : label, 0, 0.56);
        write(letter, -0.27, 0.28);
        write(label, 0.1, 0.42);
    }

    const Figure& figure_;
    const Grid& grid_;
    GroundColours ground_;
    GridWindow window_;
    bool is_bare_ = is_bare_picture(figure_);
    int side_ = 1;
    /// The room for the numbers of the rows, and of the columns.
    Point axes_;
};

}  // namespace

int narrowest_square(bool has_thin_walls, bool has_numbers) {
    return has_numbers ? side_for_numbers : has_thin_walls ? GridFrame::side_for_thin_walls : 1;
}

bool is_bare_picture(const Figure& figure) {
    return figure.layout.picture && figure.shading == Shading::none && figure.panels.size() == 1 &&
           figure.panels[0].waypoints.empty() && !GroundColours(*figure.problem.grid(), figure.layout).scale();
}

std::unique_ptr<View> grid_view(const Figure& figure, Point room) { return std::make_unique<GridView>(figure, room); }

}  // namespace astar
