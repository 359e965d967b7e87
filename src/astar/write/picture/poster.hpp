#pragma once

#include <span>
#include <string>
#include <vector>

#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/paint/painter.hpp"

namespace astar {

constexpr Point slide_room{1280, 860};

struct PlateHeading {
    std::string title;
    std::string caption;
};

/// One part of a poster: a copy of the map, or a tree.
struct Plate {
    PlateHeading heading;
    Point size;
};

/// How many plates go in each row, for them to come out largest on a slide.
std::vector<std::size_t> rows_for_a_slide(std::span<const Point> sizes);

/// The layout of a whole picture: the plates under their headings, and the legend below.
class Poster {
public:
    /// `em` is the size of plain lettering, which every gap is measured in. `banner` goes above all, if it has a title.
    Poster(std::span<const Plate> plates, std::span<const std::size_t> rows, const std::vector<LegendKey>& keys,
           double em, const PlateHeading& banner = {});

    Point size() const { return size_; }
    /// Of a plate itself, below its heading. A whole pixel.
    Point corner(std::size_t plate) const { return corners_[plate]; }

    /// A film's headings change from frame to frame.
    void draw_heading(Painter& painter, std::size_t plate, const PlateHeading& heading) const;
    void draw_banner(Painter& painter, const PlateHeading& banner) const;
    void draw_legend(Painter& painter) const;

private:
    double width_of(const PlateHeading& heading, bool in_two_lines) const;
    double width_of(const LegendKey& key) const;
    void place_keys(const std::vector<LegendKey>& keys, double top);
    void draw_heading_at(Painter& painter, Point middle_left, const PlateHeading& heading) const;
    void draw_sample(Painter& painter, const LegendKey& key, Point centre) const;
    void draw_ramp(Painter& painter, const LegendKey& key, Point middle_left) const;

    double em_;
    bool has_captions_below_ = false;
    std::vector<Point> corners_;
    std::vector<std::pair<LegendKey, Point>> keys_;
    Point size_;
};

}  // namespace astar
