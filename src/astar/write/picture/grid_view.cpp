#include <algorithm>

#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {
namespace {

/// In pixels. Squares are wider only where the maze would otherwise be narrower than its legend.
constexpr int widest_square = 64;
constexpr int narrowest_maze = 560;
/// The narrowest squares, in pixels, that have room for each detail.
constexpr int side_for_thin_walls = 4;
constexpr int side_for_a_line = 6;
constexpr int side_for_grid_lines = 12;
constexpr int side_for_labels = 28;
constexpr int side_for_costs = 40;

bool is_open_block(const Grid& grid, Square corner, int across) {
    for (int index = 0; index < across * across; ++index) {
        if (!grid.is_open(corner + Square{index / across, index % across})) return false;
    }
    return true;
}

/// An open square block of the grid that holds `at`, as large as walls allow up to `wanted` squares across.
std::pair<Square, int> open_block_around(const Grid& grid, Square at, int wanted) {
    const auto can_grow = [&](Square corner, int across, Square way) {
        const int new_row = corner.row + (way.row < 0 ? 0 : across);
        const int new_col = corner.col + (way.col < 0 ? 0 : across);
        for (int along = 0; along <= across; ++along) {
            if (!grid.is_open({new_row, corner.col + along}) || !grid.is_open({corner.row + along, new_col}))
                return false;
        }
        return true;
    };
    // Taking the first two in turn keeps `at` in the middle.
    std::array<Square, 4> ways{{{-1, -1}, {0, 0}, {-1, 0}, {0, -1}}};
    int across = 1;
    for (; across < wanted; ++across, std::swap(ways[0], ways[1])) {
        const auto* way =
            std::find_if(ways.begin(), ways.end(), [&](Square to) { return can_grow(at + to, across, to); });
        if (way == ways.end()) break;
        at = at + *way;
    }
    return {at, across};
}

class GridView : public View {
public:
    GridView(const Figure& figure, Point room)
        : problem_(figure.problem), grid_(*problem_.grid()), shading_(figure.shading), picture_(figure.layout.picture) {
        if (picture_) offset_ = figure.layout.picture_corner;
        extent_ = picture_ ? Square{picture_->height, picture_->width} : Square{grid_.rows(), grid_.cols()};
        const int fitting = static_cast<int>(std::min(room.x / extent_.col, room.y / extent_.row));
        const int widest = std::clamp(narrowest_maze / extent_.col, widest_square, 2 * widest_square);
        side_ = std::clamp(fitting, grid_.has_thin_walls() ? side_for_thin_walls : 1, widest);
    }

    Point size() const override { return point_of(extent_); }

    void draw(Painter& painter, Point corner, const Panel& panel) const override {
        painter.squares(corner, side_, square_colours(panel));
        const Point origin = corner + point_of(offset_);
        if (!picture_) draw_grid_lines(painter, origin);
        if (side_ >= side_for_a_line) draw_rough_marks(painter, origin);
        if (grid_.has_thin_walls()) draw_thin_walls(painter, origin);
        if (shows_labels(panel)) draw_labels(painter, origin, panel);
        if (picture_ && side_ < side_for_grid_lines) {
            brush_route(painter, origin, panel.route);
        } else {
            draw_route(painter, origin, panel.route);
        }
        for (const Vertex goal : problem_.goals) draw_end(painter, corner, goal, panel);
        if (problem_.start != no_vertex) draw_end(painter, corner, problem_.start, panel);
    }

private:
    Point point_of(Square at) const { return Point{1.0 * at.col, 1.0 * at.row} * side_; }
    Point centre_of(Vertex place) const { return point_of(grid_.square(place)) + Point{0.5, 0.5} * side_; }
    bool shows_labels(const Panel& panel) const { return panel.label && side_ >= side_for_labels; }
    /// A length that still shows when the whole picture is shrunk to a screen.
    double visible_length() const { return std::sqrt(size().x * size().y) / 300; }

    Image square_colours(const Panel& panel) const {
        Image colours = picture_ ? *picture_ : Image{extent_.col, extent_.row, std::vector<Colour>(grid_.size())};
        for (Colour& pixel : colours.pixels) {
            if (pixel.alpha != UINT8_MAX) pixel = palette::mixed(palette::paper, pixel, pixel.alpha / 255.0);
        }
        const std::array<Colour, 256> grounds = ground_colours(grid_);
        std::array<Colour, darkest_tone + 1> shades;
        for (Tone tone = 0; tone <= darkest_tone; ++tone) shades[tone] = colour_of(shading_, tone);

        for (int row = 0; row < grid_.rows(); ++row) {
            for (int col = 0; col < grid_.cols(); ++col) {
                Colour& pixel = colours.at(offset_.row + row, offset_.col + col);
                if (const Tone tone = panel.tone(grid_.vertex({row, col}))) {
                    pixel = shades[tone];
                } else if (!picture_) {
                    pixel = grounds[grid_.code({row, col})];
                }
            }
        }
        return colours;
    }

    /// Only the outline, if the squares are small.
    void draw_grid_lines(Painter& painter, Point origin) const {
        const bool is_fine = side_ < side_for_grid_lines;
        for (int row = 0; row <= grid_.rows(); row += is_fine ? grid_.rows() : 1) {
            painter.box(origin + point_of({row, 0}) - Point{0, row == 0 ? 1.0 : 0}, {size().x, 1}, palette::grid_line);
        }
        for (int col = 0; col <= grid_.cols(); col += is_fine ? grid_.cols() : 1) {
            painter.box(origin + point_of({0, col}) - Point{col == 0 ? 1.0 : 0, 0}, {1, size().y}, palette::grid_line);
        }
    }

    /// Shading hides the colour of rough ground, so each such square also has its cost, or a dot, in a corner.
    void draw_rough_marks(Painter& painter, Point origin) const {
        const Decimal cheapest = grid_.cheapest();
        for (Vertex place = 0; place < grid_.size(); ++place) {
            const Decimal cost = grid_.is_open(grid_.square(place)) ? grid_.cost(grid_.square(place)) : cheapest;
            if (cost <= cheapest) continue;
            const Point corner = origin + point_of(grid_.square(place));
            if (const std::string spelt = cost.spell(); side_ >= side_for_costs && spelt.size() <= 4) {
                painter.text(corner + Point{0.07, 0.2} * side_, spelt, {0.27 * side_, palette::rough_ink});
            } else {
                painter.disc(corner + Point{0.27, 0.27} * side_, 0.17 * side_, palette::rough_ink);
            }
        }
    }

    void draw_thin_walls(Painter& painter, Point origin) const {
        const double width = std::max(1, side_ / 8);
        const Point overhang = Point{1, 1} * std::floor(width / 2);
        const auto draw_wall = [&](Square at, Square length) {
            painter.box(origin + point_of(at) - overhang, point_of(length) + Point{width, width}, palette::wall);
        };
        for (Vertex place = 0; place < grid_.size(); ++place) {
            const Square at = grid_.square(place);
            if (grid_.has_thin_wall(at, Direction::up)) draw_wall(at, {0, 1});
            if (grid_.has_thin_wall(at, Direction::left)) draw_wall(at, {1, 0});
            if (at.row + 1 == grid_.rows() && grid_.has_thin_wall(at, Direction::down))
                draw_wall({at.row + 1, at.col}, {0, 1});
            if (at.col + 1 == grid_.cols() && grid_.has_thin_wall(at, Direction::right))
                draw_wall({at.row, at.col + 1}, {1, 0});
        }
    }

    void draw_labels(Painter& painter, Point origin, const Panel& panel) const {
        for (Vertex place = 0; place < grid_.size(); ++place) {
            const std::string label = panel.label(place);
            if (label.empty() || end_colour(problem_, place)) continue;
            const double size = side_ * std::min(0.33, 0.78 / text_width(label, 1));
            painter.centred_text(origin + centre_of(place) + Point{0, 0.06 * side_}, label, {size, palette::ink});
        }
    }

    void draw_route(Painter& painter, Point origin, std::span<const Vertex> route) const {
        std::vector<Point> turns;
        for (std::size_t at = 0; at < route.size(); ++at) {
            const Point here = centre_of(route[at]);
            const bool is_straight =
                at > 0 && at + 1 < route.size() && here - centre_of(route[at - 1]) == centre_of(route[at + 1]) - here;
            if (!is_straight) turns.push_back(origin + here);
        }
        // A route that winds through most of a large maze must stay thin, or it would blot the maze out.
        const double thickest = 0.1 * side_ * grid_.size() / static_cast<double>(route.size() + 1);
        const double width =
            std::max({0.24 * side_, std::min(4.0, 1.0 * side_), std::min(1.5 * visible_length(), thickest)});
        painter.tag("route");
        painter.line(turns, width, palette::route);
    }

    /// A cheapest route hugs the walls, which a thick line would hide. The brush spreads over open pixels only.
    void brush_route(Painter& painter, Point origin, std::span<const Vertex> route) const {
        const int wanted = static_cast<int>(std::ceil(std::clamp(2 * visible_length(), 3.0, 32.0) / side_));
        Square reach;
        for (const Vertex place : route) {
            const Square at = grid_.square(place);
            // The brush keeps to the same side of the route for as long as it fits, or the line would be ragged.
            const auto [first, across] = is_open_block(grid_, at + reach, wanted)
                                             ? std::pair(at + reach, wanted)
                                             : open_block_around(grid_, at, wanted);
            reach = first - at;
            painter.box(origin + point_of(first), point_of({across, across}), palette::route);
        }
    }

    void draw_end(Painter& painter, Point corner, Vertex place, const Panel& panel) const {
        const bool is_start = place == problem_.start;
        const bool is_crowded = !is_start && problem_.goals.size() > 20;
        const double share_of_square = grid_.has_thin_walls() ? 0.68 : 0.8;
        const double diameter =
            std::max(share_of_square * side_, is_crowded ? 2 : std::max(16.0, 7 * visible_length()));
        Point centre = point_of(offset_) + centre_of(place);
        // The user's picture may have no margin for the disc to spill into.
        if (picture_) {
            const auto within = [&](double at, double end) {
                return std::max(diameter / 2, std::min(at, end - diameter / 2));
            };
            centre = {within(centre.x, size().x), within(centre.y, size().y)};
        }
        centre = corner + centre;
        painter.disc(centre, 1.15 * diameter, palette::paper);
        painter.disc(centre, diameter, *end_colour(problem_, place));
        if (diameter < 12) return;
        std::string label = panel.label && diameter >= 0.8 * side_for_labels ? panel.label(place) : "";
        if (label.empty()) label += is_start ? 'S' : 'G';
        const double height = diameter * std::min(0.62, 0.7 / text_width(label, 1));
        painter.centred_text(centre, label, {height, palette::paper, true});
    }

    Problem problem_;
    const Grid& grid_;
    Shading shading_;
    std::shared_ptr<const Image> picture_;
    /// The rows and columns of all that is drawn, and where the grid lies in it.
    Square extent_;
    Square offset_;
    int side_ = 1;
};

}  // namespace

std::unique_ptr<View> grid_view(const Figure& figure, Point room) { return std::make_unique<GridView>(figure, room); }

}  // namespace astar
