#pragma once

#include "astar/write/picture/keys.hpp"
#include "astar/write/picture/view.hpp"

namespace astar {

/// The whole picture, shaped for a slide: the panels under their titles, and the legend below.
class Sheet {
public:
    explicit Sheet(const Figure& figure);

    Point size() const { return size_; }
    /// The figure's panels, or others like them.
    void draw(Painter& painter, std::span<const Panel> panels) const;

private:
    double width_of(const Key& key) const;
    void draw_key(Painter& painter, const Key& key, Point middle_left) const;

    Shading shading_;
    std::unique_ptr<View> view_;
    /// The size of plain lettering, which every gap is measured in.
    double em_ = 0;
    std::vector<Point> view_corners_;
    std::vector<std::pair<Key, Point>> keys_;
    Point size_;
};

}  // namespace astar
